/// Runs the tests. The linker starts here, so a candidate may have a `main` of its own.
module passglot.entry;

import core.exception : AssertError;
import core.runtime : rt_init;
import core.stdc.stdio : fflush, fprintf, remove, stderr;
import core.stdc.stdlib : _Exit;

extern (C):

void passglotTests();

int __wrap_main()
{
    // Published tests hold the expected values and the proof.
    static foreach (file; ["tests.d", "main.o", "main"])
        remove(file);
    const succeeded = rt_init() && testsReturn();
    fflush(null);
    _Exit(!succeeded); // spares the runtime's last collection
}

/// Unlike the runtime's own, asks no `assertHandler`, which a candidate could set.
void _d_assert(string file, uint line)
{
    throw new AssertError(file, line);
}

private bool testsReturn()
{
    try
        passglotTests();
    catch (Throwable error)
    {
        error.info = null; // a stack trace is slow to print, and has no line numbers
        error.toString((in char[] text) { fprintf(stderr, "%.*s", cast(int) text.length, text.ptr); });
        return false;
    }
    return true;
}
