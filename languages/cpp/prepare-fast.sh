g++ -shared -fPIC instantiate.cpp -o instantiate.so
cat printer.hpp rehearsal.hpp >rehearsed.hpp
g++ -std=c++17 -fplugin=./instantiate.so -x c++-header rehearsed.hpp -o rehearsed.hpp.gch
gcc -O1 -shared -fPIC -DOUTPUT='"main.s"' pause_at_file.c -o pause_at_file.so

# Notes what g++ tells the linker, so that no candidate waits for the programs in between.
: >main.o
g++ -### -fno-use-linker-plugin main.o "$PWD/printer.o" -Wl,--wrap=main -o main 2>&1 |
    sed -n 's/.*collect2 //p' >link_arguments
test -s link_arguments
mold --version
