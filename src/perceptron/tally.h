/* The sum Σ times·y·(x, 1) over some points, in whole numbers: the exact record from which w and b
 * are recovered. A tally is a Vector that the caller frees. */
#pragma once

#include "perceptron/problem.h"

Vector *tally_new(const Problem *problem);

void tally_add(Vector *tally, const Problem *problem, size_t point, const mpz_t times);

/* Sets w (NULL with a kernel) and b to their start plus `unit` times the tally. */
void tally_weights(Vector *w, mpq_t b, const Vector *tally, const Problem *problem,
                   const mpq_t unit);
