// Preloaded into the linker, lets each request go on from just before `main`.
#include "rewinds.h"

#include <dlfcn.h>

typedef int Main(int, char **, char **);
static Main *linker_main;

// This way of linking may be at fault. A crash ends the server, so the plain path decides.
static void abort_at_failure(int exit_code, void *_) {
    if (exit_code) abort();
}

static int serve_links(int argc, char **argv, char **envp) {
    serve_rewinds();
    on_exit(abort_at_failure, NULL);
    return linker_main(argc, argv, envp);
}

int __libc_start_main(Main *main, int argc, char **argv, void *init, void *fini, void *loader_fini,
                      void *stack_end) {
    __typeof__(__libc_start_main) *start = dlsym(RTLD_NEXT, "__libc_start_main");
    linker_main = main;
    return start(serve_links, argc, argv, init, fini, loader_fini, stack_end);
}
