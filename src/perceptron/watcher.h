/* How a long call reports its progress and learns that it should stop. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    /* Called every few milliseconds on the caller's thread; `total` is 0 when it is not known.
     * False cancels the call. */
    bool (*report)(void *context, int64_t done, int64_t total);
    void *context;
} Watcher;

/* A NULL watcher never cancels. */
static inline bool watcher_allows(const Watcher *watcher, int64_t done, int64_t total) {
    return !watcher || watcher->report(watcher->context, done, total);
}
