// The Node addon behind fork_server.js, since Node cannot fork by itself.
#define _GNU_SOURCE
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { REQUESTS = 4, REPLIES = 5, GAVE_UP = 99 };

// Node-API and libuv have stable ABIs. Declaring these few spares a host Node's headers.
typedef void *Handle;
typedef Handle Callback(Handle env, Handle call);
int napi_create_function(Handle env, const char *name, size_t length, Callback *, void *, Handle *);
int napi_create_int32(Handle env, int value, Handle *);
int napi_get_boolean(Handle env, bool value, Handle *);
int napi_get_cb_info(Handle env, Handle call, size_t *count, Handle *arguments, Handle *, void **);
int napi_get_value_int32(Handle env, Handle value, int *);
int napi_set_named_property(Handle env, Handle object, const char *name, Handle value);
Handle uv_default_loop(void);
int uv_loop_alive(Handle loop);
int uv_loop_fork(Handle loop);

// V8 asks the kernel to leave its heap out of a fork.
static void let_children_inherit_memory(void) {
    FILE *maps = fopen("/proc/self/maps", "r");
    if (!maps) _exit(1);
    for (unsigned long start, end; fscanf(maps, "%lx-%lx%*[^\n]", &start, &end) == 2;)
        madvise((void *)start, end - start, MADV_DOFORK);
    fclose(maps);
}

// Returns only in a child, with its process id: once for each request.
static Handle serve(Handle env, Handle call) {
    let_children_inherit_memory();
    dprintf(REPLIES, "ready\n");
    char token[100];
    for (int length; (length = read(REQUESTS, token, sizeof token)) > 0;) {
        pid_t child = fork();
        if (child == 0) {
            close(REQUESTS);
            close(REPLIES);
            if (uv_loop_fork(uv_default_loop()) != 0) abort();
            Handle pid;
            napi_create_int32(env, getpid(), &pid);
            return pid;
        }
        int status;
        if (child < 0 || waitpid(child, &status, 0) < 0) break;
        int exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
        if (exit_code == GAVE_UP) break;
        dprintf(REPLIES, "%.*s %d\n", length - 1, token, exit_code);
    }
    _exit(0);
}

static Handle exit_at_once(Handle env, Handle call) {
    size_t count = 1;
    Handle argument;
    int exit_code = 1;
    napi_get_cb_info(env, call, &count, &argument, NULL, NULL);
    napi_get_value_int32(env, argument, &exit_code);
    _exit(exit_code);
}

// Ends the server too, which is how it has a program judged on the plain path.
static Handle give_up(Handle env, Handle call) {
    _exit(GAVE_UP);
}

static Handle has_pending_work(Handle env, Handle call) {
    Handle answer;
    napi_get_boolean(env, uv_loop_alive(uv_default_loop()), &answer);
    return answer;
}

static void export(Handle env, Handle exports, const char *name, Callback *callback) {
    Handle function;
    napi_create_function(env, NULL, 0, callback, NULL, &function);
    napi_set_named_property(env, exports, name, function);
}

Handle napi_register_module_v1(Handle env, Handle exports) {
    export(env, exports, "serve", serve);
    export(env, exports, "exitAtOnce", exit_at_once);
    export(env, exports, "giveUp", give_up);
    export(env, exports, "hasPendingWork", has_pending_work);
    return exports;
}
