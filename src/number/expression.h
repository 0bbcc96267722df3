/* Reads numbers as students type them: in lists and brackets, under names, and as arithmetic, as in
 * "w = (2, 2) - (1, 1) = (1, 1), b = 2*4+1-6". */
#pragma once

#include "number/number.h"

typedef struct {
    char *name;         /* what stood before the '='; or NULL */
    GPtrArray *numbers; /* texts: as they were written, so that rounding shows, or as worked out */
} Term;

/* An array of Term, which the caller frees. In a `list`, "2 -1" is two numbers, and "2 - 1" or
 * "2-1" one. Text that is no number is passed on, unless it is reckoned with. */
GArray *expression_read(const char *text, bool list, GError **error);
