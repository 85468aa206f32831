// Makes a loaded program a warm server, which handles each request in a fork of its own.
#include "requests.h"

// A server that ends leaves the verdict to the plain path.
typedef enum { REPORT_FAILURES, END_AT_FAILURE } OnFailure;

// Returns only in a fork.
static void serve_forks(OnFailure on_failure) {
    unsetenv("LD_PRELOAD");
    say_ready();
    for (Token token;;) {
        await_request(token);
        pid_t child = fork();
        if (child == 0) return leave_server();
        int exit_code = exit_code_of(child);
        if (exit_code && on_failure == END_AT_FAILURE) _exit(1);
        reply(token, exit_code);
    }
}
