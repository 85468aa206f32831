using System;
using System.Reflection;

namespace Passglot;

/// <summary>Runs the tests. Published ones come with a proof, which is printed only if they return.</summary>
static class Program
{
    static void Main(string[] args)
    {
        string proof = TakeProof();
        try
        {
            if (Native.Read("Problem.cs").Contains("Assert")) Debug.ListenToLibrary();
            MethodInfo tests = Assembly.LoadFrom("Problem.dll").GetType("PassglotTests.Tests").GetMethod("Main");
            ((Action<string[]>)tests.CreateDelegate(typeof(Action<string[]>)))(args);
        }
        catch (Exception error)
        {
            Fail(error.ToString());
        }
        if (proof != null) Native.WriteLine(Native.Results, proof);
        Native.Exit(0);
    }

    public static void Fail(string reason)
    {
        Native.WriteLine(Native.Errors, reason);
        Native.Exit(1);
    }

    static string TakeProof()
    {
        string proof = Native.Read("proof.txt");
        Native.Delete("proof.txt");
        Native.Delete("PassglotTests.cs");
        return proof;
    }
}
