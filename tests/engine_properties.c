/* The fast loop against plain GMP arithmetic, on seeded data built to give ties and near-ties and
 * to cross 2^53. */
#include "sample.h"

#include "perceptron/classify.h"
#include "perceptron/history.h"

enum { ROUNDS = 1500, MOST_VISITS = 150 };

#define ONE_OF(random, ...)                                                                        \
    ((const char *const[]){__VA_ARGS__})[g_rand_int_range(                                         \
        random, 0, G_N_ELEMENTS(((const char *const[]){__VA_ARGS__})))]

/* Small whole numbers, each times a scale and plus a speck. */
static Dataset *random_data(GRand *random) {
    NUMBER(scale);
    NUMBER(speck);
    NUMBER(factor);
    number_parse(scale,
                 ONE_OF(random, "1", "1", "1", "0.1", "1/3", "94906267", "1e15", "3002399751580331",
                        "1e-30", "1e30", "1e200", "1e-200"),
                 NULL);
    number_parse(speck, ONE_OF(random, "0", "0", "0", "1", "1e-15", "1e-40"), NULL);
    const size_t count = g_rand_int_range(random, 1, g_rand_int_range(random, 0, 9) ? 7 : 70);
    const size_t dimensions = g_rand_int_range(random, 1, g_rand_boolean(random) ? 4 : 23);
    Vector *values = vector_new(count * dimensions);
    int8_t *labels = g_new(int8_t, count);
    for (size_t i = 0; i < count; i++)
        labels[i] = g_rand_boolean(random) ? 1 : -1;
    for (size_t i = 0; i < values->length; i++) {
        mpq_set_si(factor, g_rand_int_range(random, -2, 3), 1);
        mpq_mul(values->at[i], factor, scale);
        mpq_set_si(factor, g_rand_int_range(random, -1, 2), 1);
        number_add_product(values->at[i], factor, speck);
    }
    if (g_rand_int_range(random, 0, 4) > 0)
        return dataset_from_exact(count, dimensions, values, labels);
    double *doubles = dataset_allocate(count, dimensions);
    for (size_t i = 0; i < values->length; i++)
        doubles[i] = number_to_double(values->at[i]);
    vector_free(values);
    return dataset_from_doubles(count, dimensions, doubles, labels);
}

static Problem *random_problem(GRand *random, const char *more) {
    g_autoptr(Dataset) data = random_data(random);
    const char *eta = ONE_OF(random, "1", "0.1", "1/3");
    const char *start = ONE_OF(random, "0", "0", "-0.3", "1/7");
    const char *bias = ONE_OF(random, "learned", "learned", "fixed");
    const char *zero = ONE_OF(random, "mistake", "positive", "negative");
    g_autofree char *settings =
        g_strdup_printf("eta=%s b0=%s bias=%s zero=%s seed=%d %s", eta, start, bias, zero,
                        g_rand_int_range(random, 0, 999), more);
    return sample_problem_of(data, settings);
}

static bool plain_mistake(const Model *model, const Problem *problem, size_t point) {
    NUMBER(score);
    model_score_point(score, model, problem, point);
    return problem_is_mistake(problem, point, mpq_sgn(score));
}

static size_t plain_errors(const Model *model, const Problem *problem) {
    size_t errors = 0;
    for (size_t i = 0; i < problem->data->count; i++)
        errors += plain_mistake(model, problem, i);
    return errors;
}

static void assert_same(const Model *a, const Model *b, const Problem *problem) {
    g_assert_true(mpq_equal(a->b, b->b));
    g_assert_true(!a->w || vector_equal(a->w, b->w));
    NUMBER(one);
    NUMBER(other);
    for (size_t i = 0; i < problem->data->count; i++) {
        model_alpha(one, a, problem, i);
        model_alpha(other, b, problem, i);
        g_assert_true(mpq_equal(one, other));
    }
}

/* Follows the run's visits with a plain model, which must agree on every one. */
static void compare_with_plain(const Problem *problem) {
    g_autoptr(Run) run = run_new(problem);
    g_autoptr(Model) plain = model_start(problem);
    g_autoptr(Model) pocket = model_copy(plain);
    const bool few = problem->data->count < 8;
    size_t least = plain_errors(plain, problem);
    for (int64_t updates = 0; run_clock(run).visits < MOST_VISITS && run_next_visit(run);) {
        bool mistake;
        const size_t point = run_visited(run, &mistake);
        g_assert_cmpint(mistake, ==, plain_mistake(plain, problem, point));
        if (run_clock(run).updates == updates)
            continue;
        updates++;
        size_t count;
        const uint32_t *points = run_updated(run, &count);
        for (size_t k = 0; k < count; k++)
            model_update(plain, problem, points[k]);
        if (few && plain_errors(plain, problem) < least) {
            least = plain_errors(plain, problem);
            model_free(pocket);
            pocket = model_copy(plain);
        }
    }
    if (run_status(run) == RUN_OVERFLOW)
        return;
    g_autoptr(Model) model = run_model(run);
    g_autoptr(Model) kept = run_kept(run);
    assert_same(model, plain, problem);
    if (few && problem->rule.keep == KEEP_POCKET)
        assert_same(kept, pocket, problem);
    const size_t errors = plain_errors(plain, problem);
    g_assert_cmpuint(run_errors(run), ==, errors);
    g_assert_cmpuint(classify_confusion(model, problem, problem->data).errors, ==, errors);
    g_assert_true(run_status(run) != RUN_CONVERGED || errors == 0);
}

