name: OCaml
aliases: [ocaml]
version: ocamlc -version
timeout: 15
# A stack of 128 MiB. With the usual 1 GiB, endless recursion takes seconds to fail.
environment: {OCAMLRUNPARAM: l=16M}
plain:
  # Bytecode needs no assembler or linker, which would take longer than most tests do.
  compile:
    - >-
      ocamlc -w -a -alert -all -I {kit} -I +str -I +unix str.cma unix.cma
      {kit}/passglot.cmo solution.ml tests.ml -o main
  run: ocamlrun main
standalone:
  file: main.ml
  recipe:
    compile:
      - ocamlopt -w -a -alert -all -I +str -I +unix str.cmxa unix.cmxa main.ml -o main
    run: ./main
out_of_memory: 'Fatal error: (exception Out.of.memory|out of memory)'
host:
  needs: [ocamlc, ocamlopt, ocamlrun]
  install: apt install ocaml
