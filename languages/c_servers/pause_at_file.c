// Preloaded into a compiler, lets it run until it opens a file whose path holds PAUSE_AT. Each
// request goes on from there, and reads that file from after SKIPPED_START. An output file opened by
// then would be shared, so such a compiler writes to standard output, which each child sends to a
// new file named OUTPUT.
#ifndef PAUSE_AT
#define PAUSE_AT "/pause_point."
#define SKIPPED_START ""
#endif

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
    static int has_paused;
    va_list rest;
    va_start(rest, flags);
    mode_t mode = flags & O_CREAT || (flags & O_TMPFILE) == O_TMPFILE ? va_arg(rest, mode_t) : 0;
    va_end(rest);
    if (has_paused || !strstr(path, PAUSE_AT)) return openat(AT_FDCWD, path, flags, mode);
    serve_requests();
    has_paused = 1;
#ifdef OUTPUT
    dup2(creat(OUTPUT, 0666), STDOUT_FILENO);
#endif
    int file = openat(AT_FDCWD, path, flags, mode);
    if (file >= 0) lseek(file, strlen(SKIPPED_START), SEEK_SET);
    return file;
}

int open64(const char *path, int flags, ...) __attribute__((alias("open")));
