/// Reads arguments in passglot's encoding.
module passglot.reader;

import std.typecons : Nullable;

long openCases()
{
    import std.array : split;
    import std.file : readText;

    words = readText("arguments.txt").split;
    return readLong;
}

bool readBool()
{
    return nextPayload == "1";
}

long readLong()
{
    import std.conv : to;

    return nextPayload.to!long;
}

double readDouble()
{
    import core.stdc.stdlib : strtod;

    return strtod((nextPayload ~ '\0').ptr, null);
}

string readString()
{
    import std.conv : to;

    string text;
    for (string hex = nextPayload; hex.length; hex = hex[2 .. $])
        text ~= cast(char) hex[0 .. 2].to!ubyte(16);
    return text;
}

Item[] readArray(Item)(lazy Item item)
{
    Item[] items;
    foreach (_; 0 .. readLong)
        items ~= item;
    return items;
}

Value[Key] readMap(Key, Value)(lazy Key key, lazy Value value)
{
    Value[Key] entries;
    foreach (_; 0 .. readLong)
    {
        auto first = key;
        entries[first] = value;
    }
    return entries;
}

Nullable!Item readNullable(Item)(lazy Item item)
{
    return skipNull ? Nullable!Item.init : Nullable!Item(item);
}

Whole readTuple(Whole)(lazy Whole whole)
{
    readLong;
    return whole;
}

char nextTag()
{
    return words[0][0];
}

bool skipNull()
{
    return nextTag == 'n' && nextPayload == "";
}

private string[] words;

private string nextPayload()
{
    scope (exit) words = words[1 .. $];
    return words[0][1 .. $];
}
