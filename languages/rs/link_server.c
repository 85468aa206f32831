// Preloaded into the linker, forks it for each request just before `main`.
#include "requests.h"

#include <dlfcn.h>

typedef int Main(int, char **, char **);
static Main *linker_main;

static int serve_links(int argc, char **argv, char **envp) {
    say_ready();
    for (Token token;;) {
        await_request(token);
        pid_t child = fork();
        if (child == 0) return linker_main(argc, argv, envp);
        // If this way of linking fails, the server ends, and the plain path decides.
        if (exit_code_of(child)) _exit(1);
        reply(token, 0);
    }
}

int __libc_start_main(Main *main, int argc, char **argv, void *init, void *fini, void *loader_fini,
                      void *stack_end) {
    __typeof__(__libc_start_main) *start = dlsym(RTLD_NEXT, "__libc_start_main");
    linker_main = main;
    return start(serve_links, argc, argv, init, fini, loader_fini, stack_end);
}
