/* Points typed on the command line. */
#include "files/data.h"

#include "files/labels.h"
#include "text/language.h"
#include "text/text.h"

/* Brackets become blanks. With no semicolon to part the points, an opening bracket starts one. */
static char **split_points(const char *text) {
    g_autofree char *plain = text_from_typed(text);
    g_autoptr(GString) spaced = g_string_new(plain);
    g_string_replace(spaced, "【", "[", 0);
    g_string_replace(spaced, "】", "]", 0);
    char opening = strpbrk(spaced->str, ";\n") ? ' ' : ';';
    g_strdelimit(g_strdelimit(spaced->str, "([{", opening), ")]}:\t\r", ' ');
    return g_strsplit_set(spaced->str, ";\n", -1);
}

/* The items of one point. Two commas in a row leave an empty item between them. */
static GPtrArray *split_items(const char *point) {
    GPtrArray *items = g_ptr_array_new_with_free_func(g_free);
    for (const char *at = point + strspn(point, " "); *at;) {
        size_t length = strcspn(at, ", ");
        g_ptr_array_add(items, g_strndup(at, length));
        at += length + strspn(at + length, " ");
        at += *at == ',';
        at += strspn(at, " ");
    }
    return items;
}

static bool read_point(Vector *values, size_t point, size_t dimensions, const GPtrArray *items,
                       GError **error) {
    if (items->len < 2)
        return FAIL(error, _("write its coordinates and then its label, as in '3,3,+1; 1,1,-1'"));
    if (items->len != dimensions + 1)
        return FAIL(error, _("it has %u entries, but point 1 has %zu; part points with ';'"),
                    items->len, dimensions + 1);
    for (size_t feature = 0; feature < dimensions; feature++)
        if (!number_parse(values->at[point * dimensions + feature], items->pdata[feature], error))
            return false;
    return true;
}

static Dataset *blame_point(size_t point, GError **error) {
    g_prefix_error(error, _("point %zu: "), point + 1);
    return NULL;
}

Dataset *data_parse_points(const char *text, GError **error) {
    g_auto(GStrv) pieces = split_points(text);
    g_autoptr(GPtrArray) points = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    for (char **piece = pieces; *piece; piece++)
        if ((*piece)[strspn(*piece, " ,")] != '\0')
            g_ptr_array_add(points, split_items(*piece));
    if (points->len == 0) {
        ERROR_SET(error, _("there are no points; write them as in '3,3,+1; 1,1,-1'"));
        return NULL;
    }
    size_t count = points->len, dimensions = ((GPtrArray *)points->pdata[0])->len - 1, room = 0;
    for (size_t point = 0; point < count; point++)
        room += ((GPtrArray *)points->pdata[point])->len - 1;
    g_autoptr(Vector) values = vector_new(room);
    g_autofree const char **labels = g_new(const char *, count);
    for (size_t point = 0; point < count; point++) {
        const GPtrArray *items = points->pdata[point];
        if (!read_point(values, point, dimensions, items, error))
            return blame_point(point, error);
        labels[point] = items->pdata[dimensions];
    }
    g_autoptr(Dataset) data =
        dataset_from_exact(count, dimensions, g_steal_pointer(&values), g_new0(int8_t, count));
    size_t culprit = 0;
    return labels_assign(data, labels, &culprit, error) ? g_steal_pointer(&data)
                                                        : blame_point(culprit, error);
}
