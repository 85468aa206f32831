name: Rust
version: rustc --version
timeout: 5
borrows: [compiler_fork]
plain:
  compile: ["rustc @options.txt -A warnings --extern passglot={kit}/libpassglot.rlib solution.rs -o main"]
  run: ./main
fast:
  # The same compiler and checks. What can depend on how a program is linked takes the plain path.
  - &forked
    unless: '\b(extern(?! crate passglot;)|no_mangle|export_name|link_section|global_allocator|thread_local|global_asm|asm)\b'
    compile:
      - server: >-
          env LD_PRELOAD={kit}/fork_at_main.so
          GLIBC_TUNABLES=glibc.malloc.arena_max=1:glibc.malloc.hugetlb=1:glibc.malloc.top_pad=4194304
          rustc @options.txt -A warnings --extern passglot={kit}/shared/libpassglot.so
          -C codegen-units=1 --emit=obj solution.rs
    run: {server: "env PASSGLOT_SERVE=1 {kit}/load_main"}
    recheck_if: cannot load the program
  # For a sandbox that allows no fork server.
  - <<: *forked
    run: "{kit}/load_main"
standalone:
  file: main.rs
  recipe:
    compile:
      - rustc --edition=2021 -O -A warnings main.rs -o main
    run: ./main
out_of_memory: memory allocation of \d+ bytes failed
host:
  needs: [rustc, cc]
  install: apt install rustc
  prefix: rustc --print sysroot
