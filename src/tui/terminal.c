#include "tui/terminal.h"

#include "text/language.h"
#include "tui/paint.h"

#include <curses.h>
#include <poll.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <term.h>
#include <unistd.h>

enum { PATIENCE = 300000, PROGRESS_EVERY = 50000 }; /* microseconds */

enum { KEY_PASTE_BEGIN = KEY_MAX + 500, KEY_PASTE_END };

static SCREEN *screen;
static sigset_t waiting_mask;
static volatile sig_atomic_t ending_signal, interrupted, suspended;
static bool closed, pasting;
static GArray *typed_ahead;

static void on_signal(int number) {
    if (number == SIGINT)
        interrupted = 1;
    else if (number == SIGTSTP)
        suspended = 1;
    else
        ending_signal = number;
}

/* Signals arrive only inside ppoll, so none is missed between a check and the wait. */
static void catch_signals(void) {
    sigset_t blocked;
    sigemptyset(&blocked);
    sigaddset(&blocked, SIGWINCH);
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP};
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++) {
        sigaction(numbers[i], &(struct sigaction){.sa_handler = on_signal}, NULL);
        sigaddset(&blocked, numbers[i]);
    }
    sigprocmask(SIG_BLOCK, &blocked, &waiting_mask);
}

/* Asks the terminal to bracket pasted text, or no longer to. Others ignore the request. */
static void mark_pastes(bool wanted) {
    fputs(wanted ? "\033[?2004h" : "\033[?2004l", stdout);
    fflush(stdout);
}

static void suspend(void) {
    suspended = 0;
    mark_pastes(false);
    endwin();
    raise(SIGSTOP);
    refresh();
    mark_pastes(true);
}

static bool moves_cursor(void) {
    if (setupterm(NULL, STDOUT_FILENO, &(int){0}) != OK)
        return false;
    const bool can = tigetstr("cup") != NULL;
    del_curterm(cur_term);
    return can;
}

bool terminal_open(GError **error) {
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return FAIL(error, _("the screen needs a terminal; 'ptutor run' prints a run without one"));
    if (!moves_cursor())
        return FAIL(error,
                    _("the screen cannot be drawn with TERM=%s; 'ptutor run' prints a run as text"),
                    g_getenv("TERM") ? g_getenv("TERM") : "");
    catch_signals();
    screen = newterm(NULL, stdout, stdin);
    typed_ahead = g_array_new(FALSE, FALSE, sizeof(Event));
    cbreak();
    noecho();
    keypad(stdscr, TRUE);
    nodelay(stdscr, TRUE);
    set_escdelay(25);
    mouseinterval(0);
    mousemask(BUTTON1_PRESSED | BUTTON1_RELEASED | BUTTON3_PRESSED | BUTTON3_RELEASED |
                  BUTTON4_PRESSED | BUTTON5_PRESSED,
              NULL);
    define_key("\033[200~", KEY_PASTE_BEGIN);
    define_key("\033[201~", KEY_PASTE_END);
    mark_pastes(true);
    paint_open();
    return true;
}

void terminal_close(void) {
    mark_pastes(false);
    endwin();
    g_clear_pointer(&screen, delscreen);
    g_clear_pointer(&typed_ahead, g_array_unref);
    sigprocmask(SIG_SETMASK, &waiting_mask, NULL);
    if (ending_signal) {
        signal(ending_signal, SIG_DFL);
        raise(ending_signal);
    }
}

typedef struct {
    mmask_t code;
    Press press;
} Meaning;

static Event mouse_event(void) {
    static const Meaning presses[] = {
        {BUTTON1_PRESSED, PRESS_CLICK},       {BUTTON1_RELEASED, PRESS_RELEASE},
        {BUTTON3_PRESSED, PRESS_RIGHT_CLICK}, {BUTTON4_PRESSED, PRESS_WHEEL_UP},
        {BUTTON5_PRESSED, PRESS_WHEEL_DOWN},
    };
    /* Quick events come as one key, and getmouse gives the latest first. */
    const guint place = typed_ahead->len;
    for (MEVENT mouse; getmouse(&mouse) == OK;)
        for (size_t i = 0; i < G_N_ELEMENTS(presses); i++)
            if (mouse.bstate & presses[i].code)
                g_array_insert_vals(typed_ahead, place,
                                    &(Event){presses[i].press, mouse.x, mouse.y, false}, 1);
    return (Event){.key = PRESS_NOTHING};
}

