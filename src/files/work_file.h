/* Keeps unfinished work in files under XDG_STATE_HOME. Work belongs to a lesson's file and points,
 * or to points that came without one. Two tutors that leave the same lesson each get a file. */
#pragma once

#include "tutor/work.h"

/* `variant` tells apart what the lesson does not, such as a seed. In both, `*path` is the file that
 * this tutor has taken, or NULL; the caller frees it. */

/* NULL if there is none that can be read. */
Work *work_file_read(const Lesson *lesson, const char *variant, char **path);

/* Replaces that file, or only removes it if there is nothing to keep. */
bool work_file_write(const Work *work, const Lesson *lesson, const char *variant, char **path,
                     GError **error);

void work_file_remove_all(void);
