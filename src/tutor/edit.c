#include "tutor/edit.h"

#include <string.h>

Dataset *edit_splice(const Dataset *data, size_t at, size_t removed, const Dataset *added) {
    const size_t end = at + (added ? added->count : 0), count = data->count - removed + end - at;
    const size_t dimensions = (added ? added : data)->dimensions;
    Vector *values = vector_new(count * dimensions);
    int8_t *labels = g_new(int8_t, count + 1);
    for (size_t i = 0; i < count; i++) {
        const bool is_new = added && i >= at && i < end;
        const Dataset *from = is_new ? added : data;
        const size_t point = is_new ? i - at : i < at ? i : i - end + at + removed;
        labels[i] = from->y[point];
        for (size_t j = 0; j < dimensions; j++)
            dataset_value(values->at[i * dimensions + j], from, point, j);
    }
    Dataset *edited = dataset_from_exact(count, dimensions, values, labels);
    edited->floats = data->floats;
    edited->rounded = data->rounded;
    edited->zero_one = data->zero_one;
    edited->lone_one = data->lone_one && !memchr(labels, -1, count);
    if (dimensions == data->dimensions)
        edited->feature_names = g_strdupv(data->feature_names);
    for (int side = 0; side < 2; side++)
        edited->class_names[side] = g_strdup(data->class_names[side]);
    return edited;
}

Dataset *edit_put(const Dataset *data, size_t at, size_t removed, const Vector *x, int label) {
    g_autoptr(Dataset) point =
        dataset_from_exact(1, x->length, vector_copy(x), g_memdup2(&(int8_t){(int8_t)label}, 1));
    return edit_splice(data, at, removed, point);
}
