/* The scorer's inner loops, which visit points one after another. */
#pragma once

#include "perceptron/scorer.h"

/* Adds gain·y·x to the weights. */
CPU_DECLARE(void, scan_add, Scorer *scorer, size_t point);
#define scan_add CPU_CHOOSE(scan_add)

/* As scorer_sweep, but it changes only the weights, the bias and the counts. */
CPU_DECLARE(void, scan_sweep, Scorer *scorer, Sweep *sweep);
#define scan_sweep CPU_CHOOSE(scan_sweep)
