extends: rs
borrows: [compiler_fork, rs]
plain:
  compile:
    - >-
      rustc --edition=2021 -A warnings --extern passglot={kit}/libpassglot.rlib
      -L {kit}/crates --extern rand --extern regex --extern md5 solution.rs -o main
  run: ./main
fast:
  # As for Rust itself. It links none of the three crates, which every prompt imports and few call.
  - unless: >-
      (?x) \b(extern(?!\ crate\ passglot;)|no_mangle|export_name|link_section|global_allocator|thread_local|global_asm|asm)\b
      | \b(Regex|md5|regex(?!::Regex;)|rand(?!::Rng;))::
    compile:
      - server: >-
          env LD_PRELOAD={kit}/fork_at_main.so
          GLIBC_TUNABLES=glibc.malloc.arena_max=1:glibc.malloc.hugetlb=1:glibc.malloc.top_pad=4194304
          rustc --edition=2021 -A warnings --extern passglot={kit}/shared/libpassglot.so
          -L {kit}/crates --extern rand --extern regex --extern md5
          -C codegen-units=1 --emit=obj solution.rs
    run: "{kit}/load_main"
    recheck_if: cannot load the program
host:
  needs: [rustc, cc, /usr/share/doc/librust-regex-dev, /usr/share/doc/librust-md5-dev]
  install: apt install rustc librust-regex-dev librust-md5-dev
  prefix: rustc --print sysroot
