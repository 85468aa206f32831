set -eu
cc -O1 -shared -fPIC fork_jvm.c -o fork_jvm.so

# For the JVM that runs a program. Generated before the fork, the compilers' stubs cost it nothing;
# a JVM older than 21 does that anyway, and lacks the option.
cat >jvm_options <<END
-Xmx1500m -XX:-UsePerfData -XX:+UseSerialGC -Djdk.reflect.useNativeAccessorOnly=true
-XX:+UnlockDiagnosticVMOptions -XX:ArchiveRelocationMode=0 "-XX:SharedArchiveFile=$PWD/program.jsa"
-XX:+IgnoreUnrecognizedVMOptions -XX:-DelayCompilerStubsGeneration
END
