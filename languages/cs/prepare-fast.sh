export DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1
cp roslyn/Microsoft.CodeAnalysis.dll roslyn/Microsoft.CodeAnalysis.CSharp.dll server
for library in framework/System*.dll server/*.dll; do echo "-r:$library"; done >server/libraries.rsp
dotnet roslyn/csc.dll -nologo -nostdlib -optimize -nowarn:CS1701 @server/libraries.rsp \
    -out:server/CompileServer.dll server/CompileServer.cs
sed 's/"System.GC.Server": true/"System.GC.Concurrent": false, "System.Runtime.TieredPGO": false/' \
    roslyn/csc.runtimeconfig.json >server/CompileServer.runtimeconfig.json
cc -O1 -shared -fPIC fork_mono.c -o fork_mono.so
