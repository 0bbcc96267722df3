/* Properties of the marker, on random problems under random settings. The student in these tests
 * works a table with arithmetic of their own, and writes it as a file would hold it. */
#include "files/answer_file.h"
#include "report/answer_form.h"
#include "report/run_export.h"
#include "tutor/fit.h"
#include "tutor/reference.h"

enum { PROBLEMS = 1200, LONGEST = 40 };

static int problem_count(void) {
    return g_test_thorough() ? 40 * PROBLEMS : PROBLEMS;
}

static const char *one_of(GRand *random, const char *const *words) {
    return words[g_rand_int_range(random, 0, (int)g_strv_length((char **)words))];
}

#define ONE_OF(random, ...) one_of(random, (const char *const[]){__VA_ARGS__, NULL})

static Dataset *draw_data(GRand *random) {
    const size_t count = g_rand_int_range(random, 2, 6),
                 dimensions = g_rand_int_range(random, 1, 5);
    double *x = dataset_allocate(count, dimensions);
    int8_t *y = g_new(int8_t, count);
    const double unit = g_rand_int_range(random, 0, 4) ? 1 : 10;
    for (size_t i = 0; i < count * dimensions; i++)
        x[i] = g_rand_int_range(random, -3, 5) / unit;
    for (size_t i = 0; i < count; i++)
        y[i] = g_rand_boolean(random) ? 1 : -1;
    Dataset *data = dataset_from_doubles(count, dimensions, x, y);
    data->zero_one = g_rand_int_range(random, 0, 4) == 0;
    return data;
}

static char *draw_list(GRand *random, size_t length, bool points) {
    GString *text = g_string_new(NULL);
    for (size_t i = length; i > 0; i--)
        g_string_append_printf(text, "%d,", points ? (int)i : g_rand_int_range(random, -2, 3));
    return g_string_free(
        g_string_append(g_string_truncate(text, text->len - 1), points ? ",2" : ""), FALSE);
}

/* With `free_picks`, the settings leave the picks to the student. */
static Problem *draw_problem(GRand *random, bool free_picks) {
    g_autoptr(Dataset) data = draw_data(random);
    g_autofree char *w0 = draw_list(random, data->dimensions, false);
    g_autofree char *list = draw_list(random, data->count, true);
    const char *texts[SETTING_COUNT];
    texts[SETTING_FORM] = ONE_OF(random, "primal", "dual");
    texts[SETTING_ETA] = ONE_OF(random, "1", "0.5", "0.1", "1/3", "3", "0.004");
    texts[SETTING_W0] = ONE_OF(random, "0", "0", w0);
    texts[SETTING_B0] = ONE_OF(random, "0", "0", "-1.5");
    texts[SETTING_BIAS] = ONE_OF(random, "learned", "learned", "fixed");
    texts[SETTING_ZERO] = ONE_OF(random, "mistake", "positive", "negative");
    texts[SETTING_STEP] = ONE_OF(random, "label", "error");
    texts[SETTING_ORDER] = ONE_OF(random, "cyclic", "restart", "shuffle", "reshuffle", "random",
                                  list, free_picks ? "cyclic" : "batch");
    texts[SETTING_EPOCHS] = free_picks ? "" : ONE_OF(random, "", "", "", "1", "3");
    texts[SETTING_UPDATES] = free_picks ? "" : ONE_OF(random, "", "", "", "2", "9");
    texts[SETTING_KEEP] = free_picks ? "" : ONE_OF(random, "last", "last", "pocket", "average");
    texts[SETTING_KERNEL] = ONE_OF(random, "linear", "linear", "linear", "linear", "poly", "rbf");
    texts[SETTING_DEGREE] = ONE_OF(random, "2", "3");
    texts[SETTING_COEF0] = ONE_OF(random, "1", "0");
    texts[SETTING_GAMMA] = ONE_OF(random, "1", "0.3");
    texts[SETTING_ARITHMETIC] = ONE_OF(random, "", "", "", "float");
    texts[SETTING_SEED] = ONE_OF(random, "1", "2", "77");
    g_auto(Settings) settings = {0};
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        g_assert_true(
            settings_set(&settings, setting, *texts[setting] ? texts[setting] : NULL, NULL));
    Problem *problem = problem_new(data, &settings, NULL);
    return problem ? problem : draw_problem(random, free_picks);
}

