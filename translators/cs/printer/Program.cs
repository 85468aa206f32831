using System;
using System.IO;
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
            // Setting up Mono's own assertions takes longer than most programs run.
            if (File.ReadAllText("Problem.cs").Contains("Assert")) ThrowingListener.Install();
            MethodInfo tests = Assembly.LoadFrom("Problem.dll").GetType("PassglotTests.Tests").GetMethod("Main");
            ((Action<string[]>)tests.CreateDelegate(typeof(Action<string[]>)))(args);
        }
        catch (Exception error)
        {
            Console.Error.WriteLine(error);
            Environment.Exit(1);
        }
        if (proof != null) Printer.Print(proof);
    }

    static string TakeProof()
    {
        if (!File.Exists("proof.txt")) return null;
        string proof = File.ReadAllText("proof.txt").Trim();
        File.Delete("proof.txt");
        File.Delete("PassglotTests.cs");
        return proof;
    }
}
