using System;
using System.Collections;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace Passglot;

/// <summary>Copies a result into the library's own classes, so that no <c>Equals</c> of a candidate's is asked.</summary>
public static class Plain
{
    public static T Copy<T>(T value) => (T)CopyObject(value);

    static object CopyObject(object value) =>
        value is null or string || value.GetType().IsPrimitive ? value : CopyCollection(value);

    static object CopyCollection(object value)
    {
        Type type = value.GetType();
        while (type.Assembly != typeof(object).Assembly) type = type.BaseType;

        if (value is ITuple tuple && typeof(ITuple).IsAssignableFrom(type))
        {
            var items = new object[tuple.Length];
            for (int i = 0; i < items.Length; i++) items[i] = CopyObject(tuple[i]);
            return type.GetConstructors()[0].Invoke(items);
        }
        Type generic = type.IsGenericType ? type.GetGenericTypeDefinition() : null;
        if (generic == typeof(List<>))
        {
            var copy = (IList)Activator.CreateInstance(type);
            foreach (object item in (IList)value) copy.Add(CopyObject(item));
            return copy;
        }
        if (generic == typeof(Dictionary<,>))
        {
            var copy = (IDictionary)Activator.CreateInstance(type);
            foreach (DictionaryEntry entry in (IDictionary)value) copy[CopyObject(entry.Key)] = CopyObject(entry.Value);
            return copy;
        }
        // An array is equal only to itself.
        return value is Array ? value : new object();
    }
}
