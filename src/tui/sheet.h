/* A table of any size, of which only the cells in view are computed. */
#pragma once

#include "number/number.h"
#include "tui/lines.h"

enum { SHEET_HEADINGS = -1 };

typedef struct {
    char *text; /* the sheet frees it; NULL is blank */
    Style style;
} SheetCell;

typedef struct {
    int64_t rows, columns;
    int64_t leading, trailing; /* columns that stay while the rest scroll sideways */
    int64_t current_row;       /* marked, and kept in view; or -1 */
    /* A number should take at most `width` columns. */
    SheetCell (*cell)(void *context, int64_t row, int64_t column, int width);
    void *context;
} Sheet;

/* Returns a note on what is out of view, or NULL; the caller frees it. */
char *sheet_paint(const Sheet *sheet, Area area, Scroll *scroll);

SheetCell sheet_text(Style style, const char *format, ...) G_GNUC_PRINTF(2, 3);
