/* The large pane: the plot, the proof, the chart or a report. */
#include "tui/pane.h"

#include "report/plot.h"
#include "text/language.h"
#include "tui/figure.h"

static char *title(const App *app) {
    static const char *const titles[] = {N_("Plot"), N_("Proof"), N_("Chart"), N_("Report")};
    return g_strdup(_(titles[app->figure]));
}

static char *paint(const App *app, Area area, Scroll *scroll) {
    if (app->figure == FIGURE_PROOF || app->figure == FIGURE_REPORT) {
        g_autoptr(Lines) lines = lines_new(area.width - 1);
        lines_add_document(lines, app->document);
        return lines_paint(lines, area, scroll);
    }
    g_autoptr(Canvas) canvas = canvas_new(area.width, area.height);
    if (app->figure == FIGURE_CHART) {
        chart_draw(canvas, app->chart, stage_updates(app->stage));
    } else {
        g_autoptr(Scene) scene = figure_scene(app);
        plot_draw(canvas, scene);
    }
    paint_canvas(area, canvas);
    return NULL;
}

const Pane pane_figure = {.title = title, .paint = paint};
