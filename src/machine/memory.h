/* Memory for long arrays. */
#pragma once

#include <stddef.h>

enum { MEMORY_HUGE_PAGE = 2 << 20 };

/* As g_malloc_n, in huge pages where it can, which spare a fault for every 4 KiB. */
void *memory_new(size_t count, size_t size);

/* Zeros, aligned for any vector, in room for a whole number of 64 items. Free them with
 * g_aligned_free. */
void *memory_new_aligned(size_t count, size_t size);
