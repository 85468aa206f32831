// A fork inherits the seed of Swift's hashes, and with it the order of every set and dictionary.
// Each process would have its own. No Swift code has run yet, so no table depends on the old one.
#include <stdint.h>
#include <sys/random.h>

extern uint64_t _swift_stdlib_Hashing_parameters[2];

__attribute__((constructor)) static void reseed(void) {
    getrandom(_swift_stdlib_Hashing_parameters, sizeof _swift_stdlib_Hashing_parameters, 0);
}
