/* What the large pane shows, and the actions that change it. */
#pragma once

#include "tui/app.h"

/* Works the figure out again for the problem as it is now. A report gives way to the plot. */
void figure_refresh(App *app);
void figure_clear(App *app);

void figure_fit_view(App *app);

/* What the plot shows at this moment. The caller frees it. */
Scene *figure_scene(const App *app);

/* Actions. */
void figure_cycle(App *app, int unused);
void figure_zoom(App *app, int steps); /* 0 fits the view again */
void figure_next_feature(App *app, int unused);
void figure_show_result(App *app, int unused);
void figure_classify(App *app, int unused);
void figure_recover(App *app, int unused);
void figure_run_trials(App *app, int unused);
