name: D
aliases: [dlang]
version: ldc2 --version
timeout: 15
borrows: [c_servers]
plain:
  # With the static runtime, this and the fast path would differ on which symbols may be redefined.
  compile:
    - >-
      ldc2 -unittest -I{kit} -i=tests -i=solution {kit}/start.d {kit}/libpassglot.a
      -link-defaultlib-shared -L--wrap=main -of=main
  run: ./main
fast:
  # The same compiler, forked once it has analysed the prompt's imports. Linked on its own, a
  # program would lose the libraries that it names in a pragma.
  - unless: '\bpragma\s*\(\s*(lib|linkerDirective)\b'
    compile:
      - server: >-
          env LD_PRELOAD={kit}/pause_at_file.so
          ldc2 -unittest -I{kit} -i=tests -i=solution {kit}/start.d -c -of=main.o
      - mold --no-fork --thread-count=1 @{kit}/link_arguments
    run: ./main
standalone:
  file: main.d
  recipe:
    compile:
      - ldc2 -O main.d -of=main
    run: ./main
out_of_memory: core\.exception\.OutOfMemoryError
host:
  needs: [ldc2, cc]
  install: apt install ldc gcc libc6-dev mold
  reads: [/etc/ldc2.conf]
