name: Rust
version: rustc --version
timeout: 5
borrows: [c_servers]
plain:
  compile: ["rustc @options.txt -A warnings --extern passglot={kit}/libpassglot.rlib solution.rs -o main"]
  run: ./main
fast:
  # The same compiler and checks, with a server for each edition that most programs have. What can
  # depend on how a program is linked takes the plain path.
  - &edition_2021
    only_if: '\A--edition=2021'
    unless: '\b(extern(?! crate passglot;)|no_mangle|export_name|link_section|global_allocator|thread_local|global_asm|asm)\b'
    compile:
      - server: sh {kit}/compile-server.sh {kit} --edition=2021
      - &link {server: "env LD_PRELOAD={kit}/link_server.so ld @{kit}/link.txt"}
    run: {server: "env PASSGLOT_SERVE=1 {kit}/load_main"}
    # The server includes the program by a macro, which can make a name ambiguous.
    recheck_if: cannot load the program|ambiguous|macro-expanded|cannot determine resolution|recursion limit
  - &edition_2015
    <<: *edition_2021
    only_if: '\A--edition=2015'
    compile: [{server: "sh {kit}/compile-server.sh {kit} --edition=2015"}, *link]
  # For a sandbox that allows no fork server.
  - {<<: *edition_2021, run: "{kit}/load_main"}
  - {<<: *edition_2015, run: "{kit}/load_main"}
standalone:
  file: main.rs
  recipe:
    compile:
      - rustc --edition=2021 -O -A warnings main.rs -o main
    run: ./main
out_of_memory: memory allocation of \d+ bytes failed
host:
  needs: [rustc, cc]
  install: apt install gcc libc6-dev rustup; rustup default stable
  prefix: rustc --print sysroot
