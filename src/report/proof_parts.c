#include "report/proof_parts.h"

#include "text/language.h"

enum { ROUNDED_WIDTH = 8, TABLE_FEATURES = 3, TABLE_WHOLE_LIMIT = 10000 };

char *proof_short_text(const mpq_t number) {
    char *text = number_text(number, NUMBER_EXACT);
    if (strlen(text) <= PROOF_DIGITS)
        return text;
    g_free(text);
    return number_text_within(number, NUMBER_EXACT, ROUNDED_WIDTH);
}

char *proof_equals(const mpq_t number) {
    g_autofree char *text = proof_short_text(number);
    if (g_str_has_prefix(text, "≈"))
        return g_strconcat("≈ ", text + strlen("≈"), NULL);
    return g_strconcat("= ", text, NULL);
}

bool proof_is_short(const Vector *numbers) {
    for (size_t i = 0; i < numbers->length; i++) {
        g_autofree char *text = number_text(numbers->at[i], NUMBER_EXACT);
        if (strlen(text) > PROOF_DIGITS)
            return false;
    }
    return true;
}

static bool has_short_points(const Dataset *data) {
    bool fits = data->whole && data->dimensions <= TABLE_FEATURES && data->unit < TABLE_WHOLE_LIMIT;
    for (size_t j = 0; fits && j < data->dimensions; j++)
        fits = data->extent[j] < TABLE_WHOLE_LIMIT;
    return fits;
}

Table *proof_table(Document *document, const Dataset *data) {
    Table *table = document_table(document, 1);
    table_row(table);
    table_text(table, "%s", _("point"));
    if (has_short_points(data))
        table_math(table, "x");
    table_math(table, "y");
    return table;
}

void proof_table_point(Table *table, const Dataset *data, size_t point) {
    table_row(table);
    table_math(table, "x%zu", point + 1);
    if (has_short_points(data)) {
        g_autoptr(Vector) x = dataset_point(data, point);
        g_autofree char *text = vector_text(x, NUMBER_EXACT);
        table_math(table, "%s", text);
    }
    table_math(table, "%+d", data->y[point]);
}

void proof_table_number(Table *table, const mpq_t number) {
    g_autofree char *text = proof_short_text(number);
    table_math(table, "%s", text);
}