/* NULL if the run is too long to work by hand. */
static Outcome *short_outcome(const Problem *problem) {
    g_autoptr(Reference) reference = reference_new(problem, NULL);
    const bool endless =
        problem->rule.order == ORDER_RANDOM || problem->rule.order == ORDER_RESHUFFLE ||
        problem->rule.arithmetic == ARITHMETIC_FLOAT || problem->rule.kernel != KERNEL_LINEAR;
    if (endless ? reference_pick(reference, LONGEST) != SIZE_MAX
                : !reference_ends_by(reference, LONGEST))
        return NULL;
    return outcome_of_run(problem, NULL);
}

static void describe(const Problem *problem, const char *text) {
    for (size_t i = 0; i < problem->data->count; i++) {
        g_autoptr(Vector) x = dataset_point(problem->data, i);
        g_autofree char *point = vector_text(x, NUMBER_EXACT);
        g_printerr("%s,%d; ", point, problem->data->y[i] > 0 ? 1 : -!problem->data->zero_one);
    }
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        if (problem->settings.text[setting])
            g_printerr(" --%s=%s", setting_table[setting].name, problem->settings.text[setting]);
    g_printerr("\n%s\n", text);
}

/* The answer must have `count` findings; if one, then at `step` and with `slip` unless that is
 * SLIP_COUNT. */
static void expect(const Problem *problem, const char *text, bool strict, size_t count, size_t step,
                   Slip slip) {
    g_autoptr(GError) error = NULL;
    g_autoptr(Answer) answer = answer_file_parse("answer", text, problem, NULL, &error);
    g_autoptr(Marking) marking =
        answer ? mark_answer(answer, problem, (MarkOptions){.strict = strict}) : NULL;
    const Finding *first = marking && marking->findings->len ? marking->findings->pdata[0] : NULL;
    if (marking && marking->findings->len == count &&
        mark_is_right(answer, problem, (MarkOptions){.strict = strict}) == (count == 0) &&
        (!first || (first->step == step && first->repeats->len == 0 &&
                    (slip == SLIP_COUNT || slips_hold(first->slips, slip)))))
        return;
    describe(problem, text);
    g_printerr("%s; strict %d; wanted %zu at step %zu (%s), got %u at step %zu (%x)\n\n",
               error ? error->message : "read", strict, count, step,
               slip < SLIP_COUNT ? slip_name(slip) : "any", marking ? marking->findings->len : 0,
               first ? first->step : 0, first ? first->slips : 0);
    g_test_fail();
}

static char *csv_of(const Outcome *outcome, Detail detail) {
    GString *text = g_string_new(NULL);
    run_export_csv(&(Stream){text, NULL}, outcome, detail, NULL);
    return g_string_free(text, FALSE);
}

static gboolean round_match(const GMatchInfo *match, GString *out, G_GNUC_UNUSED void *context) {
    g_autofree char *text = g_match_info_fetch(match, 0);
    NUMBER(value);
    g_assert_true(number_parse(value, text, NULL));
    g_string_append_printf(out, "%.2f", number_to_double(value));
    return FALSE;
}

static void test_own_output(void) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GRegex) fraction =
        g_regex_new("-?[0-9]+([./][0-9]+(e[-+]?[0-9]+)?|e[-+]?[0-9]+)", 0, 0, NULL);
    int marked = 0;
    for (int i = 0; i < problem_count(); i++) {
        g_autoptr(Problem) problem = draw_problem(random, false);
        g_autoptr(Outcome) outcome = short_outcome(problem);
        marked += outcome != NULL;
        for (int way = 0; outcome && way <= DETAIL_VISITS + 1; way++) {
            g_autofree char *text =
                way <= DETAIL_VISITS ? csv_of(outcome, way) : answer_form_yaml(problem, outcome);
            g_autofree char *rounded =
                g_regex_replace_eval(fraction, text, -1, 0, 0, round_match, NULL, NULL);
            expect(problem, text, i % 2, 0, 0, 0);
            expect(problem, rounded, i % 2, 0, 0, 0);
        }
    }
    g_assert_cmpint(marked, >, PROBLEMS / 2);
}

typedef struct {
    const Problem *problem;
    GRand *random;
    bool strict;
    Reference *order;
    int64_t place;
    Model *model;
    GString *table;
    size_t rows;
} Student;

