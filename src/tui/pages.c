#include "tui/pages.h"

#include "text/language.h"
#include "tui/editor.h"
#include "tui/figure.h"
#include "tui/layout.h"
#include "tui/play.h"
#include "tui/quiz.h"
#include "tutor/exercise.h"

#include <string.h>

void pages_record(App *app, bool done) {
    app->page_is_new = false;
    g_autoptr(GError) error = NULL;
    if (app->lesson->id && app->lesson->page_count > 0 &&
        !progress_record_page(app->progress, app->lesson->id, app->page, done, &error))
        app_warn_of_progress(app, error);
}

/* Where the options leave them open, a drill varies the form and the rate, since some slips show
 * only in the dual form or with a step other than 1. */
static void vary_drill(App *app, const int64_t *made, uint64_t seed) {
    g_autoptr(GRand) random = g_rand_new_with_seed((guint32)seed);
    char *const *given = app->options->text;
    const bool dual_slips = made[SLIP_ALPHA_SIGNED] + made[SLIP_LABELS_DROPPED] +
                                made[SLIP_GRAM_WITH_LABELS] + made[SLIP_GRAM_AUGMENTED] +
                                made[SLIP_GRAM_OF_FEATURES] >
                            0;
    if (app->problems == 0)
        return;
    if (!given[SETTING_FORM] && !given[SETTING_W0] &&
        g_rand_double(random) < (dual_slips ? 0.7 : 0.4))
        settings_set(&app->changes, SETTING_FORM, "dual", NULL);
    if (!given[SETTING_ETA] && g_rand_double(random) < (made[SLIP_ETA_FORGOTTEN] ? 0.6 : 0.25))
        settings_set(&app->changes, SETTING_ETA, g_rand_boolean(random) ? "0.5" : "2", NULL);
}

static bool draw_fresh_points(App *app, GError **error) {
    int64_t made[SLIP_COUNT], chosen;
    for (Slip slip = 0; slip < SLIP_COUNT; slip++)
        made[slip] = progress_slip_count(app->progress, slip_name(slip));
    const char *given = app->options->text[SETTING_SEED];
    const uint64_t seed = given && number_parse_whole(&chosen, given, 0, INT64_MAX, NULL)
                              ? (uint64_t)(chosen + app->problems)
                              : g_random_int();
    if (app->drill)
        vary_drill(app, made, seed);
    g_auto(Settings) settings = {0};
    app_settings(app, &settings);
    app->points = exercise_draw(&settings, seed, made, error);
    app->problems++;
    return app->points;
}

static void point_at(App *app, Show show) {
    static const struct {
        PaneId pane;
        Figure figure;
    } places[] = {
        [SHOW_NOTHING] = {PANE_LESSON},
        [SHOW_ALGORITHM] = {PANE_ALGORITHM},
        [SHOW_GRAM] = {PANE_POINTS},
        [SHOW_UPDATES] = {PANE_UPDATES},
        [SHOW_WORKING] = {PANE_WORKING},
        [SHOW_PLOT] = {PANE_PLOT},
        [SHOW_PROOF] = {PANE_FIGURE, FIGURE_PROOF},
        [SHOW_CHART] = {PANE_FIGURE, FIGURE_CHART},
    };
    app->focus = places[show].pane;
    app->figure = places[show].figure;
    app->zoomed = app->playing = false;
    memset(app->scrolls, 0, sizeof app->scrolls);
    figure_refresh(app);
}

static bool has_changes(const App *app) {
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        if (app->changes.text[setting])
            return true;
    return app->points;
}

/* If the page cannot be opened, the app stays as it was. */
static bool open_page(App *app, size_t number, GError **error) {
    App next = {.lesson = app->lesson,
                .options = app->options,
                .progress = app->progress,
                .drill = app->drill,
                .page = number,
                .problems = app->problems};
    const Page *page = app_page(&next);
    const bool same = app->stage && app_setup(&next) == app_setup(app) && !has_changes(app) &&
                      !(page && page->fresh);
    g_autoptr(Problem) problem = NULL;
    if (!page || !page->fresh || draw_fresh_points(&next, error))
        problem = same ? problem_ref(app_problem(app)) : app_make_problem(&next, error);
    App *dropped = problem ? app : &next;
    settings_clear(&dropped->changes);
    dataset_unref(dropped->points);
    if (!problem)
        return false;
    app->changes = next.changes;
    app->points = next.points;

    quiz_close(app);
    /* A page that names no moment leaves a student who has stepped on where they are. */
    const bool stays = same && page && !page->moves && page->ask == ASK_NOTHING &&
                       number > app->page && stage_updates(app->stage) >= page->at;
    app->page = number;
    app->problems = next.problems;
    app->unsaved = false;
    if (!stays && !same) {
        stage_free(app->stage);
        app->stage = stage_new(problem);
    }
    if (!same) {
        figure_fit_view(app);
        play_choose_speed(app);
    }
    if (!stays)
        stage_go_to_update(app->stage, page ? page->at : 0);
    point_at(app, page ? page->show : SHOW_UPDATES);
    if (page && page->ask != ASK_NOTHING)
        quiz_open(app, page->ask);
    if (number >= app->reached)
        app->unanswered[number] = quiz_is_open(app);
    app->reached = MAX(app->reached, number + 1);
    layout_begin_page(app);
    return true;
}

bool pages_begin(App *app, GError **error) {
    const Lesson *lesson = app->lesson;
    app->unanswered = g_new0(bool, lesson->page_count + 1);
    const Bookmark bookmark =
        lesson->id ? progress_bookmark(app->progress, lesson->id) : (Bookmark){0};
    const bool resumes = bookmark.page > 0 && bookmark.page + bookmark.done < lesson->page_count;
    if (!open_page(app, resumes ? bookmark.page : 0, error))
        return false;
    if (resumes && !app->message)
        app_say(app, _("This is where you left. Ctrl-R starts the lesson again."));
    if (app_problem(app)->data->count == 0)
        editor_open(app, 0);
    return true;
}

static void go_to_page(App *app, size_t number) {
    g_autoptr(GError) error = NULL;
    if (!app_may_discard(app))
        return;
    app->page_is_new = open_page(app, number, &error);
    if (error)
        app_say(app, "%s", error->message);
}

bool pages_is_unanswered(const App *app) {
    return app->unanswered[app->page] && !app->drill;
}

void pages_note_answer(App *app) {
    app->unanswered[app->page] = false;
}

static void finish_lesson(App *app) {
    quiz_close(app);
    for (size_t page = 0; page < app->lesson->page_count; page++)
        if (app->unanswered[page]) {
            app_say(app,
                    _("That was the last page, but the question on page %zu is still open. N goes "
                      "back."),
                    page + 1);
            return;
        }
    app_say(app, _("That was the last page. Well done! Go on exploring, or press q to quit."));
    pages_record(app, true);
    app->quit = app->from_menu && app_may_discard(app);
}

void pages_turn(App *app, int direction) {
    const size_t count = app->lesson->page_count;
    if (count == 0) {
        if (app->quiz)
            quiz_close(app);
    } else if (app->drill) {
        if (direction > 0)
            go_to_page(app, 0);
    } else if (direction < 0 ? app->page > 0 : app->page + 1 < count) {
        go_to_page(app, app->page + direction);
    } else if (direction > 0) {
        finish_lesson(app);
    }
}

void pages_restart(App *app, G_GNUC_UNUSED int unused) {
    go_to_page(app, 0);
}
