#include "report/trials_report.h"

#include "text/language.h"

#include <math.h>

/* A round width of at least a BINS-th of the range never needs more than two bins beyond that. */
enum { BINS = 16, LONGEST_BAR = 50 };

static const char *const measure_titles[] = {N_("updates"), N_("training error"), N_("test error")};

static void add_endings(Document *document, const TrialPlan *plan, const Trials *trials) {
    static const char *const endings[] = {
        [RUN_CONVERGED] = N_("Runs that converged: %zu of %zu."),
        [RUN_LIMIT] = N_("Runs that reached their limit: %zu of %zu."),
        [RUN_CYCLE] = N_("Runs that ended in a cycle: %zu of %zu."),
        [RUN_OVERFLOW] = N_("Runs whose floats overflowed: %zu of %zu."),
    };
    if (trials->count < plan->runs)
        document_item(document, _("Stopped early. Runs finished: %zu of %zu."), trials->count,
                      plan->runs);
    for (RunStatus status = RUN_CONVERGED; status <= RUN_OVERFLOW; status++)
        if (trials->endings[status])
            document_item(document, _(endings[status]), trials->endings[status], trials->count);
    if (trials->endings[RUN_CONVERGED] < trials->count)
        document_item(document, _("Every run counts below, as it stood when it ended."));
    Order order = plan->problem->rule.order;
    if (plan->generator && !plan->test)
        document_item(document,
                      _("Each run has new points and a new target. Its test error is how often "
                        "it disagrees with that target on %d further points."),
                      TRIALS_FRESH_POINTS);
    else if (!plan->generator && order != ORDER_SHUFFLE && order != ORDER_RESHUFFLE &&
             order != ORDER_RANDOM)
        document_item(document, _("Nothing here is random, so all runs are the same. Try the order "
                                  "'shuffle' or 'random'."));
}

static void add_statistics(Document *document, const Trials *trials) {
    const char *const headings[] = {"",          _("mean"),  _("standard deviation"),
                                    _("median"), _("least"), _("most")};
    Table *table = document_table(document, 1);
    table_row(table);
    for (size_t at = 0; at < G_N_ELEMENTS(headings); at++)
        table_text(table, "%s", headings[at]);
    for (Measure which = 0; which < trials->measures; which++) {
        const Statistics *of = &trials->statistics[which];
        const double values[] = {of->mean, of->sd, of->median, of->min, of->max};
        table_row(table);
        table_text(table, "%s", _(measure_titles[which]));
        for (size_t at = 0; at < G_N_ELEMENTS(values); at++)
            table_math(table, "%.*f",
                       values[at] == floor(values[at]) ? 0
                       : which == MEASURE_UPDATES      ? 1
                                                       : 4,
                       values[at]);
    }
}

/* The least of 1, 2, 5, 10, 20 and so on that is at least `least`. */
static int64_t round_width(int64_t least) {
    for (int64_t power = 1;; power *= 10)
        for (int64_t digit = 1; digit <= 5; digit = digit * 5 / 2)
            if (digit * power >= least)
                return digit * power;
}

/* Bins hold whole counts, of updates or of points, so that none is wider than another. A rate is a
 * count over `unit`. */
static void add_histogram(Document *document, const Trials *trials, Measure which, size_t unit,
                          int width) {
    const Statistics *statistics = &trials->statistics[which];
    int64_t least = llround(statistics->min * (double)unit),
            most = llround(statistics->max * (double)unit);
    if (least == most)
        return;
    int64_t step = round_width((most - least) / BINS + 1), first = least / step;
    size_t counts[BINS + 2] = {0}, tallest = 1;
    for (size_t at = 0; at < trials->count; at++) {
        size_t count =
            ++counts[llround(trials->at[at].values[which] * (double)unit) / step - first];
        tallest = MAX(tallest, count);
    }
    int places = unit > 1 ? (int)ceil(log10((double)unit)) : 0;
    int digits =
        g_snprintf(NULL, 0, "%.*f", places, (double)(most / step * step + step - 1) / (double)unit);
    size_t room = CLAMP(width - 2 * digits - 18, 5, LONGEST_BAR);
    g_autoptr(GString) lines = g_string_new(NULL);
    for (int64_t bin = 0; bin <= most / step - first; bin++) {
        double from = (double)((first + bin) * step);
        g_autofree char *bar = g_strnfill((counts[bin] * room + tallest - 1) / tallest, '#');
        g_string_append_printf(lines, "  %*.*f", digits, places, from / (double)unit);
        if (step > 1)
            g_string_append_printf(lines, " - %*.*f", digits, places,
                                   (from + (double)step - 1) / (double)unit);
        g_string_append_printf(lines, " |%s %zu\n", bar, counts[bin]);
    }
    static const char *const headings[] = {N_("Runs by updates"), N_("Runs by training error"),
                                           N_("Runs by test error")};
    document_heading(document, "%s", _(headings[which]));
    document_picture(document, lines->str);
}

void trials_report(Document *document, const TrialPlan *plan, const Trials *trials, int width) {
    document_heading(document, "%s", _("Trials"));
    add_endings(document, plan, trials);
    if (trials->count == 0)
        return;
    add_statistics(document, trials);
    const size_t units[] = {1, plan->problem->data->count,
                            plan->test ? plan->test->count : TRIALS_FRESH_POINTS};
    for (Measure which = 0; which < trials->measures; which++)
        add_histogram(document, trials, which, units[which], width);
}
