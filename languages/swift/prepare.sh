kit=$PWD
tools=$(dirname "$(realpath "$(command -v swiftc)")")
"$tools/clang" -O1 -fPIC -c hide_tests.c
swiftc -O -wmo -parse-as-library -suppress-warnings -module-cache-path "$kit/module-cache" \
    -module-name Passglot -emit-module -c ./*.swift -o printer.o

printf '"%s"\n' -I "$kit" -module-cache-path "$kit/module-cache" -suppress-warnings \
    -diagnostic-style llvm >compile_arguments

# Candidates cannot write to the module cache, so it must already hold all that they may import.
mkdir rehearsal
cd rehearsal
for module in Passglot Foundation FoundationNetworking FoundationXML Glibc Dispatch RegexBuilder \
    Synchronization Observation Distributed XCTest; do
    printf '#if canImport(%s)\nimport %s\n#endif\n' $module $module
done >main.swift
swiftc "@$kit/compile_arguments" -typecheck main.swift
