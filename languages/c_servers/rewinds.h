// Makes a loaded compiler a warm server. A fork would fault every page in again, which is up to half
// of its work. Here each request's child borrows the server's memory, and afterwards the server
// puts back all that could be written to. Never for a candidate, who could stop that.
#include "requests.h"

#include <fcntl.h>
#include <malloc.h>
#include <sched.h>
#include <stdint.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <ucontext.h>

enum { MOST_SPANS = 5000, MOST_COPIED = 256 << 20, SPARE_SIZE = 64 << 20 };
enum { STACK_SIZE = 256 << 10, MALLOC_MARGIN = 64, PAGES_IN_PIECE = 32 };

typedef struct {
    char *start, *end;
} Span;

typedef struct {
    Span first[MOST_SPANS], *end;
} Spans;

// In a shared mapping, which is not rewound.
static struct {
    char server_stack[STACK_SIZE], child_stack[STACK_SIZE];
    ucontext_t compiler, server;
    char *heap_end;
    Spans mapped, copied, untouched;
    char copies[MOST_COPIED];
} *kept;

static void add_span(Spans *spans, char *start, char *end) {
    if (!spans->end) spans->end = spans->first;
    if (spans->end == spans->first + MOST_SPANS) _exit(1);
    if (spans->end > spans->first && spans->end[-1].end == start) spans->end[-1].end = end;
    else if (start < end) *spans->end++ = (Span){start, end};
}

// Memory that a child gets from the kernel has to be given back. So the allocator is left a large
// free block, whose contents do not matter. Nothing may be allocated between this and the copy.
static Span free_spare_block(void) {
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, -1);
    char *volatile block = malloc(SPARE_SIZE);
    if (!block) _exit(1);
    Span spare = {block + MALLOC_MARGIN, block + SPARE_SIZE - MALLOC_MARGIN};
    free(block);
    return spare;
}

static int is_untouched(int page_map, char *start, size_t pages) {
    uint64_t entries[PAGES_IN_PIECE], all = 0;
    ssize_t length = pages * sizeof *entries;
    if (pread(page_map, entries, length, (uintptr_t)start / getpagesize() * sizeof *entries) != length) return 0;
    while (pages) all |= entries[--pages];
    return all >> 62 == 0; // the two bits for "in memory" and "in swap"
}

static void sort_writable(Span mapping, Span spare, int page_map) {
    for (char *start = mapping.start, *end; start < mapping.end; start = end) {
        end = start + PAGES_IN_PIECE * getpagesize();
        if (end > mapping.end) end = mapping.end;
        if (spare.start <= start && end <= spare.end) continue;
        int untouched = is_untouched(page_map, start, (end - start) / getpagesize());
        add_span(untouched ? &kept->untouched : &kept->copied, start, end);
    }
}

static void list_mappings(Span spare) {
    int maps = openat(AT_FDCWD, "/proc/self/maps", O_RDONLY);
    int page_map = openat(AT_FDCWD, "/proc/self/pagemap", O_RDONLY);
    char *text = kept->copies, *end = text, access[5];
    for (ssize_t length; (length = read(maps, end, BUFSIZ)) > 0;) end += length;
    if (close(maps)) _exit(1);
    for (char *line = text; line < end; line = strchr(line, '\n') + 1) {
        Span mapping;
        sscanf(line, "%p-%p %4s", &mapping.start, &mapping.end, access);
        add_span(&kept->mapped, mapping.start, mapping.end);
        if (access[1] == 'w' && access[3] == 'p') sort_writable(mapping, spare, page_map);
    }
    close(page_map);
}

static void remember_memory(void) {
    list_mappings(free_spare_block());
    kept->heap_end = sbrk(0);
    char *copy = kept->copies;
    for (Span *each = kept->copied.first; each < kept->copied.end; each++) {
        if (each->end - each->start > kept->copies + MOST_COPIED - copy) _exit(1);
        copy = mempcpy(copy, each->start, each->end - each->start);
    }
}

static void rewind_memory(void) {
    if (brk(kept->heap_end)) _exit(1);
    char *copy = kept->copies, *gap = NULL;
    for (Span *each = kept->mapped.first; each < kept->mapped.end; gap = each++->end)
        syscall(SYS_munmap, gap, each->start - gap);
    for (Span *each = kept->untouched.first; each < kept->untouched.end; each++)
        if (madvise(each->start, each->end - each->start, MADV_DONTNEED)) _exit(1);
    for (Span *each = kept->copied.first; each < kept->copied.end; each++) {
        memcpy(each->start, copy, each->end - each->start);
        copy += each->end - each->start;
    }
}

// The next child needs all that was mapped when the server started.
int munmap(void *start, size_t length) {
    if (kept)
        for (Span *each = kept->mapped.first; each < kept->mapped.end; each++)
            if (each->start < (char *)start + length && (char *)start < each->end) return 0;
    return syscall(SYS_munmap, start, length);
}

static int resume_compiler(void *_) {
    leave_server();
    return setcontext(&kept->compiler);
}

static void serve(void) {
    remember_memory();
    say_ready();
    for (Token token;;) {
        await_request(token);
        char *stack_top = kept->child_stack + STACK_SIZE;
        int exit_code = exit_code_of(clone(resume_compiler, stack_top, CLONE_VM | CLONE_VFORK | SIGCHLD, NULL));
        if (exit_code < 0) _exit(1); // a crash may be our doing, so the plain path decides
        rewind_memory();
        reply(token, exit_code);
    }
}

// Returns only in a child.
static void serve_rewinds(void) {
    unsetenv("LD_PRELOAD");
    kept = mmap(NULL, sizeof *kept, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (kept == MAP_FAILED) _exit(1);
    // The compiler's stack is rewound too, so the server needs another.
    getcontext(&kept->server);
    kept->server.uc_stack = (stack_t){.ss_sp = kept->server_stack, .ss_size = STACK_SIZE};
    makecontext(&kept->server, serve, 0);
    swapcontext(&kept->compiler, &kept->server);
}
