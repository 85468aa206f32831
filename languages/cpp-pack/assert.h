// The tests include this header themselves, which would undo an `assert` defined above them.
// Theirs ignores NDEBUG, and cannot be made to go on after a failure.
#ifdef PASSGLOT_IN_TESTS
#undef assert
#define assert(...) ((__VA_ARGS__) ? (void)0 : (::passglot::fail(#__VA_ARGS__), __builtin_trap()))
#else
#include_next <assert.h>
#endif
