/* Draws a straight piece of a line in characters that follow its slope. */
#pragma once

#include "report/axes.h"

/* A pen's glyph that follows the slope. */
enum { PEN_SLOPED = 0 };

typedef struct {
    gunichar glyph;
    Ink ink;
    bool sparse; /* along a shallow line, leave every other column blank */
} Pen;

/* The segment must lie within the axes' box. */
void stroke_segment(Canvas *canvas, const Axes *axes, Segment segment, Pen pen);

/* The glyph that a sloped pen gives this segment. */
gunichar stroke_glyph(const Axes *axes, Segment segment);
