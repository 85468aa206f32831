/// Prints results in passglot's encoding. Each candidate compiles these templates, so they are few.
module passglot.printer;

void emit(T)(T value)
{
    put(value);
    endLine();
}

void put(T)(T value)
{
    static if (is(immutable T == immutable bool))
        putWord(value ? "b1" : "b0");
    else static if (is(immutable T == immutable char))
        putHex('s', (&value)[0 .. 1]);
    else static if (__traits(isIntegral, T))
        putInteger('i', value);
    else static if (__traits(isFloating, T))
        putFloat(value);
    else static if (is(T : const(char)[]))
        putHex('s', value);
    else static if (is(T == Item[], Item))
    {
        putInteger('l', value.length);
        foreach (item; value)
            put(item);
    }
    else static if (__traits(isAssociativeArray, T))
    {
        putInteger('m', value.length);
        foreach (key, item; value)
        {
            put(key);
            put(item);
        }
    }
    // Known by name, because importing std.variant would slow every program down.
    else static if (__traits(identifier, T) == "VariantN")
        imported!"passglot.variant".putVariant(value);
    else static if (__traits(identifier, T) == "Nullable")
        value.isNull ? putWord("n") : put(value.get);
    else static if (__traits(identifier, T) == "Tuple")
    {
        putInteger('l', value.expand.length);
        foreach (item; value.expand)
            put(item);
    }
    else
        putHex('o', T.stringof);
}

void putWord(const(char)[] word)
{
    line ~= word;
    line ~= ' ';
}

void putInteger(char tag, long value)
{
    import core.stdc.stdio : snprintf;

    char[32] word;
    putWord(word[0 .. snprintf(word.ptr, word.length, "%c%ld", tag, value)]);
}

void putFloat(double value)
{
    import core.stdc.stdio : snprintf;

    char[32] word;
    putWord(word[0 .. snprintf(word.ptr, word.length, "f%.17g", value)]);
}

void putHex(char tag, const(char)[] text)
{
    enum digits = "0123456789abcdef";
    line ~= tag;
    foreach (char code; text)
    {
        line ~= digits[code / 16];
        line ~= digits[code % 16];
    }
    line ~= ' ';
}

void endLine()
{
    import core.sys.posix.unistd : write;

    enum results = 3;
    line ~= '\n';
    write(results, line.ptr, line.length);
    line = null;
}

private char[] line;
