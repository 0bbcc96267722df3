/* The terminal: taking it over, giving it back, and waiting for what the student does. */
#pragma once

#include "perceptron/watcher.h"
#include "text/error.h"

/* A character, or one of these. */
typedef enum {
    PRESS_TAB = '\t',
    PRESS_ENTER = '\n',
    PRESS_ESCAPE = 27,
    PRESS_UP = 0x110000,
    PRESS_DOWN,
    PRESS_LEFT,
    PRESS_RIGHT,
    PRESS_SHIFT_LEFT,
    PRESS_SHIFT_RIGHT,
    PRESS_SHIFT_TAB,
    PRESS_HOME,
    PRESS_END,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    PRESS_BACKSPACE,
    PRESS_DELETE,
    PRESS_HELP,
    PRESS_INTERRUPT,
    PRESS_CLICK,
    PRESS_RELEASE,
    PRESS_RIGHT_CLICK,
    PRESS_WHEEL_UP,
    PRESS_WHEEL_DOWN,
    PRESS_NOTHING, /* a resize, or a key with no meaning: draw again */
    PRESS_TIMEOUT,
    PRESS_CLOSED, /* the terminal is gone, or we are told to end; it comes again for ever */
} Press;

typedef struct {
    uint32_t key;
    int x, y; /* of the mouse */
    bool pasted;
} Event;

enum { TERMINAL_FOREVER = -1 };

bool terminal_open(GError **error);

/* Restores the terminal. If a signal asked the program to end, it then takes effect. */
void terminal_close(void);

Event terminal_wait(int milliseconds);

/* Whether an event is waiting, so that drawing can be put off. */
bool terminal_has_input(void);

/* A watcher for work that begins now. If that lasts, it shows progress and lets Esc stop it. */
const Watcher *terminal_watcher(void);
