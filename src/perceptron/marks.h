/* Finds all of a scorer's mistakes at once, as one bit a point. */
#pragma once

#include "perceptron/scorer.h"

enum { MARKS_WORD = 64 };

/* Fills `scorer->marks` from the first point on and counts them, until there are `enough`. Sums
 * must be up to date. */
CPU_DECLARE(size_t, marks_take, Scorer *scorer, size_t enough);
#define marks_take CPU_CHOOSE(marks_take)

/* As scorer_find_mistake, from marks that are complete. */
CPU_DECLARE(size_t, marks_find, const uint64_t *marks, const uint32_t *order, size_t from,
            size_t to);
#define marks_find CPU_CHOOSE(marks_find)
