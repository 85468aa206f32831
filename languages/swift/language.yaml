name: Swift
version: swiftc --version
timeout: 5
borrows: [c_servers]
environment:
  SWIFT_BACKTRACE: enable=no
plain:
  compile: ["swiftc @{kit}/compile_arguments main.swift {kit}/printer.o {kit}/hide_tests.o -o main"]
  run: ./main
fast:
  # The steps that swiftc takes, with the compiler already loaded. `-interpret` is no faster, and
  # would charge compiling to the limit on running.
  # A program that needs no more than the standard library is loaded by a fork that has that ready.
  - unless: '\bimport\b(?! Passglot\n)|@_|\b(async|await|actor|Task\w*|MainActor|CommandLine)\b'
    recheck_if: 'cannot load the program|\bld: '
    compile:
      # The verifiers check the compiler, not the program.
      - &loaded_compiler
        server: >-
          env LD_PRELOAD={kit}/pause_at_file.so {kit}/swift-frontend @{kit}/frontend_arguments
          -filelist {kit}/pause_point.inputs
          -disable-llvm-verify -disable-ast-verifier -disable-experimental-parser-round-trip
      - ld @{kit}/library_arguments
    run: {server: "env PASSGLOT_SERVE=1 {kit}/load_main"}
  - compile:
      - *loaded_compiler
      - sh {kit}/link.sh {kit}
    run: ./main
standalone:
  file: main.swift
  recipe:
    compile:
      - swiftc @{kit}/compile_arguments -O main.swift -o main
    run: ./main
out_of_memory: 'Could not allocate memory|failed to allocate \d+ bytes'
host:
  needs: [swiftc]
  install: apt install swiftlang libc6-dev libstdc++-14-dev mold
