using System;
using System.IO;
using System.Linq;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.Text;

// Keeps Roslyn warm, and takes csc's arguments. It runs none of the code that it compiles.
// A compilation is immutable, so programs share nothing but the libraries' symbols.
CSharpCommandLineArguments command = CSharpCommandLineParser.Default.Parse(args, Environment.CurrentDirectory, null);
CSharpCompilation empty = CSharpCompilation.Create(
    command.CompilationName,
    references: command.MetadataReferences.Select(library => MetadataReference.CreateFromFile(library.Reference)),
    options: command.CompilationOptions
        .WithConcurrentBuild(false)
        .WithAssemblyIdentityComparer(DesktopAssemblyIdentityComparer.Default));
// Loads the libraries into `empty`, from which each program's compilation inherits them.
_ = empty.Assembly;

using var requests = new StreamReader(Descriptor(4, FileAccess.Read));
using var replies = new StreamWriter(Descriptor(5, FileAccess.Write)) { AutoFlush = true };
replies.WriteLine("ready");
while (requests.ReadLine() is string token) replies.WriteLine($"{token} {(Compile() ? 0 : 1)}");

bool Compile()
{
    CSharpCompilation program = empty.AddSyntaxTrees(command.SourceFiles.Select(Parse));
    // Like csc, stop at syntax errors: what follows from them is noise.
    if (Report(program.GetParseDiagnostics().ToArray())) return false;
    using var output = File.Create(command.OutputFileName);
    return !Report(program.Emit(output, options: command.EmitOptions).Diagnostics.ToArray());
}

SyntaxTree Parse(CommandLineSourceFile file) => CSharpSyntaxTree.ParseText(
    SourceText.From(File.ReadAllText(file.Path)), command.ParseOptions, Path.GetFileName(file.Path));

static bool Report(Diagnostic[] diagnostics)
{
    Diagnostic[] errors = Array.FindAll(diagnostics, found => found.Severity == DiagnosticSeverity.Error);
    foreach (Diagnostic error in errors) Console.WriteLine(error);
    return errors.Length > 0;
}

static FileStream Descriptor(int number, FileAccess access) => new(new(number, ownsHandle: false), access, 0);
