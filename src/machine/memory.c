#include "machine/memory.h"

#include "machine/cpu.h"

#include <string.h>
#include <sys/mman.h>

enum { ITEMS = 64 };

static size_t round_up(size_t count, size_t unit) {
    return (count + unit - 1) / unit * unit;
}

static void *allocate(size_t bytes, size_t alignment) {
    if (bytes < MEMORY_HUGE_PAGE + MEMORY_HUGE_PAGE / 2)
        return alignment ? g_aligned_alloc(bytes, 1, alignment) : g_malloc(bytes);
    bytes = round_up(bytes, MEMORY_HUGE_PAGE);
    void *memory = g_aligned_alloc(bytes, 1, MEMORY_HUGE_PAGE);
#ifdef MADV_HUGEPAGE
    madvise(memory, bytes, MADV_HUGEPAGE);
#endif
    return memory;
}

void *memory_new(size_t count, size_t size) {
    return allocate(count * size, 0);
}

void *memory_new_aligned(size_t count, size_t size) {
    const size_t bytes = round_up(MAX(count, 1), ITEMS) * size;
    return memset(allocate(bytes, CPU_LINE), 0, bytes);
}
