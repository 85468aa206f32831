name: C++
aliases: [cxx]
version: g++ --version
timeout: 15
plain:
  compile: ["g++ -std=c++17 -I{kit} main.cpp {kit}/printer.o -Wl,--wrap=main -o main"]
  run: ./main
fast:
  # The same compiler and headers, so its verdicts need no second look. A program gets the
  # precompiled header only where its prompt includes the whole standard library anyway.
  - compile:
      - >-
        g++ -std=c++17 -pipe -I{kit}/precompiled -I{kit} main.cpp {kit}/printer.o -Wl,--wrap=main
        -o main -fuse-ld=mold -Wl,--no-fork,--thread-count=1
    run: ./main
out_of_memory: std::bad_alloc
host:
  needs: [g++]
  install: apt install g++ mold
