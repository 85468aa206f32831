using System;
using System.Diagnostics;

namespace Passglot;

/// <summary>What published tests assert with. Unlike the library's, it cannot be switched off.</summary>
public static class Debug
{
    public static void Assert(bool condition, string message = "assertion failed")
    {
        if (!condition) throw new AssertionException(message);
    }
}

sealed class AssertionException(string message) : Exception(message);

/// <summary>Makes a candidate's own failed assertion an error. Mono would ignore it.</summary>
sealed class ThrowingListener : DefaultTraceListener
{
    public static void Install() => Trace.Listeners.Insert(0, new ThrowingListener());

    public override void Fail(string message, string detail) => throw new AssertionException(message);
}
