/* Changing a data set's points, which gives a new data set. The caller frees what is returned. */
#pragma once

#include "perceptron/dataset.h"

/* Drops `removed` points at `at`, and puts the point x there unless it is NULL. */
Dataset *edit_splice(const Dataset *data, size_t at, size_t removed, const Vector *x, int label);

/* The same with typed points, such as "3, 3, +1; 1, 1, -1". A label is +1 or +, or -1, - or 0. */
Dataset *edit_insert_typed(const Dataset *data, size_t at, size_t removed, const char *text,
                           GError **error);

/* A point as it would be typed. */
char *edit_point_text(const Dataset *data, size_t point);
