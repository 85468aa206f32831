using System;
using System.Collections;
using System.Globalization;
using System.Runtime.CompilerServices;
using System.Text;

namespace Passglot;

/// <summary>Prints results in passglot's encoding.</summary>
public static class Printer
{
    const string HexDigits = "0123456789abcdef";

    public static void Emit(object value)
    {
        var line = new StringBuilder();
        Put(line, value);
        Native.WriteLine(Native.Results, line.ToString());
    }

    static void Put(StringBuilder line, object value)
    {
        switch (value)
        {
            case null:
                line.Append("n ");
                break;
            case bool truth:
                line.Append(truth ? "b1 " : "b0 ");
                break;
            case long or int:
                PutNumber(line, 'i', value, "D");
                break;
            case double or float:
                PutNumber(line, 'f', value, "G17");
                break;
            case string or char:
                PutHex(line, 's', value.ToString());
                break;
            case IDictionary entries:
                PutNumber(line, 'm', entries.Count, "D");
                foreach (DictionaryEntry entry in entries)
                {
                    Put(line, entry.Key);
                    Put(line, entry.Value);
                }
                break;
            case ITuple tuple:
                PutNumber(line, 'l', tuple.Length, "D");
                for (int i = 0; i < tuple.Length; i++) Put(line, tuple[i]);
                break;
            case IEnumerable sequence:
                var items = new ArrayList();
                foreach (object item in sequence) items.Add(item);
                PutNumber(line, 'l', items.Count, "D");
                foreach (object item in items) Put(line, item);
                break;
            default:
                PutHex(line, 'o', value.GetType().FullName);
                break;
        }
    }

    static void PutNumber(StringBuilder line, char tag, object number, string format) =>
        line.Append(tag).Append(((IFormattable)number).ToString(format, NumberFormatInfo.InvariantInfo)).Append(' ');

    static void PutHex(StringBuilder line, char tag, string text)
    {
        line.Append(tag);
        foreach (byte code in Encoding.UTF8.GetBytes(text)) line.Append(HexDigits[code >> 4]).Append(HexDigits[code & 15]);
        line.Append(' ');
    }
}
