#include "files/answer_sheets.h"

#include "files/answer_cell.h"
#include "perceptron/run.h"
#include "text/language.h"

#include <string.h>

typedef struct {
    Answer *answer;
    const Problem *problem;
    const Sheet *sheet;
    Column *columns;
    Reading *reading;
    const char **above; /* by column, the latest text that is no ditto */
    size_t *culprit;
    size_t end_cell; /* that declared the end; or SIZE_MAX */
    bool has[ROLE_COUNT], has_blanks;
} Reader;

/* One row as it is read, before it is known to be the start, a step or the end. */
typedef struct {
    GArray *points, *entries, *earlier; /* `earlier` are the weights before its visit */
    const char *step;
    size_t row, point_cell;
    bool has_blanks;
} Line;

static void line_clear(Line *line) {
    g_clear_pointer(&line->points, g_array_unref);
    g_array_unref(line->entries);
    g_array_unref(line->earlier);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Line, line_clear)

static bool step_is(const char *text, const char *const *words) {
    g_autofree char *plain = entry_plain(text, false);
    return g_strv_contains(words, plain);
}

bool answer_step_is_start(const char *text) {
    static const char *const words[] = {"0",       "0.0",  "start", "init",
                                        "initial", "初始", "初值",  NULL};
    return step_is(text, words);
}

static bool step_is_last(const char *text) {
    static const char *const words[] = {"end", "final", "result", "结束", "最终", "结果", NULL};
    return step_is(text, words);
}

static void claim(Reader *reader, size_t cell) {
    if (reader->answer->readings->len == 1)
        g_array_append_val(reader->answer->claims, cell);
}

static bool read_cell(Reader *reader, Line *line, size_t row, size_t at, GError **error) {
    const Column column = reader->columns[at];
    const size_t cell = *reader->culprit = sheet_cell(reader->sheet, row, at);
    const char *text = answer_text(reader->answer, cell);
    if (reader->above[at] && answer_cell_is_ditto(text))
        text = reader->above[at];
    if (column.role == ROLE_STEP) {
        line->step = text;
        return true;
    }
    const bool dash_counts = column.role == ROLE_POINT && *text && !strpbrk(text, "_?");
    if (!dash_counts && answer_cell_is_blank(text)) {
        line->has_blanks |= column.role >= ROLE_ALPHA;
        return true;
    }
    reader->above[at] = text;
    claim(reader, cell);
    const bool earlier = column.role >= ROLE_ALPHA && (column.before || reader->reading->before);
    const CellReader into = {reader->problem,
                             reader->answer,
                             reader->reading->bias_first,
                             earlier ? line->earlier : line->entries,
                             cell,
                             reader->reading->rows->len + 1};
    if (column.role != ROLE_POINT)
        return answer_cell_read(&into, column, text, error);
    g_autoptr(GArray) points = NULL;
    if (!answer_cell_read_point(&into, text, &points, error))
        return false;
    if (points && line->points)
        return FAIL(error, _("two columns name the point; keep one of them"));
    line->point_cell = cell;
    line->points = points ? g_steal_pointer(&points) : line->points;
    return true;
}

/* With `steps`, the entries keep their step; else they are outside the table. */
static void move_entries(GArray *to, const GArray *from, bool steps) {
    for (size_t i = 0; i < from->len; i++)
        entries_add_copy(to, entries_at(from, i))->step *= steps;
}

static bool shows_start(const Reader *reader, const GArray *entries) {
    g_autoptr(Model) start = model_start(reader->problem);
    return entries_match_model(entries, start, reader->problem);
}

static bool is_start(const Reader *reader, const Line *line) {
    const Reading *reading = reader->reading;
    const bool names_none = line->points && line->points->len == 0;
    if (reading->rows->len > 0 || reading->start->len > 0 ||
        (entries_find(line->entries, FIELD_POINT) && !names_none) ||
        entries_find(line->entries, FIELD_OUTPUT))
        return false;
    if (*line->step)
        return answer_step_is_start(line->step);
    if (reader->has[ROLE_POINT] || reader->has[ROLE_COORDINATE])
        return reader->sheet->rows > 2;
    return shows_start(reader, line->entries) && shows_start(reader, line->earlier);
}

static void add_start(Reader *reader, const Line *line) {
    move_entries(reader->reading->start, line->earlier, false);
    move_entries(reader->reading->start, line->entries, false);
    /* A dash in its point column claims nothing. */
    GArray *claims = reader->answer->claims;
    for (size_t i = claims->len; line->points && i-- > 0;)
        if (g_array_index(claims, size_t, i) == line->point_cell)
            g_array_remove_index(claims, i);
}

