/* The working that answers a question, as lines of Unicode mathematics. */
#pragma once

#include "report/formula.h"
#include "tutor/question.h"

/* NULL-terminated; the caller frees it. With WORKING_OPEN the numbers are put in and the results
 * are left out. For a pick it scores `picked` (a Reply's), or if that is NULL or empty a few points
 * that include the right one. */
char **working_lines(const Question *question, const GArray *picked, Working working);

/* A point's score and, when done, the rule's test of it, added to an array of strings. */
void working_add_test(GPtrArray *lines, const Problem *problem, const Model *model, size_t point,
                      Working working);
