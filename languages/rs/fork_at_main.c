// Preloaded into rustc, forks it just before `main`: once it opens a file it has threads, which a
// fork would lose. Then links the object file, as LINK_OPTIONS says.
#include "forks.h"

#include <dlfcn.h>
#include <spawn.h>

typedef int Main(int, char **, char **);
static Main *rustc_main;

// If this way of linking fails, the server ends, and the plain path decides.
static void link_program(void) {
    char *linker[] = {"mold", "@" LINK_OPTIONS, NULL}, *no_variables[] = {NULL};
    pid_t child;
    if (posix_spawnp(&child, linker[0], NULL, NULL, linker, no_variables) || exit_code_of(child)) _exit(1);
}

static int serve(int argc, char **argv, char **envp) {
    serve_forks(link_program);
    return rustc_main(argc, argv, envp);
}

int __libc_start_main(Main *main, int argc, char **argv, void *init, void *fini, void *loader_fini,
                      void *stack_end) {
    __typeof__(__libc_start_main) *start = dlsym(RTLD_NEXT, "__libc_start_main");
    rustc_main = main;
    return start(serve, argc, argv, init, fini, loader_fini, stack_end);
}
