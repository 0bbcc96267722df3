/* The option `positive` for points that were typed, on the command line or in a lesson. */
#pragma once

#include "perceptron/dataset.h"

/* Swaps the classes of `*data`, which it replaces, if `label` names the negative one. A NULL label
 * changes nothing. */
bool positive_choose(Dataset **data, const char *label, GError **error);
