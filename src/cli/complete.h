/* Answers the shell's completion script from the tables of commands and options. */
#pragma once

#include <stdbool.h>

/* Prints what the last of `words`, which follow "ptutor" as bash splits them, could become.
 * False if it could be a file's name as well. */
bool complete_print(char **words, int count);