static void test_fast_equals_plain(void) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < ROUNDS; round++) {
        const char *order =
            ONE_OF(random, "cyclic", "restart", "shuffle", "reshuffle", "random", "batch");
        const char *kind =
            ONE_OF(random, "", "", "", "arithmetic=float", "kernel=poly",
                   "kernel=poly degree=3 coef0=1/2", "kernel=rbf", "arithmetic=float form=dual");
        g_autofree char *more =
            g_strdup_printf("order=%s keep=%s %s", order, round % 2 ? "last" : "pocket", kind);
        g_autoptr(Problem) problem = random_problem(random, more);
        if (problem->data->count < 8 || problem->rule.form == FORM_PRIMAL)
            compare_with_plain(problem);
    }
}

static void test_primal_equals_dual(void) {
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    NUMBER(by_w);
    NUMBER(by_alpha);
    for (int round = 0; round < ROUNDS / 10; round++) {
        g_autoptr(Problem) primal = random_problem(random, "updates=20 degree=1 coef0=0");
        g_autoptr(Problem) dual = problem_with(primal, SETTING_KERNEL, "poly", NULL);
        g_autoptr(Run) one = run_new(primal);
        g_autoptr(Run) other = run_new(dual);
        while (run_next_update(one)) {
            g_assert_true(run_next_update(other));
            g_assert_cmpint(run_clock(one).visits, ==, run_clock(other).visits);
            run_score(by_w, one, 0);
            run_score(by_alpha, other, 0);
            g_assert_true(mpq_equal(by_w, by_alpha));
        }
    }
}

/* The first epoch whose start repeats, found with the table of states that the engine avoids. */
static int64_t first_repeat(const Problem *problem) {
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(Run) run = run_new(problem);
    g_autoptr(Vector) scores = vector_new(problem->data->count);
    for (int64_t epoch = 0; epoch < 60 && run_status(run) == RUN_GOING;) {
        for (size_t i = 0; i < scores->length; i++)
            run_score(scores->at[i], run, i);
        if (!g_hash_table_add(seen, vector_text(scores, NUMBER_EXACT)))
            return epoch;
        run_advance(run, (Clock){INT64_MAX, INT64_MAX, ++epoch});
    }
    return -1;
}

static void test_cycles(void) {
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    int cycles = 0;
    for (int round = 0; round < ROUNDS / 3; round++) {
        g_autoptr(Problem) problem = random_problem(
            random, ONE_OF(random, "", "order=restart", "order=batch", "kernel=poly degree=1"));
        const int64_t repeat = problem->data->count < 8 ? first_repeat(problem) : -1;
        if (repeat < 0)
            continue;
        cycles++;
        g_autoptr(History) history = history_new(problem, NULL);
        const Run *run = history_seek(history, (Clock){INT64_MAX, INT64_MAX, repeat + 1}, NULL);
        g_assert_cmpint(run_clock(run).epochs, ==, repeat);
        g_assert_cmpint(history_ending(history).status, ==, RUN_CYCLE);
    }
    g_assert_cmpint(cycles, >, 30);
}

static void test_back_undoes_forward(void) {
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    static const char *const rules[] = {"order=reshuffle keep=average", "order=random keep=pocket",
                                        "order=batch", "order=restart"};
    for (size_t i = 0; i < G_N_ELEMENTS(rules); i++) {
        g_autofree char *settings = g_strdup_printf("updates=300000 %s", rules[i]);
        g_autoptr(Problem) problem = sample_problem("1000,1; 999,-1; 1001,1; 1002,-1", settings);
        g_autoptr(History) history = history_new(problem, NULL);
        for (int jump = 0; jump < 8; jump++) {
            const Clock goal = {INT64_MAX, g_rand_int_range(random, 0, 310000), INT64_MAX};
            g_autoptr(Run) straight = run_new(problem);
            run_advance(straight, goal);
            Run *sought = history_seek(history, goal, NULL);
            g_autoptr(Model) expected = run_kept(straight);
            g_autoptr(Model) found = run_kept(sought);
            assert_same(found, expected, problem);
            g_assert_cmpint(run_clock(sought).visits, ==, run_clock(straight).visits);
        }
    }
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/properties/fast-equals-plain", test_fast_equals_plain);
    g_test_add_func("/properties/primal-equals-dual", test_primal_equals_dual);
    g_test_add_func("/properties/cycles", test_cycles);
    g_test_add_func("/properties/back-undoes-forward", test_back_undoes_forward);
    return g_test_run();
}
