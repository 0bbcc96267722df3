#include "report/csv_row.h"

#include "report/digits.h"
#include "text/text.h"

#include <csv.h>
#include <string.h>

/* Each cell is followed by a comma, and the row's last becomes the line end. */

void csv_row_text(GString *csv, const char *text) {
    g_autofree char *printable = text_printable(text);
    char first = printable[strspn(printable, " \n")];
    g_autofree char *cell = g_strconcat(first && strchr("=+-@", first) ? "'" : "", printable, NULL);
    size_t length = strlen(cell), end = csv->len;
    if (strpbrk(cell, ",;\"\n")) {
        g_string_set_size(csv, end + csv_write(NULL, 0, cell, length));
        csv_write(csv->str + end, csv->len - end, cell, length);
    } else {
        g_string_append(csv, cell);
    }
    g_string_append_c(csv, ',');
}

void csv_row_whole(GString *csv, int64_t whole) {
    digits_append(csv, whole, 0);
    g_string_append_c(csv, ',');
}

void csv_row_number(GString *csv, const mpq_t number, NumberStyle style) {
    number_append(csv, number, style);
    g_string_append_c(csv, ',');
}

void csv_row_alpha(GString *csv, const Model *model, const Problem *problem, NumberStyle style) {
    NUMBER(alpha);
    for (size_t point = 0; point < model->count; point++) {
        if (model_uses(model, point)) {
            model_alpha(alpha, model, problem, point);
            csv_row_number(csv, alpha, style);
        } else {
            csv_row_whole(csv, 0);
        }
    }
}

void csv_row_end(GString *csv) {
    csv->str[csv->len - 1] = '\n';
}
