mkdir precompiled
g++ -std=c++17 -x c++-header printer.hpp -o precompiled/printer.hpp.gch
