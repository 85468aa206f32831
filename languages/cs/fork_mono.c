// Preloaded into Mono, forks it when it gives the main thread a signal stack. By then it has loaded
// its core library, and holds no lock. A fork would lose the collector's thread, which has no work
// yet, so that starts only afterwards.
#include "forks.h"

#include <dlfcn.h>
#include <pthread.h>
#include <signal.h>

#define REAL(function) ((__typeof__(function) *)dlsym(RTLD_NEXT, #function))

static int has_forked;
static struct Start { pthread_t *thread; void *(*work)(void *); void *argument; } collector;

int pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*work)(void *), void *argument) {
    if (has_forked) return REAL(pthread_create)(thread, attributes, work, argument);
    if (collector.work) _exit(1);  // a Mono that starts differently takes the plain path
    collector = (struct Start){thread, work, argument};
    return 0;
}

int sigaltstack(const stack_t *stack, stack_t *old) {
    if (!has_forked) {
        serve_forks();
        has_forked = 1;
        if (collector.work) pthread_create(collector.thread, NULL, collector.work, collector.argument);
    }
    return REAL(sigaltstack)(stack, old);
}
