// Preloaded into a compiler, lets it run until it opens a file named fork_point.*. Each request
// goes on from there. An output file opened by then would be shared, so such a compiler writes to
// standard output, which each child sends to a new file named OUTPUT.
#ifdef FORK
#include "forks.h"
#define serve_requests() serve_forks()
#else
#include "rewinds.h"
#define serve_requests() serve_rewinds()
#endif

#include <fcntl.h>
#include <stdarg.h>

int open(const char *path, int flags, ...) {
    static int has_forked;
    va_list rest;
    va_start(rest, flags);
    mode_t mode = flags & O_CREAT || (flags & O_TMPFILE) == O_TMPFILE ? va_arg(rest, mode_t) : 0;
    va_end(rest);
    if (!has_forked && strstr(path, "/fork_point.")) {
        serve_requests();
        has_forked = 1;
#ifdef OUTPUT
        dup2(creat(OUTPUT, 0666), STDOUT_FILENO);
#endif
    }
    return openat(AT_FDCWD, path, flags, mode);
}

int open64(const char *path, int flags, ...) __attribute__((alias("open")));