static bool add_line(Reader *reader, Line *line, GError **error) {
    Reading *reading = reader->reading;
    if (is_start(reader, line)) {
        add_start(reader, line);
        return true;
    }
    const bool ends = (line->points && line->points->len == 0) || step_is_last(line->step);
    if (!ends && reader->end_cell != SIZE_MAX) {
        *reader->culprit = reader->end_cell;
        return FAIL(error,
                    _("this row declares the end, but more steps follow; points count from 1"));
    }
    *reader->culprit = line->point_cell;
    if (!line->points && !answer_names_a_point(line->entries, reader->problem))
        return FAIL(error, _("no point has the coordinates in this row"));
    const size_t count = reading->rows->len;
    move_entries(count ? reading_row(reading, count - 1)->entries : reading->start, line->earlier,
                 true);
    g_array_index(reader->answer->steps, size_t, line->row) = count + 1;
    if (ends) {
        reader->end_cell = line->point_cell;
        move_entries(reading->ending, line->entries, true);
        return true;
    }
    reader->has_blanks |= line->has_blanks;
    move_entries(reading_add_row(reading, g_steal_pointer(&line->points))->entries, line->entries,
                 true);
    return true;
}

static bool read_sheet(Reader *reader, GArray *finals, GError **error) {
    g_autofree const char **above = g_new0(const char *, reader->sheet->columns + 1);
    reader->above = above;
    reader->end_cell = SIZE_MAX;
    for (size_t row = 1; row < reader->sheet->rows; row++) {
        g_auto(Line) line = {.entries = entries_new(),
                             .earlier = entries_new(),
                             .step = "",
                             .row = row,
                             .point_cell = sheet_cell(reader->sheet, row, 0)};
        for (size_t at = 0; at < reader->sheet->columns; at++)
            if (!read_cell(reader, &line, row, at, error))
                return false;
        if (finals) {
            move_entries(finals, line.earlier, false);
            move_entries(finals, line.entries, false);
        } else if (line.entries->len + line.earlier->len > 0 && !add_line(reader, &line, error)) {
            return false;
        }
    }
    return true;
}

static bool add_reading(Reader *steps, Reader *finals, Reading way, GError **error) {
    Reading *reading = steps->reading = finals->reading = answer_add_reading(steps->answer);
    reading->bias_first = way.bias_first;
    if (!read_sheet(finals, reading->finals, error))
        return false;
    reading->visits = way.visits;
    reading->before = way.before;
    return read_sheet(steps, NULL, error);
}

static bool same_weights(const GArray *a, const GArray *b) {
    size_t compared = 0;
    for (size_t i = 0, k = 0; i < a->len; i++) {
        const Entry *entry = entries_at(a, i);
        if (!field_is_model(entry->field))
            continue;
        while (k < b->len && !field_is_model(entries_at(b, k)->field))
            k++;
        if (k == b->len || !mpq_equal(entry->value, entries_at(b, k++)->value))
            return false;
        compared++;
    }
    return compared > 0;
}

/* Whether some row leaves the weights as they were, as only a visit does. */
static bool has_still_row(const Reader *reader, const Reading *reading) {
    for (size_t i = 0; i < reading->rows->len; i++) {
        const GArray *entries = reading_row(reading, i)->entries;
        if (i > 0 ? same_weights(entries, reading_row(reading, i - 1)->entries)
                  : same_weights(entries, entries) && shows_start(reader, entries))
            return true;
    }
    return false;
}

static bool has_sum_row(const Reading *reading) {
    for (size_t i = 0; i < reading->rows->len; i++)
        if (reading_row(reading, i)->points && reading_row(reading, i)->points->len > 1)
            return true;
    return false;
}

static bool add_readings(Reader *steps, Reader *finals, GError **error) {
    if (!add_reading(steps, finals, (Reading){0}, error))
        return false;
    const bool *has = steps->has;
    const bool weights = has[ROLE_ALPHA] || has[ROLE_W] || has[ROLE_B] || has[ROLE_THRESHOLD];
    const bool verdicts = has[ROLE_OUTPUT] || has[ROLE_ERROR];
    const bool still = has_still_row(steps, steps->reading);
    const bool batch = steps->problem->rule.order == ORDER_BATCH || has_sum_row(steps->reading);
    const bool visits = steps->reading->visits = verdicts || (still && !batch);
    const bool may_visit = visits || (has[ROLE_SCORE] && !weights) || (batch && still);
    const bool may_precede =
        weights && (verdicts || (still && steps->reading->rows->len > 1)) && !steps->answer->paired;
    for (int way = 1; way < 8; way++) {
        const Reading other = {
            .before = way & 1, .visits = visits || way & 2, .bias_first = way & 4};
        if ((!other.before || may_precede) && (!(way & 2) || (may_visit && !visits)) &&
            (!other.bias_first || steps->answer->augmented) &&
            !add_reading(steps, finals, other, error))
            return false;
    }
    return true;
}

