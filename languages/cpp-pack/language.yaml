extends: cpp
borrows: [cpp]
plain:
  compile:
    - g++ -std=c++11 -I{kit} main.cpp {kit}/printer.o -Wl,--wrap=main -lcrypto -lssl -o main
  run: ./main
fast:
  - compile:
      - >-
        g++ -std=c++11 -pipe -I{kit}/precompiled -I{kit} main.cpp {kit}/printer.o -Wl,--wrap=main
        -lcrypto -lssl -o main -fuse-ld=mold -Wl,--no-fork,--thread-count=1
    run: ./main
host:
  needs: [g++, /usr/include/boost/any.hpp, /usr/include/openssl/md5.h]
  install: apt install g++ mold libboost-dev libssl-dev
