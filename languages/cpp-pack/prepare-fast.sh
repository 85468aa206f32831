g++ -std=c++11 -I. -x c++-header headers.hpp -o precompiled/headers.hpp.gch