static int sign_at(const Student *student, size_t point) {
    NUMBER(score);
    model_score_point(score, student->model, student->problem, point);
    return mpq_sgn(score);
}

static bool is_wrong(const Student *student, size_t point) {
    return problem_is_mistake(student->problem, point, sign_at(student, point));
}

/* The next point that is misclassified, or with `wrong` false that is not; SIZE_MAX if none is. */
static size_t pick(Student *student, bool wrong) {
    const int64_t length = reference_epoch_length(student->order);
    if (!student->strict)
        student->place = g_rand_int_range(student->random, 0, (int)length);
    for (int64_t tries = 0; tries < 2 * length; tries++) {
        const size_t point = reference_point_at(student->order, student->place++);
        const int64_t epochs = student->problem->rule.epochs;
        if (epochs != RULE_NO_LIMIT && student->place > epochs * length)
            break;
        if (is_wrong(student, point) == wrong)
            return point;
    }
    return SIZE_MAX;
}

/* The update as this slip makes it; SLIP_COUNT makes it right. */
static void update(Student *student, size_t point, Slip slip) {
    const Problem *problem = student->problem;
    const size_t used = slip == SLIP_WRONG_POINT ? (point + 1) % problem->data->count : point;
    const int y = (int)problem->data->y[point];
    const long both = slip == SLIP_WRONG_DIRECTION ? -1 : slip == SLIP_DOUBLED_STEP ? 2 : 1;
    const long bias = slip == SLIP_BIAS_FORGOTTEN     ? 0
                      : slip == SLIP_BIAS_SIGN        ? -1
                      : slip == SLIP_BIAS_PER_FEATURE ? (long)problem->data->dimensions
                                                      : both;
    Model *model = student->model;
    if (slip == SLIP_COUNT || slip <= SLIP_NEEDLESS_UPDATE) {
        model_update(model, problem, point);
        return;
    }
    NUMBER(step);
    NUMBER(factor);
    mpq_set_ui(step, 1, 1);
    if (slip != SLIP_ETA_FORGOTTEN)
        mpq_set(step, problem->step);
    mpq_set_si(factor, slip == SLIP_ALPHA_SIGNED ? y : both, 1);
    number_add_product(model->alpha->at[used], factor, step);
    mpq_set_si(factor, problem->rule.bias == BIAS_LEARNED ? bias * y : 0, 1);
    number_add_product(model->b, factor, step);
    if (problem->rule.form == FORM_DUAL) {
        student->model = model_from_alpha(problem, model->alpha);
        mpq_set(student->model->b, model->b);
        model_free(model);
        return;
    }
    g_autoptr(Vector) x = dataset_point(problem->data, used);
    mpq_set_si(factor, both * y, 1);
    mpq_mul(factor, factor, step);
    vector_add_scaled(model->w, factor, x);
}

static char *values_of(const Model *model, const Problem *problem) {
    const Vector *vector = problem->rule.form == FORM_DUAL ? model->alpha : model->w;
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i <= vector->length; i++)
        number_append(g_string_append_c(text, ','), i < vector->length ? vector->at[i] : model->b,
                      problem->style);
    return g_string_free(text, FALSE);
}

/* Whether they differ by more than a float's last digits. */
static bool differ(const char *a, const char *b) {
    g_autoptr(Vector) left = vector_parse(a + 1, NULL);
    g_autoptr(Vector) right = vector_parse(b + 1, NULL);
    for (size_t i = 0; i < left->length; i++)
        if (ABS(mpq_get_d(left->at[i]) - mpq_get_d(right->at[i])) > 1e-6)
            return true;
    return false;
}

