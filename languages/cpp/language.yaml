name: C++
aliases: [cxx]
version: g++ --version
timeout: 15
borrows: [c_servers]
plain:
  compile: ["g++ -std=c++17 -I{kit} main.cpp {kit}/printer.o -Wl,--wrap=main -o main"]
  run: ./main
fast:
  # The same compiler and headers. A program gets the precompiled header only where its prompt
  # includes the whole standard library anyway. That header's templates are instantiated already,
  # so a program that could change what they mean takes the plain path.
  - only_if: '\A#include "printer\.hpp"'
    unless: >-
      (?x) \bnamespace\s+(std|__\w+)\s*[{:] | \btemplate\s*<\s*> | \b(struct|class)\s+(::)?std\s*::
      | \#\s*pragma\s+GCC | \brehearsal\b | REHEARSED
    recheck_if: 'internal compiler error|after instantiation|mold: '
    compile:
      - server: sh {kit}/compile-server.sh {kit}
      - as main.s -o main.o
      - mold --no-fork --thread-count=1 @{kit}/link_arguments
    run: ./main
  - recheck_if: 'mold: '
    compile:
      - g++ -std=c++17 -pipe -I{kit} -c main.cpp
      - mold --no-fork --thread-count=1 @{kit}/link_arguments
    run: ./main
standalone:
  file: main.cpp
  recipe:
    compile:
      - g++ -std=c++17 -O2 main.cpp -o main
    run: ./main
out_of_memory: std::bad_alloc
host:
  needs: [g++]
  install: apt install g++ mold
