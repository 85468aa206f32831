name: C#
aliases: [csharp, c-sharp]
version: dotnet {kit}/roslyn/csc.dll -version
timeout: 5
borrows: [c_servers]
environment:
  DOTNET_EnableDiagnostics: "0"
  # With this on, .NET maps a file larger than the sandbox allows.
  DOTNET_EnableWriteXorExecute: "0"
  DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: "1"
  MONO_DISABLE_SHARED_AREA: "1"
plain:
  compile: ["dotnet {kit}/roslyn/csc.dll @{kit}/program.rsp Problem.cs PassglotTests.cs"]
  run: mono {kit}/passglot.exe
fast:
  - compile: &warm_roslyn
      # Optimising Roslyn's hot methods repays only a long run, so it waits for 4 s of calm.
      - server: >-
          env DOTNET_TC_CallCountingDelayMs=0x1000
          dotnet {kit}/server/CompileServer.dll @{kit}/program.rsp Problem.cs PassglotTests.cs
    run: {server: "env LD_PRELOAD={kit}/fork_mono.so mono {kit}/passglot.exe"}
  # For a sandbox that allows no fork server.
  - compile: *warm_roslyn
    run: mono {kit}/passglot.exe
standalone:
  file: Main.cs
  recipe:
    compile:
      - dotnet {kit}/roslyn/csc.dll @{kit}/libraries.rsp -optimize Main.cs -out:Main.exe
    run: mono Main.exe
out_of_memory: System\.OutOfMemoryException
host:
  needs: [dotnet, mono]
  install: apt install mono-devel gcc libc6-dev, and put the .NET SDK's `dotnet` on the PATH
  reads: [/etc/mono]
