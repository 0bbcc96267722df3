/* Looks a typed name up, and finds the nearest right one when it is mistyped. */
#pragma once

#include <glib.h>

/* The index of `word` in the NULL-terminated `names`, or -1. */
int spelling_find(const char *word, const char *const *names);

/* The name that `word` is likely a slip for, or NULL. */
const char *spelling_nearest(const char *word, const char *const *names);

/* Ends an error message: "did you mean 'x'?", else a list of the names. The caller frees it. */
char *spelling_advice(const char *word, const char *const *names);
