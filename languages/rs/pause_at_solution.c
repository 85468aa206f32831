// Preloaded into rustc, lets it run until crate_root.rs includes solution.rs. By then it has set up
// LLVM and read the standard library. Each request goes on from there, in the thread that compiles.
#include "rewinds.h"

#include <dlfcn.h>
#include <pthread.h>
#include <stdarg.h>

enum { CTRL_C_THREAD = 1, COMPILER_THREAD };
static void *(*compile)(void *);

int open64(const char *path, int flags, ...) {
    static int has_paused;
    va_list rest;
    va_start(rest, flags);
    mode_t mode = flags & O_CREAT ? va_arg(rest, mode_t) : 0;
    va_end(rest);
    if (has_paused || strcmp(path, "solution.rs")) return openat(AT_FDCWD, path, flags, mode);
    serve_rewinds();
    has_paused = 1;
    int solution = openat(AT_FDCWD, path, flags);
    lseek(solution, strlen("#![no_main]"), SEEK_SET); // only the root may say that
    return solution;
}

// The main thread would work out the exit code, but it stays behind in the server.
static void *compile_and_exit(void *argument) {
    compile(argument);
    _exit(access("solution.o", F_OK) != 0);
}

static void *do_nothing(void *_) {
    return NULL;
}

int pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*work)(void *), void *argument) {
    static int threads;
    __typeof__(pthread_create) *create = dlsym(RTLD_NEXT, "pthread_create");
    if (threads <= COMPILER_THREAD) threads++;
    if (threads == CTRL_C_THREAD) work = do_nothing;
    if (threads == COMPILER_THREAD) compile = work, work = compile_and_exit;
    return create(thread, attributes, work, argument);
}
