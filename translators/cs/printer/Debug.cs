using System.Diagnostics;
using System.Runtime.CompilerServices;

namespace Passglot
{
    /// <summary>What published tests assert with. Unlike the library's, it cannot be switched off.</summary>
    public static class Debug
    {
        public static void Assert(bool condition, [CallerArgumentExpression("condition")] string message = null)
        {
            if (!condition) Program.Fail("Assertion failed: " + message);
        }

        // Loading the listeners is slow, so only a program that asserts should pay for it.
        [MethodImpl(MethodImplOptions.NoInlining)]
        internal static void ListenToLibrary() => Trace.Listeners.Insert(0, new FailingListener());
    }

    /// <summary>Makes a candidate's own failed assertion an error. Mono would ignore it.</summary>
    sealed class FailingListener : DefaultTraceListener
    {
        public override void Fail(string message, string detail) => Debug.Assert(false, message);
    }
}

namespace System.Runtime.CompilerServices
{
    /// <summary>Roslyn knows this attribute, but Mono's library lacks it.</summary>
    sealed class CallerArgumentExpressionAttribute(string parameter) : Attribute
    {
        public string ParameterName => parameter;
    }
}
