# Links give the toolchain's parts the same paths on every machine.
dotnet=$(dirname "$(realpath "$(command -v dotnet)")")
newest() { printf '%s\n' "$@" | sort -V | tail -n 1; }
ln -s "$(newest "$dotnet"/sdk/*/Roslyn/bincore)" roslyn
ln -s "$(newest "$dotnet"/shared/Microsoft.NETCore.App/*)" framework
mono=$(dirname "$(realpath "$(command -v mono)")")/../lib/mono/4.5

{
    echo -nologo -nostdlib
    for library in mscorlib System System.Core System.Numerics System.Data System.Xml Microsoft.CSharp; do
        echo "-r:\"$(realpath "$mono/$library.dll")\""
    done
} >libraries.rsp
DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 dotnet roslyn/csc.dll @libraries.rsp -optimize -unsafe -out:passglot.exe ./*.cs

# The three warnings say that a program has replaced a library's class or namespace.
cat libraries.rsp - >program.rsp <<END
-r:"$PWD/passglot.exe" -d:DEBUG -warnaserror:CS0435,CS0436,CS0437 -target:library -out:Problem.dll
END
