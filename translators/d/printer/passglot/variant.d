/// Prints and reads values of any type.
module passglot.variant;

import passglot.printer;
import passglot.reader;
import std.meta : AliasSeq;
import std.variant : Variant;

void putVariant(Variant value)
{
    if (!value.hasValue || value.type == typeid(null))
        return putWord("n");
    static foreach (Item; AliasSeq!(bool, int, long, ulong, float, double, real, char, string, Variant))
        static foreach (Held; AliasSeq!(Item, Item[], Item[][], Item[string], Item[long]))
            if (value.type == typeid(Held))
                return put(*value.peek!Held);
    putHex('o', value.type.toString);
}

Variant readVariant()
{
    switch (nextTag)
    {
        case 'b': return Variant(readBool);
        case 'i': return Variant(readLong);
        case 'f': return Variant(readDouble);
        case 's': return Variant(readString);
        case 'l': return Variant(readArray(readVariant));
        case 'm': return Variant(readMap(readString, readVariant));
        default: skipNull; return Variant(null);
    }
}
