// Makes a loaded compiler a warm server, which handles each request in a fork of its own.
#define _GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { REQUESTS = 4, REPLIES = 5 };

static int exit_code_of(pid_t child) {
    int status;
    if (child < 0 || waitpid(child, &status, 0) < 0) _exit(1);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

// Returns only in a fork. `finish`, if given, runs in the server after each fork that succeeds.
static void serve_forks(void (*finish)(void)) {
    char token[100];
    ssize_t length;
    unsetenv("LD_PRELOAD");
    dprintf(REPLIES, "ready\n");
    while ((length = read(REQUESTS, token, sizeof token)) > 0) {
        pid_t child = fork();
        if (child == 0) {
            close(REQUESTS);
            close(REPLIES);
            return;
        }
        int exit_code = exit_code_of(child);
        if (exit_code == 0 && finish) finish();
        dprintf(REPLIES, "%.*s %d\n", (int)length - 1, token, exit_code);
    }
    _exit(0);
}
