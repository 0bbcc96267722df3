/* Reads a user's file: a path, a pipe, or "-" for standard input. Errors begin with the file's
 * name. The caller frees what is returned. */
#pragma once

#include "text/error.h"

/* The path as messages show it. */
char *file_name(const char *path);

/* The whole file as UTF-8 text with no byte order mark and no NUL. `encoding` is what the file is
 * in, or NULL for UTF-8. A file of over `limit` bytes is refused. */
char *file_read_text(const char *path, const char *encoding, size_t limit, GError **error);
