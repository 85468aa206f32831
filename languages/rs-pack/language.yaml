extends: rs
borrows: [c_servers, rs]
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
      - server: sh {kit}/compile-server.sh {kit} --edition=2021 -L {kit}/crates --extern rand --extern regex --extern md5
      - server: env LD_PRELOAD={kit}/link_server.so ld @{kit}/link.txt
    run: "{kit}/load_main"
    recheck_if: cannot load the program|ambiguous|macro-expanded|cannot determine resolution|recursion limit
host:
  needs: [rustc, cc, /usr/share/doc/librust-regex-dev, /usr/share/doc/librust-md5-dev]
  install: apt install gcc libc6-dev librust-regex-dev librust-md5-dev rustup; rustup default stable
  prefix: rustc --print sysroot
