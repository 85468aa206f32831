// Preloaded into `java`, forks it when the JVM is about to start its first thread, which a fork
// would lose. By then it has mapped its archive of classes and generated its interpreter.
#include "forks.h"

#include <dlfcn.h>
#include <pthread.h>
#include <stdint.h>

static void *(*java_main)(void *);

// The launcher's thread would pass the exit code on, but a fork lacks it.
static void *run_and_exit(void *arguments) {
    exit((intptr_t)java_main(arguments));
}

int pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*work)(void *), void *argument) {
    static int threads;
    __typeof__(pthread_create) *create = dlsym(RTLD_NEXT, "pthread_create");
    if (threads == 0) java_main = work, work = run_and_exit;
    if (threads < 2 && ++threads == 2) serve_forks();
    return create(thread, attributes, work, argument);
}
