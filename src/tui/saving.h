/* Saving the problem on the screen, and the questions that go with it. */
#pragma once

#include "tui/app.h"

/* The action: asks for a file name, and saves. */
void saving_save(App *app, int unused);

/* Whether the student may go on and leave the points behind. If they are unsaved it asks, and
 * offers to save them. */
bool saving_may_leave(App *app);
