/* Writes a file so that a failure, a full disk or a kill leaves what was there before. */
#pragma once

#include "text/error.h"

/* Writes through symbolic links, and keeps the file's permissions. Errors begin with its name. */
bool replace_file(const char *path, const char *text, size_t length, GError **error);
