/* Changing a data set's points, which gives a new data set. The caller frees what is returned. */
#pragma once

#include "perceptron/dataset.h"

/* Drops `removed` points at `at`, and puts the points of `added` there unless it is NULL. */
Dataset *edit_splice(const Dataset *data, size_t at, size_t removed, const Dataset *added);

/* The same with the one point x. */
Dataset *edit_put(const Dataset *data, size_t at, size_t removed, const Vector *x, int label);
