/* Reads and saves lesson files, as ptutor-lesson(5) describes them. The caller frees what is
 * returned. */
#pragma once

#include "files/data_options.h"
#include "tutor/lesson.h"

/* Whether the path ends as a lesson file's does: in .yaml, .yml or .json. */
bool lesson_file_is_named(const char *path);

/* Checks the whole file, but runs nothing; an error begins "FILE:LINE: ". `options` are laid over
 * each `data:`, and the file `test` replaces the lesson's test points. Both may be NULL. */
Lesson *lesson_file_read(const char *path, const DataOptions *options, const char *test,
                         GError **error);

/* Writes the points and settings as a lesson, atomically and through symbolic links. What it writes
 * always loads again. If `origin` (or NULL) came from a lesson file, its title and pages are kept
 * in all their languages, less what the new points and settings make false. */
bool lesson_file_save(const char *path, const Dataset *data, const Settings *settings,
                      const Lesson *origin, GError **error);
