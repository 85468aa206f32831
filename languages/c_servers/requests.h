// The warm servers' protocol, for those written in C. Each request gets a child process.
#pragma once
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

static void leave_server(void) {
    close(REQUESTS);
    close(REPLIES);
}

typedef char Token[100];

static void say_ready(void) {
    dprintf(REPLIES, "ready\n");
}

static void await_request(Token token) {
    ssize_t length = read(REQUESTS, token, sizeof(Token));
    if (length <= 0) _exit(0);
    token[length - 1] = '\0';
}

static void reply(Token token, int exit_code) {
    dprintf(REPLIES, "%s %d\n", token, exit_code);
}
