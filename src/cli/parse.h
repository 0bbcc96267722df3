/* Reads the command line. */
#pragma once

#include "cli/command.h"

/* Fills the request, which borrows from `argv`, and chooses the language. NULL on an error. */
const Command *parse_arguments(int argc, char **argv, Request *request, GError **error);
