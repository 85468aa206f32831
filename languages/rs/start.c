// Runs main.so, with the libraries that it was not linked to. If PASSGLOT_SERVE is set, it does so
// in a fork for each request.
#include "forks.h"

#include <dlfcn.h>

int main(void) {
    if (getenv("PASSGLOT_SERVE")) {
        unsetenv("PASSGLOT_SERVE");
        serve_forks(NULL);
    }
    void *program = dlopen("./main.so", RTLD_NOW);
    int (*program_main)(void) = program ? dlsym(program, "main") : NULL;
    if (program_main) return program_main();
    fprintf(stderr, "cannot load the program: %s\n", dlerror());
    return 1;
}
