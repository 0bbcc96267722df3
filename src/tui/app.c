#include "tui/app.h"

#include "files/lesson_file.h"
#include "text/language.h"
#include "text/text.h"
#include "tui/dialog.h"
#include "tui/editor.h"
#include "tui/figure.h"
#include "tui/keys.h"
#include "tui/layout.h"
#include "tui/pages.h"
#include "tui/play.h"
#include "tui/quiz.h"

/* While no key is waiting, the run is explored ahead for at most this long, so that jumps come at
 * once. After that the program sleeps. */
enum { LOOK_AHEAD = 2 * G_USEC_PER_SEC };

void app_say(App *app, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_free(app->message);
    app->message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
}

void app_warn_of_progress(App *app, const GError *error) {
    if (!app->warned)
        app_say(app, _("Your progress is not saved: %s"), error->message);
    app->warned = true;
}

const uint32_t *app_current(const App *app, size_t *count) {
    const uint32_t *point = app->editor ? editor_selection(app) : quiz_point(app);
    *count = point != NULL;
    return point || app->editor ? point : stage_current(app->stage, count);
}

void app_follow(App *app) {
    for (PaneId pane = 0; pane < PANE_COUNT; pane++)
        app->scrolls[pane].manual = false;
    app->scrolls[PANE_WORKING].row = 0;
}

void app_settings(const App *app, Settings *settings) {
    settings_overlay(settings, &app_setup(app)->settings);
    settings_overlay(settings, app->options);
    settings_overlay(settings, &app->changes);
}

Problem *app_make_problem(const App *app, GError **error) {
    g_auto(Settings) settings = {0};
    app_settings(app, &settings);
    if (!app->points)
        return lesson_problem(app->lesson, app_page(app), &settings, error);
    /* Typed points may not fit a w0 or a list of points, or not yet: those wait until they do. */
    static const Setting needs_fit[][2] = {
        {SETTING_W0, SETTING_W0}, {SETTING_ORDER, SETTING_ORDER}, {SETTING_W0, SETTING_ORDER}};
    Problem *problem = problem_new(app->points, &settings, error);
    for (size_t i = 0; !problem && !error && i < G_N_ELEMENTS(needs_fit); i++) {
        g_auto(Settings) fewer = {0};
        settings_overlay(&fewer, &settings);
        settings_set(&fewer, needs_fit[i][0], NULL, NULL);
        settings_set(&fewer, needs_fit[i][1], NULL, NULL);
        problem = problem_new(app->points, &fewer, NULL);
    }
    return problem;
}

bool app_change_setting(App *app, Setting setting, const char *text) {
    g_autoptr(GError) error = NULL;
    g_autoptr(Problem) problem = problem_with(app_problem(app), setting, text, &error);
    if (!problem) {
        app_say(app, "%s", error->message);
        return false;
    }
    settings_set(&app->changes, setting, text, NULL);
    const bool redraws = setting == SETTING_SEED && !app->points && !app_setup(app)->data;
    if (redraws) {
        problem_unref(problem);
        problem = app_make_problem(app, NULL);
    }
    quiz_close(app);
    stage_change_problem(app->stage, problem);
    if (redraws)
        figure_fit_view(app);
    figure_refresh(app);
    return true;
}

void app_pick(App *app, uint32_t point) {
    g_autoptr(GArray) planned = stage_next_points(app->stage);
    if (planned && g_array_index(planned, uint32_t, 0) == point)
        return;
    g_autoptr(GArray) picks = run_first_picks(app_problem(app), (size_t)stage_updates(app->stage));
    g_array_append_val(picks, point);
    settings_set_picks(&app->changes, (const uint32_t *)(void *)picks->data, picks->len);
    g_autoptr(Problem) problem =
        problem_with(app_problem(app), SETTING_PICKS, app->changes.text[SETTING_PICKS], NULL);
    if (problem)
        stage_change_problem(app->stage, problem);
}

static char *suggested_path(const App *app) {
    if (app->path)
        return g_strdup(app->path);
    g_autofree char *package = language_package_folder();
    const char *path = app->lesson->path;
    return g_strdup(path && !g_str_has_prefix(path, package) ? path : "problem.yaml");
}

