/* The language of messages and lessons, and where the program's own files are. */
#pragma once

#include "text/error.h"

#include <libintl.h>

#define _(text) gettext(text)
#define N_(text) text

/* Sets the locale, but not for numbers, and the language: "en", "zh", or NULL for the locale's. */
bool language_choose(const char *code, GError **error);

/* "en" or "zh". */
const char *language_code(void);

/* The folder that holds the built-in lessons/ and data/. The caller frees it. */
char *language_package_folder(void);
