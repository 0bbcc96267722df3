/* ptutor generate */
#include "cli/command.h"

#include "cli/output.h"
#include "report/csv_row.h"
#include "report/digits.h"

#include <math.h>

/* The power of ten that turns each stored value into its digits, or 0 if there is none. */
static int64_t digit_scale(const Dataset *data, int places) {
    double scale = pow(10, places) / data->unit;
    return data->whole && places <= DIGITS_PLACE_LIMIT && scale == floor(scale) ? (int64_t)scale : 0;
}

Status command_generate(const Request *request, GError **error) {
    Generator generator = generator_default();
    int64_t seed = 0;
    if (!request_generator(request, &generator, error) ||
        !number_parse_whole(&seed, settings_get(&request->settings, SETTING_SEED), 0, INT64_MAX, error))
        return STATUS_ERROR;
    g_autoptr(Dataset) data = generator_draw(&generator, seed);
    g_autoptr(GString) csv = g_string_new(NULL);
    for (size_t feature = 0; feature < data->dimensions; feature++)
        g_string_append_printf(csv, "x%zu,", feature + 1);
    g_string_append(csv, "label\n");
    NUMBER(value);
    for (size_t point = 0; point < data->count; point++) {
        for (size_t feature = 0; feature < data->dimensions; feature++) {
            dataset_value(value, data, point, feature);
            csv_row_number(csv, value, NUMBER_EXACT);
        }
        csv_row_whole(csv, data->y[point]);
        csv_row_end(csv);
        output_when_full(csv);
    }
    output_flush(csv);
    return STATUS_DONE;
}
