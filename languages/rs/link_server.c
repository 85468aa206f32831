// Preloaded into the linker, forks it for each request just before `main`.
#include "forks.h"

#include <dlfcn.h>

typedef int Main(int, char **, char **);
static Main *linker_main;

static int serve_links(int argc, char **argv, char **envp) {
    serve_forks(END_AT_FAILURE); // this way of linking may be at fault
    return linker_main(argc, argv, envp);
}

int __libc_start_main(Main *main, int argc, char **argv, void *init, void *fini, void *loader_fini,
                      void *stack_end) {
    __typeof__(__libc_start_main) *start = dlsym(RTLD_NEXT, "__libc_start_main");
    linker_main = main;
    return start(serve_links, argc, argv, init, fini, loader_fini, stack_end);
}
