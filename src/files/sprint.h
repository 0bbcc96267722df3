/* Reads a run of cells like -0.123456 straight into a data set's values. Most of a large file is
 * such runs; any other row is left to the general reader, which gives the same values. */
#pragma once

#include <stddef.h>

enum { SPRINT_PLACES = 8 };

typedef struct {
    size_t first, count; /* the columns of the run; a count of 0 for none */
    double *values;      /* where it goes */
    unsigned places;     /* the most after the decimal mark, up to SPRINT_PLACES */
    double divisor;      /* each value is the number times 10^SPRINT_PLACES, over this */
} Sprint;

/* Returns where the last cell ends, or NULL if the text is not such a run. It reads nothing from
 * `limit` on. */
const char *sprint_read(const Sprint *sprint, const char *text, const char *limit, char separator,
                        char mark);
