// A fork inherits no page table for a mapped file, so each compilation would fault rustc's code
// in again. A copy in huge pages is inherited. Too little of LLVM is used to repay copying it too.
#include <link.h>
#include <string.h>
#include <sys/mman.h>

#ifndef MADV_COLLAPSE
#define MADV_COLLAPSE 25
#endif
enum { HUGE_PAGE = 2 << 20 };

static char *round_down(char *address) {
    return address - (size_t)address % HUGE_PAGE;
}

// Leaves the range as it is if the kernel has no huge pages to give.
static void move_to_huge_pages(char *start, size_t size) {
    char *room = mmap(NULL, size + HUGE_PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (room == MAP_FAILED) return;
    char *copy = round_down(room + HUGE_PAGE - 1);
    madvise(copy, size, MADV_HUGEPAGE);
    memcpy(copy, start, size);
    if (!madvise(copy, size, MADV_COLLAPSE) && !mprotect(copy, size, PROT_READ | PROT_EXEC))
        mremap(copy, size, size, MREMAP_MAYMOVE | MREMAP_FIXED, start);
    munmap(room, size + HUGE_PAGE);
}

static int move_code_of(struct dl_phdr_info *library, size_t _size, void *_data) {
    if (!strstr(library->dlpi_name, "librustc_driver")) return 0;
    for (int n = 0; n < library->dlpi_phnum; n++) {
        const ElfW(Phdr) *segment = &library->dlpi_phdr[n];
        if (segment->p_type != PT_LOAD || segment->p_flags != (PF_R | PF_X)) continue;
        char *code = (char *)library->dlpi_addr + segment->p_vaddr;
        char *start = round_down(code + HUGE_PAGE - 1), *end = round_down(code + segment->p_filesz);
        if (start < end) move_to_huge_pages(start, end - start);
    }
    return 0;
}

static void move_code_to_huge_pages(void) {
    dl_iterate_phdr(move_code_of, NULL);
}
