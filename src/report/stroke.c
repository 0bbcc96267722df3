#include "report/stroke.h"

#include <math.h>

/* Slopes in rows for each column. A line steeper than STEEP takes one glyph in each row, and any
 * other takes one in each column. */
#define LEVEL 0.3
#define STEEP 0.7
#define UPRIGHT 2.5
#define SLACK 1e-6

gunichar stroke_glyph(const Axes *axes, Segment segment) {
    Spot from = axes_position(axes, segment.from), to = axes_position(axes, segment.to);
    double slope = (to.y - from.y) / (to.x - from.x);
    if (fabs(slope) < LEVEL)
        return '-';
    return fabs(slope) > UPRIGHT ? '|' : slope > 0 ? '\\' : '/';
}

static int nearest(double value) {
    return (int)floor(value + 0.5 + SLACK);
}

static void put_inside(Canvas *canvas, const Axes *axes, Place place, gunichar glyph, Ink ink) {
    if (axes_hold(axes, place))
        canvas_put(canvas, place.column, place.row, glyph, ink);
}

void stroke_segment(Canvas *canvas, const Axes *axes, Segment segment, Pen pen) {
    Spot from = axes_position(axes, segment.from), to = axes_position(axes, segment.to);
    if (from.x == to.x && from.y == to.y)
        return;
    gunichar glyph = pen.glyph == PEN_SLOPED ? stroke_glyph(axes, segment) : pen.glyph;
    double slope = (to.y - from.y) / (to.x - from.x);
    if (fabs(slope) > STEEP) {
        for (int row = (int)ceil(fmin(from.y, to.y) - SLACK); row <= fmax(from.y, to.y); row++)
            put_inside(canvas, axes, (Place){nearest(from.x + (row - from.y) / slope), row}, glyph,
                       pen.ink);
        return;
    }
    for (int column = (int)ceil(fmin(from.x, to.x) - SLACK); column <= fmax(from.x, to.x);
         column++) {
        double row = from.y + (column - from.x) * slope;
        int half_rows = nearest(2 * row);
        /* An underscore lies between two rows, which doubles the resolution. */
        if (pen.glyph == PEN_SLOPED && half_rows % 2 != 0)
            put_inside(canvas, axes, (Place){column, (half_rows - 1) / 2}, '_', pen.ink);
        else if (!pen.sparse || column % 2 == 0)
            put_inside(canvas, axes, (Place){column, nearest(row)}, glyph, pen.ink);
    }
}
