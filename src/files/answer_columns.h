/* What the headings of an answer's table mean, as students and books write them. */
#pragma once

#include "tutor/answer.h"

typedef enum {
    ROLE_UNKNOWN,
    ROLE_STEP,
    ROLE_POINT,
    ROLE_COORDINATE,
    ROLE_TARGET,
    ROLE_SCORE,
    ROLE_OUTPUT,
    ROLE_ERROR,
    ROLE_ALPHA,
    ROLE_W,
    ROLE_B,
    ROLE_THRESHOLD, /* -b */
    ROLE_LINE,      /* w·x + b written out, as in 3x(1) + 3x(2) + 1 */
    ROLE_UPDATES,
    ROLE_COUNT
} Role;

/* The index of a column whose cells each hold a whole vector. */
#define COLUMN_WHOLE SIZE_MAX

typedef struct {
    Role role;
    size_t index; /* from 0 */
    bool before;  /* it holds the weights before the row's visit */
} Column;

/* What a heading means by itself. */
Role answer_heading_role(const char *heading);

/* One Column for each of the sheet's, as they explain each other. On an error, which has no place,
 * `*culprit` is the cell at fault. The caller frees it. */
Column *answer_columns(Answer *answer, SheetKind kind, const Problem *problem, size_t *culprit,
                       GError **error);
