#include "report/axes.h"

#include "text/text.h"

#include <math.h>

enum { LEAST_COLUMNS = 6, LEAST_ROWS = 2, LABEL_GAP = 2 };

/* The least size of a cell that shows the range. */
static double least_size(Range range, int cells, int margin) {
    return (range.high - range.low) / MAX(cells - 1 - 2 * margin, 1);
}

/* Chooses a round step that spans at least `gap` cells, and a cell that divides it. */
static Scale choose_scale(int cells, double size, int gap) {
    double step = ticks_step(size * gap), wider = ticks_next_step(step);
    double parts = floor(step / size + 1e-6), wider_parts = floor(wider / size + 1e-6);
    /* Fewer ticks are worth it only if the picture grows by much. */
    if (wider_parts <= cells / 2.0 && wider / wider_parts < 0.85 * step / parts)
        return (Scale){.cells = cells, .size = wider / wider_parts, .ticks.step = wider};
    return (Scale){.cells = cells, .size = step / parts, .ticks.step = step};
}

static Range middles(const Scale *scale) {
    return (Range){scale->first * scale->size, (scale->first + scale->cells - 1) * scale->size};
}

static void centre_scale(Scale *scale, Range range, bool from_zero) {
    double ends = floor(range.low / scale->size + 0.500001) + floor(range.high / scale->size + 0.5);
    scale->first = from_zero ? 0 : floor((ends - (scale->cells - 1)) / 2);
    scale->ticks = ticks_within(middles(scale), scale->ticks.step);
}

static void make_room_for_labels(Scale *scale) {
    while (scale->ticks.step / scale->size + 1e-6 < ticks_label_width(&scale->ticks) + LABEL_GAP)
        scale->ticks = ticks_within(middles(scale), ticks_next_step(scale->ticks.step));
}

static void fit_scales(Axes *axes, const AxesRequest *request) {
    int columns = request->width - axes->left, rows = request->rows;
    double across = least_size(request->x, columns, request->column_margin);
    double up = least_size(request->y, rows, request->row_margin);
    axes->y = choose_scale(rows, request->square ? fmax(up, 2 * across) : up, MAX(2, rows / 6));
    if (request->square)
        axes->x = (Scale){.cells = columns, .size = axes->y.size / 2, .ticks = axes->y.ticks};
    else
        axes->x = choose_scale(columns, across, MAX(4, columns / 12));
    centre_scale(&axes->x, request->x, request->from_zero);
    centre_scale(&axes->y, request->y, request->from_zero);
    make_room_for_labels(&axes->x);
}

bool axes_fit(Axes *axes, const AxesRequest *request) {
    *axes = (Axes){.left = request->least_left, .top = request->top};
    /* The labels' width depends on the scale, and the scale on the columns that they leave. */
    while (request->width - axes->left >= LEAST_COLUMNS && request->rows >= LEAST_ROWS) {
        fit_scales(axes, request);
        int needed = request->horizontal_only ? 0 : ticks_label_width(&axes->y.ticks) + 2;
        if (needed <= axes->left)
            return true;
        axes->left = needed;
    }
    return false;
}

static void put_rule(Canvas *canvas, int column, int row, gunichar ascii, gunichar rule) {
    canvas_put(canvas, column, row, text_is_ascii() ? ascii : rule, INK_AXIS);
}

void axes_draw_vertical(Canvas *canvas, const Axes *axes) {
    int column = axes->left - 1;
    for (int row = axes->top; row < axes_bottom(axes); row++)
        put_rule(canvas, column, row, '|', U'│');
    put_rule(canvas, column, axes_bottom(axes), '+', U'└');
    for (int tick = 0; tick < axes->y.ticks.count; tick++) {
        int row = axes_place(axes, (Spot){0, ticks_value(&axes->y.ticks, tick)}).row;
        g_autofree char *label = ticks_label(&axes->y.ticks, tick);
        put_rule(canvas, column, row, '|', U'┤');
        canvas_write(canvas, column - 1 - (int)strlen(label), row, label, INK_AXIS);
    }
}

void axes_draw_horizontal(Canvas *canvas, const Axes *axes) {
    int row = axes_bottom(axes);
    for (int cell = 0; cell < axes->x.cells; cell++)
        put_rule(canvas, axes->left + cell, row, '-', U'─');
    for (int tick = 0; tick < axes->x.ticks.count; tick++) {
        int column = axes_place(axes, (Spot){ticks_value(&axes->x.ticks, tick), 0}).column;
        g_autofree char *label = ticks_label(&axes->x.ticks, tick);
        int length = (int)strlen(label), start = column - length / 2;
        put_rule(canvas, column, row, '+', U'┬');
        if (start >= 0 && start + length <= canvas->width)
            canvas_write(canvas, start, row + 1, label, INK_AXIS);
    }
}

Box axes_box(const Axes *axes) {
    Range x = middles(&axes->x), y = middles(&axes->y);
    return (Box){{x.low - axes->x.size / 2, y.low - axes->y.size / 2},
                 {x.high + axes->x.size / 2, y.high + axes->y.size / 2}};
}

Spot axes_spot(const Axes *axes, Place place) {
    return (Spot){(axes->x.first + (place.column - axes->left)) * axes->x.size,
                  (axes->y.first + (axes_bottom(axes) - 1 - place.row)) * axes->y.size};
}
