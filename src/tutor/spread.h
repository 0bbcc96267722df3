/* Shares out several numbers that were typed or pasted into one field of a question. */
#pragma once

#include "tutor/question.h"

/* A text for each field, empty where it gets none; the caller frees them. A number for every field
 * fills them all, as does a whole Gram matrix; fewer go from `field` on. NULL if the text is one
 * number or the question has one field, and with an error if there are too many. */
char **spread_numbers(const Question *question, size_t field, const char *text, GError **error);
