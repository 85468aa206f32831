// Preloaded into rustc, lets it run until crate_root.rs includes solution.rs. By then it has set up
// LLVM and read the standard library. Each request goes on from there, in the thread that compiles.
#define PAUSE_AT "solution.rs"
#define SKIPPED_START "#![no_main]" // only the root may say that
#include "pause_at_file.c"

#include "first_threads.h"

enum { MOST_CLEARED = 512 << 10 };

// The allocator zeroes a block by giving its pages back, and each then has to be faulted in again.
int madvise(void *start, size_t length, int advice) {
    if (advice != MADV_DONTNEED || length > MOST_CLEARED) return syscall(SYS_madvise, start, length, advice);
    memset(start, 0, length);
    return 0;
}

static Work *compile;

// The main thread would work out the exit code, but it stays behind in the server.
static void *compile_and_exit(void *argument) {
    compile(argument);
    _exit(access("solution.o", F_OK) != 0);
}

static void *do_nothing(void *_) {
    return NULL;
}

// This one would wait for Ctrl-C.
static Work *before_first_thread(Work *work) {
    return do_nothing;
}

static Work *before_second_thread(Work *work) {
    compile = work;
    return compile_and_exit;
}
