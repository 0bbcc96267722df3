/* Puts the numbers in a table's cells into a data set's values, and finds what they need. */
#pragma once

#include "files/rows.h"
#include "number/vector.h"

/* One for each thread. Values go to `exact` if it is not NULL, else to `doubles`. */
typedef struct {
    double *doubles;
    Vector *exact;
    CellStyle style;
    bool long_numbers;   /* one needs over 15 digits */
    bool beyond_doubles; /* one is a fraction, or too large or small: read again, with `exact` */
} Store;

bool store_slowly(Store *store, size_t index, const Cell *cell, GError **error);

/* The error has no place. */
static inline bool store_cell(Store *store, size_t index, const Cell *cell, GError **error) {
    return G_LIKELY(!store->exact &&
                    decimal_to_double_quickly(&cell->number, &store->doubles[index])) ||
           store_slowly(store, index, cell, error);
}

/* Sets values that have not been stored yet to 0. */
void store_zeros(Store *store, size_t index, size_t count);

/* Moves values toward the start. */
void store_move(Store *store, size_t to, size_t from, size_t count);
