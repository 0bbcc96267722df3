#include "machine/memory.h"

#include "machine/cpu.h"

#include <stdint.h>
#include <string.h>
#include <sys/mman.h>

enum { ITEMS = 64 };

static void *in_huge_pages(void *memory, G_GNUC_UNUSED size_t size) {
#ifdef MADV_HUGEPAGE
    const size_t lead = -(uintptr_t)memory % MEMORY_HUGE_PAGE;
    if (size >= lead + MEMORY_HUGE_PAGE)
        madvise((char *)memory + lead, (size - lead) / MEMORY_HUGE_PAGE * MEMORY_HUGE_PAGE,
                MADV_HUGEPAGE);
#endif
    return memory;
}

void *memory_new(size_t count, size_t size) {
    return in_huge_pages(g_malloc_n(count, size), count * size);
}

void *memory_new_aligned(size_t count, size_t size) {
    const size_t room = MAX((count + ITEMS - 1) / ITEMS, 1) * ITEMS;
    return memset(in_huge_pages(g_aligned_alloc(room, size, CPU_LINE), room * size), 0,
                  room * size);
}
