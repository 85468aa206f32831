// Lets a preloaded library act before a program starts each of its first two threads.
#include <dlfcn.h>
#include <pthread.h>

typedef void *Work(void *);

// Each returns what its thread is to do.
static Work *before_first_thread(Work *work);
static Work *before_second_thread(Work *work);

int pthread_create(pthread_t *thread, const pthread_attr_t *attributes, Work *work, void *argument) {
    static int threads;
    __typeof__(pthread_create) *create = dlsym(RTLD_NEXT, "pthread_create");
    if (threads < 2) work = threads++ ? before_second_thread(work) : before_first_thread(work);
    return create(thread, attributes, work, argument);
}
