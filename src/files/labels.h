/* The rule that turns labels, as people write them, into +1 and -1. */
#pragma once

#include "perceptron/dataset.h"

/* Sets y, zero_one and class_names of `data` from one text for each of its points. On an error,
 * which has no place, `*culprit` is the point at fault. */
bool labels_assign(Dataset *data, const char *const *texts, size_t *culprit, GError **error);
