// Reading libraries is most of a linker's work. So a program can be linked to none, as a library
// named `main`, which this loads beside them. With PASSGLOT_SERVE set, it forks for each request.
#include "forks.h"

#include <dlfcn.h>

int main(int argc, char **argv) {
    if (getenv("PASSGLOT_SERVE")) {
        unsetenv("PASSGLOT_SERVE");
        serve_forks();
    }
    void *program = dlopen("./main", RTLD_NOW);
    int (*program_main)(int, char **) = program ? dlsym(program, "main") : NULL;
    if (program_main) return program_main(argc, argv);
    fprintf(stderr, "cannot load the program: %s\n", dlerror());
    return 1;
}
