#include "files/catalogue.h"
#include "files/lesson_file.h"
#include "sample.h"
#include "scratch_files.h"

#include <sys/stat.h>
#include <unistd.h>

static Lesson *load(const char *path) {
    g_autoptr(GError) error = NULL;
    Lesson *lesson = lesson_file_read(path, NULL, NULL, &error);
    g_assert_no_error(error);
    return lesson;
}

/* Returns the text that was saved, after checking that it loads and that all it says is true. */
static char *save(const char *name, const Problem *problem, const Lesson *origin) {
    g_autofree char *path = scratch_path(name);
    g_autoptr(GError) error = NULL;
    lesson_file_save(path, problem->data, &problem->settings, origin, &error);
    g_assert_no_error(error);
    g_autoptr(Lesson) saved = load(path);
    g_auto(GStrv) faults = lesson_verify(saved, NULL);
    g_assert_cmpstr(faults[0], ==, NULL);
    g_assert_cmpuint(saved->page_count, ==, origin ? origin->page_count : 0);
    for (size_t i = 0; origin && i < saved->page_count; i++)
        g_assert_cmpstr(saved->pages[i].say, ==, origin->pages[i].say);
    return scratch_read(path);
}

static void test_tidy(void) {
    g_autoptr(Problem) problem = sample_problem("3,1/3,1; -0.25,1,-1", "eta=1/2 order=2,1");
    ASSERT_TEXT(save("a.yaml", problem, NULL), "format: 1\n"
                                               "points:\n"
                                               "  - {x: [3, 1/3], y: +1}\n"
                                               "  - {x: [-0.25, 1], y: -1}\n"
                                               "rule: {eta: 1/2, order: [2, 1]}\n");
}

/* Both change the run, and neither is a setting. */
static void test_labels_and_floats(void) {
    g_autoptr(Problem) problem = sample_problem("1,1; 2,-1", "");
    problem->data->zero_one = problem->data->floats = true;
    g_autofree char *text = save("a.yaml", problem, NULL);
    assert_holds(text, "{x: [2], y: 0}\nrule: {arithmetic: float}\n");
}

static void test_keeps_what_is_true(void) {
    g_autofree char *path = source_path("tests/fixtures/lesson-format-1.yaml");
    g_autoptr(Lesson) origin = load(path);
    g_autoptr(Problem) same = lesson_problem(origin, NULL, NULL, NULL);
    g_autofree char *text = save("same.yaml", same, origin);
    static const char *const kept[] = {"# Frozen:",    "  # The worked step", "zh: 所有的键",
                                       "strict: true", "point: x3",           "updates: 7"};
    for (size_t i = 0; i < G_N_ELEMENTS(kept); i++)
        assert_holds(text, kept[i]);

    g_autoptr(Problem) fewer = sample_problem("1,0,1; -1,0,-1", "form=dual");
    g_autofree char *less = save("fewer.yaml", fewer, origin);
    assert_holds(less, "zh: 请填写 G。");
    assert_holds(less, "ask: gram");
    static const char *const dropped[] = {"expect", "point:", "ask: update", "[2, 3, 1]"};
    for (size_t i = 0; i < G_N_ELEMENTS(dropped); i++)
        g_assert_null(strstr(less, dropped[i]));

    g_autoptr(Problem) primal = sample_problem(SAMPLE_TEXTBOOK, "");
    g_autofree char *plain = save("primal.yaml", primal, origin);
    g_assert_null(strstr(plain, "ask: gram"));
}

/* Every lesson of the course, edited into problems that clash with its pages in different ways. */
static void test_always_loads(void) {
    static const char *const edits[][2] = {
        {"1,1", "arithmetic=exact"},
        {"1,2,3,1; 0,1,0,-1", "w0=1,0,2 order=2,1"},
        {SAMPLE_XOR, "kernel=rbf epochs=2"},
        {SAMPLE_TEXTBOOK, "order=random"},
    };
    for (const char *const *name = catalogue_names; *name; name++) {
        g_autofree char *file = g_strdup_printf("lessons/%s.yaml", *name);
        g_autofree char *path = source_path(file);
        g_autoptr(Lesson) origin = load(path);
        for (size_t i = 0; i < G_N_ELEMENTS(edits); i++) {
            g_autofree char *settings = g_strconcat(edits[i][1], " updates=600", NULL);
            g_autoptr(Problem) problem = sample_problem(edits[i][0], settings);
            g_free(save("a.yaml", problem, origin));
        }
    }
}

static void test_through_link(void) {
    g_autofree char *real = scratch_write("elsewhere/real.yaml", "old");
    g_autofree char *link = scratch_path("link.yaml");
    g_assert_cmpint(symlink("elsewhere/real.yaml", link), ==, 0);
    g_assert_cmpint(chmod(real, 0640), ==, 0);
    g_autoptr(Problem) problem = sample_problem(SAMPLE_TEXTBOOK, "");
    g_autofree char *text = save("link.yaml", problem, NULL);
    ASSERT_TEXT(scratch_read(real), text);
    struct stat status;
    g_assert_cmpint(stat(real, &status), ==, 0);
    g_assert_cmpint(status.st_mode & 0777, ==, 0640);
}

static void test_failure(void) {
    g_autoptr(Problem) problem = sample_problem(SAMPLE_TEXTBOOK, "");
    g_autofree char *file = scratch_write("file", "old");
    g_autofree char *inside = g_build_filename(file, "a.yaml", NULL);
    const char *const paths[] = {inside, g_get_user_state_dir()};
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_false(lesson_file_save(paths[i], problem->data, &problem->settings, NULL, &error));
        assert_holds(error->message, "cannot be saved");
    }
    ASSERT_TEXT(scratch_read(file), "old");
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    scratch_add_test("/save/tidy", test_tidy);
    scratch_add_test("/save/labels-and-floats", test_labels_and_floats);
    scratch_add_test("/save/keeps-what-is-true", test_keeps_what_is_true);
    scratch_add_test("/save/always-loads", test_always_loads);
    scratch_add_test("/save/through-link", test_through_link);
    scratch_add_test("/save/failure", test_failure);
    return g_test_run();
}
