// Makes a loaded compiler a warm server. A fork would fault every page in again, which is up to half
// of its work. Here each request's child borrows the server's memory, and afterwards the server
// puts back all that could be written to. Never for a candidate, who could stop that.
#include "requests.h"

#include "own_memory.h"

#include <malloc.h>
#include <sched.h>
#include <sys/param.h>
#include <sys/syscall.h>
#include <ucontext.h>

enum { MOST_SPANS = 5000, MOST_COPIED = 256 << 20, SPARE_SIZE = 64 << 20 };
enum { STACK_SIZE = 256 << 10, MALLOC_MARGIN = 64 };
enum { PAGES_IN_READ = 4096, REWINDS_BETWEEN_RELEASES = 32 };

typedef struct {
    char *start, *end;
    char *original; // of an untouched span: a second mapping, with the same contents
} Span;

typedef struct {
    Span first[MOST_SPANS], *end;
} Spans;

// In a shared mapping, which is not rewound.
static struct {
    char server_stack[STACK_SIZE], child_stack[STACK_SIZE];
    ucontext_t compiler, server;
    char *heap_end;
    unsigned rewinds;
    Spans mapped, copied, untouched;
    char copies[MOST_COPIED];
} *kept;

static int continues(Span *last, Span next) {
    char *original_end = last->original ? last->original + (last->end - last->start) : NULL;
    return last->end == next.start && original_end == next.original;
}

static void add_span(Spans *spans, Span span) {
    if (!spans->end) spans->end = spans->first;
    if (spans->end == spans->first + MOST_SPANS) _exit(1);
    if (spans->end > spans->first && continues(spans->end - 1, span)) spans->end[-1].end = span.end;
    else *spans->end++ = span;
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

static void sort_writable(Span mapping, Span spare, int page_map) {
    for (char *start = mapping.start, *end; start < mapping.end; start = end) {
        end = MIN(start + PAGES_IN_PIECE * getpagesize(), mapping.end);
        if (spare.start <= start && end <= spare.end) continue;
        if (mapping.original && is_untouched(page_map, start, end))
            add_span(&kept->untouched, (Span){start, end, mapping.original + (start - mapping.start)});
        else add_span(&kept->copied, (Span){start, end});
    }
}

static void list_mappings(Span spare) {
    int page_map = open_page_map();
    Mapping each;
    for (char *line = read_mappings(kept->copies); next_mapping(&line, &each);)
        if (each.access[1] == 'w' && each.access[3] == 'p')
            sort_writable((Span){each.start, each.end, map_again(&each)}, spare, page_map);
    close(page_map);
    for (char *line = read_mappings(kept->copies); next_mapping(&line, &each);)
        add_span(&kept->mapped, (Span){each.start, each.end});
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

// The next child mostly writes to the same pages, and copying one costs far less than faulting it in.
static void restore_written_pages(Span span, int page_map) {
    uint64_t entries[PAGES_IN_READ];
    size_t page_size = getpagesize(), pages = (span.end - span.start) / page_size;
    for (size_t n = 0; n < pages; n++) {
        size_t offset = n * page_size;
        if (n % PAGES_IN_READ == 0)
            read_page_map(page_map, span.start + offset, MIN(pages - n, PAGES_IN_READ), entries);
        if (may_be_written(entries[n % PAGES_IN_READ]))
            memcpy(span.start + offset, span.original + offset, page_size);
    }
}

static void rewind_untouched(void) {
    // Without a release now and then, the pages to copy would only become more.
    int page_map = ++kept->rewinds % REWINDS_BETWEEN_RELEASES ? open_page_map() : -1;
    for (Span *each = kept->untouched.first; each < kept->untouched.end; each++)
        if (page_map >= 0) restore_written_pages(*each, page_map);
        else if (syscall(SYS_madvise, each->start, each->end - each->start, MADV_DONTNEED)) _exit(1);
    if (page_map >= 0) close(page_map);
}

static void rewind_memory(void) {
    if (brk(kept->heap_end)) _exit(1);
    char *copy = kept->copies, *gap = NULL;
    for (Span *each = kept->mapped.first; each < kept->mapped.end; gap = each++->end)
        syscall(SYS_munmap, gap, each->start - gap);
    rewind_untouched();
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
