// Preloaded into `java`, forks it when the JVM is about to start its first thread, which a fork
// would lose. By then it has mapped its archive of classes and generated its interpreter.
#include "forks.h"

#include "first_threads.h"

#include <stdint.h>

static Work *java_main;

// The launcher's thread would pass the exit code on, but a fork lacks it.
static void *run_and_exit(void *arguments) {
    exit((intptr_t)java_main(arguments));
}

// The launcher starts this one, and the JVM runs in it.
static Work *before_first_thread(Work *work) {
    java_main = work;
    return run_and_exit;
}

static Work *before_second_thread(Work *work) {
    serve_forks();
    return work;
}