bool app_save(App *app) {
    if (app_problem(app)->data->count == 0) {
        app_say(app, _("There are no points to save."));
        return false;
    }
    g_autofree char *suggested = suggested_path(app);
    g_autofree char *typed = dialog_ask(app, _("Save as"), suggested);
    if (!typed)
        return false;
    g_autofree char *named = g_strconcat(typed, lesson_file_is_named(typed) ? "" : ".yaml", NULL);
    g_autofree char *path = g_str_has_prefix(named, "~/")
                                ? g_build_filename(g_get_home_dir(), named + 2, NULL)
                                : g_strdup(named);
    g_autofree char *question = g_strdup_printf(_("%s exists. Overwrite it? (y/n)"), path);
    if (g_file_test(path, G_FILE_TEST_EXISTS) && dialog_confirm(app, question) != ANSWER_YES)
        return false;
    /* Pages go with the points only into their own file: elsewhere they would describe others. */
    g_autofree char *whole = g_canonicalize_filename(path, NULL);
    g_autofree char *own =
        app->lesson->path ? g_canonicalize_filename(app->lesson->path, NULL) : NULL;
    const Lesson *origin = g_strcmp0(whole, own) == 0 ? app->lesson : NULL;
    g_autoptr(GError) error = NULL;
    if (!lesson_file_save(path, app_problem(app)->data, &app_problem(app)->settings, origin,
                          &error)) {
        app_say(app, _("Not saved: %s"), error->message);
        return false;
    }
    app_say(app, _("Saved %s."), path);
    g_free(app->path);
    app->path = g_steal_pointer(&path);
    app->unsaved = false;
    return true;
}

bool app_may_discard(App *app) {
    if (!app->unsaved || app_problem(app)->data->count == 0)
        return true;
    const Answer answer = dialog_confirm(app, _("Save your points first? (y/n, Esc stays)"));
    return answer == ANSWER_NO || (answer == ANSWER_YES && app_save(app));
}

static Event next_event(App *app, int64_t *explored) {
    if (app->playing)
        return terminal_wait(play_delay(app));
    const int64_t start = g_get_monotonic_time();
    History *history = app->stage->history;
    if (history_ending(history).status != RUN_GOING)
        return terminal_wait(TERMINAL_FOREVER);
    while (!terminal_has_input() && g_get_monotonic_time() - start < LOOK_AHEAD - *explored)
        if (!history_explore(history))
            return (Event){.key = PRESS_TIMEOUT}; /* the heading can now give the total */
    *explored += g_get_monotonic_time() - start;
    return terminal_wait(TERMINAL_FOREVER);
}

static void handle(App *app, Event event) {
    if (event.key == PRESS_TIMEOUT && app->playing)
        play_tick(app);
    if (event.key == PRESS_TIMEOUT || event.key == PRESS_NOTHING)
        return;
    if (event.key < PRESS_UP)
        event.key = text_narrow(event.key); /* as a Chinese input method types it */
    g_clear_pointer(&app->message, g_free);
    app->stage->stopped = false;
    if (event.key == PRESS_CLOSED)
        app->quit = true;
    else if (!(app->editor && editor_handle(app, event)) && !(app->quiz && quiz_handle(app, event)))
        keys_dispatch(app, event);
    if (app->stage->stopped)
        app_say(app, _("Stopped. The run has been followed as far as update %lld."),
                (long long)history_ending(app->stage->history).end.updates);
}

static void app_clear(App *app) {
    quiz_close(app);
    editor_close(app);
    figure_close(app);
    stage_free(app->stage);
    settings_clear(&app->changes);
    dataset_unref(app->points);
    g_free(app->path);
    g_free(app->unanswered);
    g_free(app->message);
}

bool app_run(App *app, GError **error) {
    const bool opened = pages_begin(app, error);
    int64_t explored = 0;
    for (const Problem *problem = NULL; opened && !app->quit;) {
        if (problem != app_problem(app))
            explored = 0;
        problem = app_problem(app);
        layout_paint(app);
        paint_end();
        /* Saving waits for the disk, so it comes after the page has been drawn. */
        if (app->page_is_new)
            pages_record(app, false);
        else
            handle(app, next_event(app, &explored));
    }
    app_clear(app);
    return opened;
}
