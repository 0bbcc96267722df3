/* Memory for arrays that may be long, in huge pages if so, which spare a fault for every 4 KiB.
 * Free it with g_free, which on POSIX systems takes aligned memory too. */
#pragma once

#include <stddef.h>

enum { MEMORY_HUGE_PAGE = 2 << 20 };

void *memory_new(size_t count, size_t size);

/* Zeros, aligned for any vector, in room for a whole number of 64 items. */
void *memory_new_aligned(size_t count, size_t size);