/* Updates and writes the row. SLIP_ARITHMETIC is a miscopied cell. False if a slip did not show. */
static bool work_row(Student *student, size_t point, Slip slip) {
    const Problem *problem = student->problem;
    g_autofree char *before = values_of(student->model, problem);
    g_autoptr(Model) right = model_copy(student->model);
    model_update(right, problem, point);
    update(student, point, slip == SLIP_ARITHMETIC ? SLIP_COUNT : slip);
    g_autoptr(Model) shown = model_copy(student->model);
    Vector *vector = problem->rule.form == FORM_DUAL ? shown->alpha : shown->w;
    const size_t cell = g_rand_int_range(student->random, 0, (int)vector->length + 1);
    mpq_ptr miscopied = cell < vector->length ? vector->at[cell] : shown->b;
    if (slip == SLIP_ARITHMETIC)
        mpz_addmul_ui(mpq_numref(miscopied), mpq_denref(miscopied), 7);
    g_autofree char *written = values_of(shown, problem);
    g_autofree char *wanted = values_of(right, problem);
    g_string_append_printf(student->table, "%zu,%zu%s\n", ++student->rows, point + 1, written);
    const int64_t length = reference_epoch_length(student->order);
    if (problem->rule.order == ORDER_RESTART)
        student->place = (student->place + length - 1) / length * length;
    /* A row that changes nothing is a visit, and a slip within rounding cannot be seen. */
    const bool tiny = mpq_cmp_ui(problem->step, 1, 100) < 0;
    return slip == SLIP_COUNT || (!tiny && differ(written, before) &&
                                  (slip <= SLIP_NEEDLESS_UPDATE || differ(written, wanted)));
}

/* Chooses the point of the row with the slip. SIZE_MAX if the slip cannot be made there. */
static size_t pick_with(Student *student, Slip slip) {
    const size_t point = pick(student, slip != SLIP_NEEDLESS_UPDATE);
    if (point == SIZE_MAX || slip > SLIP_MISSED_UPDATE)
        return point;
    const size_t next = pick(student, true);
    const bool fits = (sign_at(student, point) == 0) == (slip == SLIP_ZERO_IS_CORRECT);
    return student->strict && fits && next != point ? next : SIZE_MAX;
}

/* Works the table, with the slip in row `step` unless that is 0. False if it cannot be done. */
static bool work(Student *student, Slip slip, size_t step) {
    const int64_t limit = student->problem->rule.updates;
    while (student->rows < LONGEST && (int64_t)student->rows != limit) {
        const bool slips = student->rows + 1 == step;
        const size_t point = slips ? pick_with(student, slip) : pick(student, true);
        if (point == SIZE_MAX)
            return student->rows >= MAX(step, 1);
        if (slips && slip == SLIP_STOPPED_EARLY)
            return student->rows > 0 && sign_at(student, point) != 0;
        if (!work_row(student, point, slips ? slip : SLIP_COUNT))
            return false;
    }
    return (int64_t)student->rows == limit && student->rows >= step;
}

/* The table, or NULL. */
static char *student_table(const Problem *problem, GRand *random, bool strict, Slip slip,
                           size_t step) {
    g_autoptr(Reference) order = reference_new(problem, NULL);
    g_autoptr(Vector) zeros = vector_new(problem->data->count);
    g_autofree char *headings = answer_form_headings(problem);
    g_autoptr(GString) table = g_string_append_c(g_string_new(headings), '\n');
    Student student = {
        problem, random, strict, order, .model = model_from_alpha(problem, zeros), .table = table};
    const bool done = work(&student, slip, step);
    model_free(student.model);
    return done ? g_strdup(table->str) : NULL;
}

/* In floats, two ways to sum one score may break a tie differently. */
static bool has_one_path(const Problem *problem) {
    return problem->rule.arithmetic == ARITHMETIC_EXACT ||
           (problem->rule.form == FORM_PRIMAL && problem->data->dimensions < 4);
}

static void test_any_legal_order(void) {
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    int marked = 0;
    for (int i = 0; i < problem_count(); i++) {
        g_autoptr(Problem) problem = draw_problem(random, true);
        g_autofree char *table = student_table(problem, random, false, SLIP_COUNT, 0);
        if (table) {
            expect(problem, table, false, 0, 0, 0);
            marked++;
        }
    }
    g_assert_cmpint(marked, >, PROBLEMS / 3);
}

