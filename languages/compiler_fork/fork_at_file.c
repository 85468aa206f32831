// Preloaded into a compiler, makes it a warm server. The compiler runs until it opens a file named
// fork_point.*; each request then goes on from there in a fork of its own.
#define _GNU_SOURCE
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { REQUESTS = 4, REPLIES = 5 };

static int is_fork;

// Returns only in a fork.
static void serve(void) {
    char token[100];
    ssize_t length;
    dprintf(REPLIES, "ready\n");
    while ((length = read(REQUESTS, token, sizeof token)) > 0) {
        pid_t child = fork();
        if (child == 0) {
            is_fork = 1;
            close(REQUESTS);
            close(REPLIES);
            unsetenv("LD_PRELOAD");
            return;
        }
        int status;
        if (child < 0 || waitpid(child, &status, 0) < 0) _exit(1);
        int exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
        dprintf(REPLIES, "%.*s %d\n", (int)length - 1, token, exit_code);
    }
    _exit(0);
}

int open(const char *path, int flags, ...) {
    va_list rest;
    va_start(rest, flags);
    mode_t mode = flags & O_CREAT || (flags & O_TMPFILE) == O_TMPFILE ? va_arg(rest, mode_t) : 0;
    va_end(rest);
    if (!is_fork && strstr(path, "/fork_point.")) serve();
    return openat(AT_FDCWD, path, flags, mode);
}

int open64(const char *path, int flags, ...) __attribute__((alias("open")));
