#include "report/legend.h"

enum { ENTRY_GAP = 2 };

typedef struct {
    LegendNeed need;
    char *sample, *text;
    Ink ink;
} Entry;

static void clear_entry(void *entry) {
    g_free(((Entry *)entry)->sample);
    g_free(((Entry *)entry)->text);
}

Legend *legend_new(void) {
    Legend *legend = g_array_new(FALSE, FALSE, sizeof(Entry));
    g_array_set_clear_func(legend, clear_entry);
    return legend;
}

void legend_add(Legend *legend, LegendNeed need, const char *sample, Ink ink, const char *text) {
    Entry entry = {need, g_strconcat(sample, *sample ? " " : "", NULL), g_strdup(text), ink};
    g_array_append_val(legend, entry);
}

/* Draws the entries in rows, and returns the place after the last; past the canvas if they do not
 * fit it. With no canvas it only measures. */
static Place flow(Canvas *canvas, const Legend *legend, int width, int top) {
    Place end = {0, top};
    for (guint i = 0; i < legend->len; i++) {
        const Entry *entry = &g_array_index(legend, Entry, i);
        int length = canvas_measure(entry->sample) + canvas_measure(entry->text);
        if (i > 0 && end.column + ENTRY_GAP + length > width)
            end = (Place){0, end.row + 1};
        else if (i > 0)
            end.column += ENTRY_GAP;
        if (canvas) {
            int column = canvas_write(canvas, end.column, end.row, entry->sample, entry->ink);
            canvas_write_within(canvas, column, end.row, width - column, entry->text, INK_DIM);
        }
        end.column += length;
    }
    return end;
}

/* The obvious entries come as a set, and leave as one. */
static void drop_least_needed(Legend *legend) {
    guint count = legend->len;
    for (guint i = count; i-- > 0;)
        if (g_array_index(legend, Entry, i).need == LEGEND_OBVIOUS)
            g_array_remove_index(legend, i);
    if (legend->len < count)
        return;
    guint least = 0;
    for (guint i = 1; i < legend->len; i++)
        if (g_array_index(legend, Entry, i).need >= g_array_index(legend, Entry, least).need)
            least = i;
    g_array_remove_index(legend, least);
}

void legend_draw(Canvas *canvas, Legend *legend, int top) {
    guint count = legend->len;
    while (legend->len > 0 && flow(NULL, legend, canvas->width, top).row >= canvas->height)
        drop_least_needed(legend);
    Place end = flow(canvas, legend, canvas->width, top);
    if (legend->len < count && end.column + 1 + canvas_measure("…") <= canvas->width)
        canvas_write(canvas, end.column + 1, end.row, "…", INK_DIM);
}