static void note_fields(Answer *answer, const GArray *entries, bool *minus, bool *zero) {
    for (size_t i = 0; i < entries->len; i++) {
        const Entry *entry = entries_at(entries, i);
        answer->written[entry->field] = true;
        *minus |= (entry->field == FIELD_TARGET || entry->field == FIELD_OUTPUT) &&
                  mpq_sgn(entry->value) < 0;
        *zero |= entry->field == FIELD_TARGET && mpq_sgn(entry->value) == 0;
    }
}

/* The negative class is 0 or -1 as the table itself has it, else as the data does. */
static void survey(Answer *answer, const Problem *problem) {
    const Reading *reading = answer->readings->pdata[0];
    const GArray *const parts[] = {answer->gram, reading->start, reading->ending, reading->finals};
    bool minus = false, zero = false;
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        note_fields(answer, parts[i], &minus, &zero);
    for (size_t i = 0; i < reading->rows->len; i++)
        note_fields(answer, reading_row(reading, i)->entries, &minus, &zero);
    answer->negative_class = minus || !(zero || problem->data->zero_one) ? -1 : 0;
}

/* The numbers of the steps are not marked, but a gap may be a lost row. */
static void note_numbering(const Reader *reader) {
    const Sheet *sheet = reader->sheet;
    for (size_t at = 0; at < sheet->columns; at++) {
        gint64 last = -1, number = 0;
        for (size_t row = 1; row < sheet->rows && reader->columns[at].role == ROLE_STEP; row++) {
            const char *text = answer_text(reader->answer, sheet_cell(sheet, row, at));
            if (!g_ascii_string_to_signed(text, 10, 0, G_MAXINT32, &number, NULL))
                continue;
            if (last >= 0 && number != last + 1) {
                answer_note(reader->answer,
                            _("Your step %lld comes after your step %lld. The rows were marked in "
                              "the order in which they stand."),
                            (long long)number, (long long)last);
                return;
            }
            last = number;
        }
    }
}

static bool read_gram(Answer *answer, size_t *culprit, GError **error) {
    const Sheet *sheet = &answer->sheets[SHEET_GRAM];
    for (size_t row = 1; row < sheet->rows; row++)
        for (size_t column = 1; column < sheet->columns; column++) {
            const size_t cell = *culprit = sheet_cell(sheet, row, column);
            const Entry place = {
                .field = FIELD_GRAM, .index = row - 1, .column = column - 1, .cell = cell};
            if (!answer_cell_is_blank(answer_text(answer, cell)) &&
                !answer_cell_number(answer->gram, place, answer_text(answer, cell), error))
                return false;
        }
    return true;
}

static bool open_reader(Reader *reader, SheetKind kind, GError **error) {
    reader->sheet = &reader->answer->sheets[kind];
    reader->columns = answer_columns(reader->answer, kind, reader->problem, reader->culprit, error);
    for (size_t at = 0; reader->columns && at < reader->sheet->columns; at++) {
        reader->has[reader->columns[at].role] = true;
        reader->answer->paired |= reader->columns[at].before;
    }
    return reader->columns;
}

static void reader_clear(Reader *reader) {
    g_free(reader->columns);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reader, reader_clear)

static bool needs_no_update(const Problem *problem) {
    g_autoptr(Run) run = run_new(problem);
    return !run_next_update(run);
}

bool answer_interpret(Answer *answer, const Problem *problem, size_t *culprit, GError **error) {
    g_auto(Reader) steps = {.answer = answer, .problem = problem, .culprit = culprit};
    g_auto(Reader) finals = steps;
    g_array_set_size(answer->steps, answer->sheets[SHEET_STEPS].rows);
    if (!open_reader(&steps, SHEET_STEPS, error) || !open_reader(&finals, SHEET_FINALS, error) ||
        !read_gram(answer, culprit, error) || !add_readings(&steps, &finals, error))
        return false;
    survey(answer, problem);
    note_numbering(&steps);
    if (steps.has_blanks)
        answer_note(answer, "%s", _("Blank cells were not marked."));
    const Reading *reading = answer->readings->pdata[0];
    Sheet *table = &answer->sheets[SHEET_STEPS];
    const bool has_rows = reading->rows->len + reading->start->len + reading->ending->len > 0;
    /* Headings alone are the whole answer to a problem that is solved from the start. */
    answer->has_table = has_rows || (table->rows == 1 && needs_no_update(problem));
    *culprit = SIZE_MAX;
    return answer->has_table || answer->gram->len > 0 || reading->finals->len > 0 ||
           FAIL(error, _("there is nothing to check; 'ptutor check SOURCE --template' prints a "
                         "blank answer to fill in"));
}
