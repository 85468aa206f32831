using System;
using System.Collections.Generic;
using System.Globalization;
using System.Text;

namespace Passglot;

/// <summary>Reads arguments in passglot's encoding.</summary>
public static class Reader
{
    static string[] words;
    static int position;

    public static long OpenCases()
    {
        words = Native.Read("arguments.txt").Split(new[] { ' ', '\n' }, StringSplitOptions.RemoveEmptyEntries);
        return Integer();
    }

    public static object Any()
    {
        switch (words[position][0])
        {
            case 'b': return Payload() == "1";
            case 'i': return Integer();
            case 'f': return double.Parse(Payload().Replace("inf", "Infinity").Replace("nan", "NaN"), NumberFormatInfo.InvariantInfo);
            case 's': return FromHex(Payload());
            case 'l' or 't': return List(Any);
            case 'e': return new HashSet<object>(List(Any));
            case 'm': return Map(() => (string)Any(), Any);
            default: position++; return null;
        }
    }

    public static List<T> List<T>(Func<T> item)
    {
        var items = new List<T>();
        for (long left = Integer(); left > 0; left--) items.Add(item());
        return items;
    }

    public static Dictionary<K, V> Map<K, V>(Func<K> key, Func<V> value)
    {
        var entries = new Dictionary<K, V>();
        for (long left = Integer(); left > 0; left--) entries.Add(key(), value());
        return entries;
    }

    public static T Optional<T>(Func<T> item) => words[position] == "n" ? (T)Any() : item();

    public static T Tuple<T>(Func<T> whole)
    {
        Integer();
        return whole();
    }

    static string FromHex(string digits)
    {
        var bytes = new byte[digits.Length / 2];
        for (int i = 0; i < bytes.Length; i++) bytes[i] = Convert.ToByte(digits.Substring(2 * i, 2), 16);
        return Encoding.UTF8.GetString(bytes);
    }

    static long Integer() => long.Parse(Payload(), NumberFormatInfo.InvariantInfo);

    static string Payload() => words[position++].Substring(1);
}
