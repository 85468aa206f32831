# In this folder, start.cpp finds each main.cpp beside it. $1 is the kit.
cp "$1/start.cpp" .
LD_PRELOAD="$1/pause_at_file.so" exec g++ -std=c++17 "-I$1/precompiled" "-I$1" -S start.cpp -o -
