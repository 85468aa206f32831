// Preloaded into rustc, forks it just before `main`: once it opens a file it has threads, which a
// fork would lose. Then makes the object file a library, for load_main.c to load.
#include "forks.h"
#include "huge_pages.h"

#include <dlfcn.h>
#include <spawn.h>

enum { SHORT_RUN = 8 };  // too few programs to repay huge pages

typedef int Main(int, char **, char **);
static Main *rustc_main;

// If this way of linking fails, the server ends, and the plain path decides.
static void link_program(void) {
    static long programs;
    char *linker[] = {"ld", "@" LINK_OPTIONS, NULL}, *no_variables[] = {NULL};
    pid_t child;
    if (posix_spawnp(&child, linker[0], NULL, NULL, linker, no_variables) || exit_code_of(child)) _exit(1);
    if (++programs == SHORT_RUN) move_code_to_huge_pages();
}

static void skip_destructors(int exit_code, void *_) {
    _exit(exit_code);
}

static int serve(int argc, char **argv, char **envp) {
    serve_forks(link_program);
    on_exit(skip_destructors, NULL);
    return rustc_main(argc, argv, envp);
}

int __libc_start_main(Main *main, int argc, char **argv, void *init, void *fini, void *loader_fini,
                      void *stack_end) {
    __typeof__(__libc_start_main) *start = dlsym(RTLD_NEXT, "__libc_start_main");
    rustc_main = main;
    return start(serve, argc, argv, init, fini, loader_fini, stack_end);
}
