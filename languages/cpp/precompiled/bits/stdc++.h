// The library's own has no guard, so a second #include would open all of its headers again.
#ifdef PASSGLOT_REHEARSED
#include <cassert>
#else
#include_next <bits/stdc++.h>
#endif
