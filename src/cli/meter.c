#include "cli/meter.h"

#include "cli/output.h"
#include "text/language.h"

#include <signal.h>
#include <unistd.h>

enum { FIRST_DELAY = G_USEC_PER_SEC / 2, NEXT_DELAY = G_USEC_PER_SEC / 10 };

static volatile sig_atomic_t interrupted;

static struct {
    const char *label;
    int64_t due, done;
    bool terminal, drawn;
    struct sigaction before;
} meter;

static void interrupt(G_GNUC_UNUSED int number) {
    interrupted = true;
}

static void draw(int64_t done, int64_t total) {
    g_autofree char *count = total
                                 ? g_strdup_printf("%lld / %lld", (long long)done, (long long)total)
                                 : g_strdup_printf("%lld", (long long)done);
    fprintf(stderr, "\r%s: %s  %s\033[K", meter.label, count, _("(Ctrl-C stops)"));
    meter.drawn = true;
    meter.due = g_get_monotonic_time() + NEXT_DELAY;
}

static bool report(G_GNUC_UNUSED void *context, int64_t done, int64_t total) {
    meter.done = done;
    if (meter.terminal && g_get_monotonic_time() >= meter.due)
        draw(done, total);
    return !interrupted;
}

const Watcher *meter_start(const char *label) {
    static const Watcher watcher = {report, NULL};
    meter.label = label;
    meter.due = g_get_monotonic_time() + FIRST_DELAY;
    meter.terminal = isatty(STDERR_FILENO);
    /* A second Ctrl-C ends the program at once. */
    struct sigaction action = {.sa_handler = interrupt, .sa_flags = SA_RESETHAND | SA_RESTART};
    sigaction(SIGINT, &action, &meter.before);
    return &watcher;
}

bool meter_finish(void) {
    sigaction(SIGINT, &meter.before, NULL);
    if (meter.drawn)
        fputs("\r\033[K", stderr);
    meter.drawn = false;
    if (interrupted)
        output_message(_("stopped by Ctrl-C (%s: %lld)"), meter.label, (long long)meter.done);
    return !interrupted;
}
