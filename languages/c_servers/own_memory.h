// What /proc tells of this process's memory. Nothing here allocates.
#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { PAGES_IN_PIECE = 32 };
// Bits of an entry in the page map.
enum { FILES_OWN = 61, IN_SWAP = 62, IN_MEMORY = 63 };

typedef struct {
    char *start, *end, access[5], *path;
    unsigned long offset, inode;
} Mapping;

static char *read_mappings(char *text) {
    int maps = openat(AT_FDCWD, "/proc/self/maps", O_RDONLY);
    char *end = text;
    for (ssize_t length; (length = read(maps, end, BUFSIZ)) > 0;) end += length;
    if (close(maps)) _exit(1);
    *end = '\0';
    return text;
}

static int next_mapping(char **text, Mapping *found) {
    char *line = strsep(text, "\n");
    int path_start = 0;
    sscanf(line, "%p-%p %4s %lx %*s %lu %n", &found->start, &found->end, found->access, &found->offset,
           &found->inode, &path_start);
    found->path = line + path_start;
    return *text != NULL;
}

// What the mapping held before anything was written to it, or NULL.
static char *map_again(Mapping *mapping) {
    int file = mapping->inode ? openat(AT_FDCWD, mapping->path, O_RDONLY) : -1;
    int flags = MAP_PRIVATE | (mapping->inode ? 0 : MAP_ANONYMOUS);
    char *start = mmap(NULL, mapping->end - mapping->start, PROT_READ, flags, file, mapping->offset);
    if (file >= 0) close(file);
    return start == MAP_FAILED ? NULL : start;
}

static int open_page_map(void) {
    return openat(AT_FDCWD, "/proc/self/pagemap", O_RDONLY);
}

// A page whose entry cannot be read counts as written.
static void read_page_map(int page_map, char *start, size_t pages, uint64_t *entries) {
    ssize_t length = pages * sizeof *entries;
    if (pread(page_map, entries, length, (uintptr_t)start / getpagesize() * sizeof *entries) != length)
        while (pages) entries[--pages] = 1ULL << IN_MEMORY;
}

static int is_touched(uint64_t entry) {
    return (entry >> IN_MEMORY | entry >> IN_SWAP) & 1;
}

static int may_be_written(uint64_t entry) {
    return is_touched(entry) && !(entry >> FILES_OWN & 1);
}

// For at most one piece.
static int is_untouched(int page_map, char *start, char *end) {
    uint64_t entries[PAGES_IN_PIECE], all = 0;
    size_t pages = (end - start) / getpagesize();
    read_page_map(page_map, start, pages, entries);
    while (pages) all |= entries[--pages];
    return !is_touched(all);
}