static Event function_key(wint_t code) {
    static const Meaning keys[] = {
        {KEY_UP, PRESS_UP},
        {KEY_DOWN, PRESS_DOWN},
        {KEY_LEFT, PRESS_LEFT},
        {KEY_RIGHT, PRESS_RIGHT},
        {KEY_SLEFT, PRESS_SHIFT_LEFT},
        {KEY_SRIGHT, PRESS_SHIFT_RIGHT},
        {KEY_BTAB, PRESS_SHIFT_TAB},
        {KEY_HOME, PRESS_HOME},
        {KEY_END, PRESS_END},
        {KEY_PPAGE, PRESS_PAGE_UP},
        {KEY_NPAGE, PRESS_PAGE_DOWN},
        {KEY_BACKSPACE, PRESS_BACKSPACE},
        {KEY_DC, PRESS_DELETE},
        {KEY_ENTER, PRESS_ENTER},
        {KEY_F(1), PRESS_HELP},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        if (keys[i].code == code)
            return (Event){.key = keys[i].press};
    return code == KEY_MOUSE ? mouse_event() : (Event){.key = PRESS_NOTHING};
}

/* Queues one key, if curses has one. */
static bool read_key(void) {
    wint_t code;
    const int kind = get_wch(&code);
    if (kind == ERR)
        return false;
    Event event = {.key = code == '\b' || code == 127 ? PRESS_BACKSPACE : code};
    if (kind == KEY_CODE_YES)
        event = function_key(code);
    else if (code == '\r')
        event.key = PRESS_ENTER;
    if (kind == KEY_CODE_YES && (code == KEY_PASTE_BEGIN || code == KEY_PASTE_END))
        pasting = code == KEY_PASTE_BEGIN;
    event.pasted = pasting;
    if (pasting && event.key == PRESS_TAB)
        event.key = ' ';
    g_array_append_val(typed_ahead, event);
    return true;
}

/* Waits for something to queue. False if the time ran out. */
static bool gather(int milliseconds) {
    if (read_key())
        return true;
    struct pollfd input = {STDIN_FILENO, POLLIN, 0};
    const struct timespec time = {milliseconds / 1000, milliseconds % 1000 * 1000000L};
    const int ready = interrupted || suspended || ending_signal
                          ? 0
                          : ppoll(&input, 1, milliseconds < 0 ? NULL : &time, &waiting_mask);
    int bytes = 0;
    closed |= ending_signal || (ready > 0 && (ioctl(STDIN_FILENO, FIONREAD, &bytes) < 0 || !bytes));
    if (suspended)
        suspend();
    if (interrupted)
        g_array_append_vals(typed_ahead, &(Event){.key = PRESS_INTERRUPT}, 1);
    interrupted = 0;
    return ready != 0 || typed_ahead->len > 0;
}

Event terminal_wait(int milliseconds) {
    while (!closed && typed_ahead->len == 0)
        if (!gather(milliseconds) && !closed)
            return (Event){.key = PRESS_TIMEOUT};
    if (closed)
        return (Event){.key = PRESS_CLOSED};
    const Event event = g_array_index(typed_ahead, Event, 0);
    g_array_remove_index(typed_ahead, 0);
    return event;
}

bool terminal_has_input(void) {
    return typed_ahead->len > 0 || read_key();
}

static bool report_progress(void *context, int64_t done, int64_t total) {
    int64_t *next = context;
    if (g_get_monotonic_time() < *next)
        return true;
    *next = g_get_monotonic_time() + PROGRESS_EVERY;
    gather(0);
    while (read_key())
        ;
    for (guint i = 0; i < typed_ahead->len; i++) {
        const uint32_t key = g_array_index(typed_ahead, Event, i).key;
        if (key == PRESS_ESCAPE || key == PRESS_INTERRUPT) {
            g_array_remove_range(typed_ahead, 0, i + 1);
            return false;
        }
    }
    g_autofree char *count =
        g_strdup_printf(total ? "%lld/%lld" : "%lld", (long long)done, (long long)total);
    g_autofree char *text = g_strdup_printf(_("Working: %s. Esc stops."), count);
    paint_message(text, STYLE_HEADING);
    paint_end();
    return !closed;
}

const Watcher *terminal_watcher(void) {
    static int64_t next_report;
    static const Watcher watcher = {report_progress, &next_report};
    next_report = g_get_monotonic_time() + PATIENCE;
    return &watcher;
}
