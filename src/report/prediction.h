/* A model applied to points that it was not trained on. Each report begins with its heading. */
#pragma once

#include "report/document.h"
#include "report/outcome.h"

/* The test error and the confusion table. */
void prediction_report_test(Document *document, const Outcome *outcome, const Dataset *test);

/* Each point's score and class, with the working if they are few. */
void prediction_report(Document *document, const Outcome *outcome, const Dataset *queries);

/* The point's score, and the class that it predicts: +1, -1, or 0 on the line. */
int prediction_make(mpq_t score, const Outcome *outcome, const Vector *x);

/* Reads unlabelled points such as "2,2; 0,1". The caller frees them. */
Dataset *prediction_parse_points(const char *text, size_t dimensions, GError **error);