static void test_one_slip(void) {
    static const Slip slips[] = {SLIP_ZERO_IS_CORRECT, SLIP_MISSED_UPDATE,    SLIP_STOPPED_EARLY,
                                 SLIP_NEEDLESS_UPDATE, SLIP_WRONG_DIRECTION,  SLIP_BIAS_FORGOTTEN,
                                 SLIP_BIAS_SIGN,       SLIP_BIAS_PER_FEATURE, SLIP_ETA_FORGOTTEN,
                                 SLIP_DOUBLED_STEP,    SLIP_WRONG_POINT,      SLIP_ALPHA_SIGNED,
                                 SLIP_ARITHMETIC};
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    int marked[SLIP_COUNT] = {0};
    for (int i = 0; i < 8 * problem_count(); i++) {
        g_autoptr(Problem) problem = draw_problem(random, i % 2);
        const Order order = problem->rule.order;
        const bool strict =
            mark_is_strict(problem, (MarkOptions){.strict = g_rand_boolean(random)});
        const Slip slip = slips[i % G_N_ELEMENTS(slips)];
        const size_t step = g_rand_int_range(random, 1, 5);
        if (order == ORDER_BATCH || (strict && order == ORDER_RANDOM) || !has_one_path(problem))
            continue;
        g_autofree char *table = student_table(problem, random, strict, slip, step);
        g_autofree char *whole = student_table(problem, random, strict, SLIP_COUNT, 0);
        if (!table || (slip == SLIP_STOPPED_EARLY && !whole))
            continue;
        expect(problem, table, strict, 1, slip == SLIP_STOPPED_EARLY ? 0 : step,
               slip == SLIP_ARITHMETIC ? SLIP_COUNT : slip);
        marked[slip]++;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(slips); i++)
        g_assert_cmpint(marked[slips[i]], >, 5);
}

/* In the run's own table, which reaches the settings that the student above does not work. */
static void test_miscopied_cell(void) {
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    for (int i = 0; i < problem_count(); i++) {
        g_autoptr(Problem) problem = draw_problem(random, false);
        g_autoptr(Outcome) outcome = short_outcome(problem);
        if (!outcome || outcome->ending.end.updates == 0)
            continue;
        g_autofree char *text = csv_of(outcome, i % 2 ? DETAIL_VISITS : DETAIL_UPDATES);
        g_auto(GStrv) lines = g_strsplit(g_strchomp(text), "\n", -1);
        const int step = g_rand_int_range(random, 1, (int)g_strv_length(lines));
        g_auto(GStrv) cells = g_strsplit(lines[step], ",", -1);
        const int cell = g_rand_int_range(random, 2, (int)g_strv_length(cells));
        g_free(cells[cell]);
        cells[cell] = g_strdup("987");
        g_free(lines[step]);
        lines[step] = g_strjoinv(",", cells);
        g_autofree char *changed = g_strjoinv("\n", lines);
        expect(problem, changed, i / 2 % 2, 1, step, SLIP_COUNT);
    }
}

static void test_another_rule_fits(void) {
    static const struct {
        Setting setting;
        const char *text;
    } changes[] = {{SETTING_ZERO, "positive"}, {SETTING_ZERO, "mistake"}, {SETTING_STEP, "error"},
                   {SETTING_BIAS, "fixed"},    {SETTING_BIAS, "learned"}, {SETTING_ETA, "0.25"},
                   {SETTING_ORDER, "restart"}, {SETTING_ORDER, "batch"}};
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    const MarkOptions strict = {.strict = true};
    int fitted = 0;
    for (int i = 0; i < problem_count(); i++) {
        g_autoptr(Problem) problem = draw_problem(random, false);
        const size_t change = i % G_N_ELEMENTS(changes);
        g_autoptr(Problem) other =
            problem_with(problem, changes[change].setting, changes[change].text, NULL);
        g_autoptr(Outcome) outcome = short_outcome(other);
        g_autofree char *text =
            outcome ? csv_of(outcome, i / 8 % 2 ? DETAIL_VISITS : DETAIL_UPDATES) : NULL;
        g_autoptr(Answer) answer =
            text ? answer_file_parse("answer", text, problem, NULL, NULL) : NULL;
        if (!answer || mark_is_right(answer, problem, strict))
            continue;
        g_autoptr(Fit) fit = fit_find(answer, problem, strict);
        g_autofree char *options = fit ? fit_text(fit, "", "=") : NULL;
        fitted++;
        if (!fit || strchr(options, ' ')) {
            g_printerr("wanted %s, got %s\n", changes[change].text, fit ? options : "nothing");
            describe(problem, text);
            g_test_fail();
        }
    }
    g_assert_cmpint(fitted, >, PROBLEMS / 10);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/mark/own-output", test_own_output);
    g_test_add_func("/mark/any-legal-order", test_any_legal_order);
    g_test_add_func("/mark/one-slip", test_one_slip);
    g_test_add_func("/mark/miscopied-cell", test_miscopied_cell);
    g_test_add_func("/mark/another-rule-fits", test_another_rule_fits);
    return g_test_run();
}
