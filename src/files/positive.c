#include "files/positive.h"

#include "files/labels.h"
#include "text/language.h"

static bool names_class(const char *label, const char *name) {
    const CellStyle style = {.mark = '.'};
    g_autofree char *typed = labels_key(label, style), *written = labels_key(name, style);
    return g_str_equal(typed, written);
}

bool positive_choose(Dataset **data, const char *label, GError **error) {
    char *const *names = (*data)->class_names;
    const char *negative = dataset_negative_name(*data);
    const char *positive = names[1] ? names[1] : "+1";
    if (!label || names_class(label, positive))
        return true;
    if (!names_class(label, negative))
        return FAIL(error, _("no point has the label '%s'; --positive takes '%s' or '%s'"), label,
                    positive, negative);
    Dataset *flipped = dataset_flipped(*data);
    /* With their old labels as names, the classes of a test file are swapped too. */
    for (size_t side = 0; side < 2; side++)
        if (!flipped->class_names[side])
            flipped->class_names[side] = g_strdup(side ? negative : positive);
    dataset_unref(*data);
    *data = flipped;
    return true;
}
