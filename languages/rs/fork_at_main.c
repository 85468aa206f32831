// Preloaded into rustc, this stops it just before `main` and forks it for each request, which
// spares the loading of rustc and LLVM. Then it links the object file, as LINK_OPTIONS says.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

enum { REQUESTS = 4, REPLIES = 5 };

typedef int Main(int, char **, char **);
static Main *rustc_main;

static int exit_code_of(pid_t child) {
    int status;
    if (child < 0 || waitpid(child, &status, 0) < 0) _exit(1);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

static int serve(int argc, char **argv, char **envp) {
    char *linker[] = {"mold", "@" LINK_OPTIONS, NULL}, *no_variables[] = {NULL}, token[100];
    FILE *requests = fdopen(REQUESTS, "r");
    dprintf(REPLIES, "ready\n");
    while (fscanf(requests, "%99s", token) == 1) {
        pid_t child = fork();
        if (child == 0) {
            close(REQUESTS);
            close(REPLIES);
            return rustc_main(argc, argv, envp);
        }
        int exit_code = exit_code_of(child);
        // If this way of linking fails, the server ends, and the plain path decides.
        if (exit_code == 0 &&
            (posix_spawnp(&child, linker[0], NULL, NULL, linker, no_variables) || exit_code_of(child)))
            return 1;
        dprintf(REPLIES, "%s %d\n", token, exit_code);
    }
    return 0;
}

int __libc_start_main(Main *main, int argc, char **argv, void *init, void *fini, void *loader_fini,
                      void *stack_end) {
    __typeof__(__libc_start_main) *start = dlsym(RTLD_NEXT, "__libc_start_main");
    rustc_main = main;
    return start(serve, argc, argv, init, fini, loader_fini, stack_end);
}
