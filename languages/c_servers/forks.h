// Makes a loaded program a warm server, which handles each request in a fork of its own.
#include "requests.h"

// Returns only in a fork.
static void serve_forks(void) {
    unsetenv("LD_PRELOAD");
    say_ready();
    for (Token token;;) {
        await_request(token);
        pid_t child = fork();
        if (child == 0) return leave_server();
        reply(token, exit_code_of(child));
    }
}
