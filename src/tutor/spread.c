#include "tutor/spread.h"

#include "text/language.h"

/* A blank parts numbers, but not after a sign or beside a fraction's bar. */
static char **split_numbers(const char *text) {
    g_autoptr(GRegex) number =
        g_regex_new("([+-]\\s*)?[^][(),;\\s/]+(\\s*/\\s*[^][(),;\\s]*)*", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_autoptr(GStrvBuilder) numbers = g_strv_builder_new();
    for (g_regex_match(number, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *found = g_match_info_fetch(match, 0);
        g_auto(GStrv) words = g_strsplit(found, " ", -1);
        g_autofree char *joined = g_strjoinv("", words);
        g_strv_builder_add(numbers, joined);
    }
    return g_strv_builder_end(numbers);
}

char **spread_numbers(const Question *question, size_t field, const char *text, GError **error) {
    g_auto(GStrv) numbers = split_numbers(text);
    const size_t count = g_strv_length(numbers), fields = question->field_count;
    const size_t size = question->problem->data->count;
    const bool matrix = question->kind == ASK_GRAM && count == size * size;
    if (fields == 1 || count < 2)
        return NULL;
    const size_t first = count == fields ? 0 : field;
    if (!matrix && first + count > fields) {
        ERROR_SET(error, _("that is %zu numbers, and there are %zu fields"), count, fields);
        return NULL;
    }
    g_auto(GStrv) texts = g_new0(char *, fields + 1);
    for (size_t k = 0; k < fields; k++) {
        const size_t row = question->fields[k].row, column = question->fields[k].column;
        if (matrix && !g_str_equal(numbers[row * size + column], numbers[column * size + row])) {
            ERROR_SET(error, _("G is symmetric, but your %s differs from its twin"),
                      question->fields[k].label);
            return NULL;
        }
        texts[k] = g_strdup(matrix                            ? numbers[row * size + column]
                            : k >= first && k < first + count ? numbers[k - first]
                                                              : "");
    }
    return g_steal_pointer(&texts);
}
