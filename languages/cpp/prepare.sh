g++ -std=c++17 -O1 -c printer.cpp
