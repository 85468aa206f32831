// What the warm compiler is given. It waits at the second file, with the first one loaded.
#include "rehearsed.hpp"
#include <pause_point.hpp>
#include "main.cpp"
