#include "tutor/edit.h"

#include "text/language.h"
#include "text/text.h"

#include <string.h>

Dataset *edit_splice(const Dataset *data, size_t at, size_t removed, const Vector *x, int label) {
    const size_t added = x != NULL, count = data->count - removed + added;
    const size_t dimensions = x ? x->length : data->dimensions;
    Vector *values = vector_new(count * dimensions);
    int8_t *labels = g_new(int8_t, count + 1);
    for (size_t i = 0; i < count; i++) {
        const bool is_new = x && i == at;
        const size_t old = i < at ? i : i + removed - added;
        labels[i] = (int8_t)(is_new ? label : data->y[old]);
        for (size_t j = 0; j < dimensions; j++)
            if (is_new)
                mpq_set(values->at[i * dimensions + j], x->at[j]);
            else
                dataset_value(values->at[i * dimensions + j], data, old, j);
    }
    Dataset *edited = dataset_from_exact(count, dimensions, values, labels);
    edited->floats = data->floats;
    edited->rounded = data->rounded;
    edited->zero_one = data->zero_one;
    if (dimensions == data->dimensions)
        edited->feature_names = g_strdupv(data->feature_names);
    for (int side = 0; side < 2; side++)
        edited->class_names[side] = g_strdup(data->class_names[side]);
    return edited;
}

static Dataset *insert_one(const Dataset *data, size_t at, size_t removed, const char *text,
                           GError **error) {
    g_autoptr(GRegex) separators = g_regex_new("([][(),:\\s]|[xy]\\d*\\s*=)+", 0, 0, NULL);
    g_autofree char *spaced = g_regex_replace_literal(separators, text, -1, 0, " ", 0, NULL);
    char *last = strrchr(g_strstrip(spaced), ' ');
    const char *const labels[] = {"+1", "1", "+", "-1", "-", "0", NULL};
    const bool labelled = last && g_strv_contains(labels, last + 1);
    if (labelled)
        *last++ = '\0';
    g_autoptr(Vector) x = vector_parse(spaced, error);
    if (!x)
        return NULL;
    const bool fits = data->count == removed || x->length == data->dimensions;
    if (!labelled || !fits) {
        if (data->count == removed || (!labelled && fits))
            ERROR_SET(error, _("end the point with its label, +1 or -1"));
        else
            ERROR_SET(error, _("a point needs its coordinates (%zu here) and then its label"),
                      data->dimensions);
        return NULL;
    }
    Dataset *edited = edit_splice(data, at, removed, x, *last == '+' || *last == '1' ? 1 : -1);
    if (*last == '0' || *last == '-')
        edited->zero_one = *last == '0';
    return edited;
}

Dataset *edit_insert_typed(const Dataset *data, size_t at, size_t removed, const char *text,
                           GError **error) {
    g_autofree char *plain = text_from_typed(text);
    g_auto(GStrv) points = g_strsplit(plain, ";", -1);
    Dataset *edited = dataset_ref(data);
    for (char **point = points; edited && *point; point++) {
        if (!*g_strstrip(*point))
            continue;
        g_autoptr(Dataset) before = edited;
        edited = insert_one(before, at++, removed, *point, error);
        removed = 0;
    }
    return edited;
}

char *edit_point_text(const Dataset *data, size_t point) {
    g_autoptr(Vector) x = dataset_point(data, point);
    g_autofree char *coordinates = vector_text(x, NUMBER_EXACT);
    return g_strdup_printf("%s, %s", coordinates,
                           data->y[point] > 0 ? "+1"
                           : data->zero_one   ? "0"
                                              : "-1");
}
