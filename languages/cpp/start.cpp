// What the warm compiler is given. It waits at the second file, with the first one loaded.
#include "rehearsed.hpp"
#include <fork_point.hpp>
#include "main.cpp"
