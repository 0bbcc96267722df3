/* Errors are GErrors with a translated cause; callers prefix the place, and one place prints. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define PTUTOR_ERROR g_quark_from_static_string("ptutor")

#define ERROR_SET(error, ...) g_set_error(error, PTUTOR_ERROR, 0, __VA_ARGS__)

/* Sets the error and is false, for `return FAIL(error, ...)`. */
#define FAIL(error, ...) (ERROR_SET(error, __VA_ARGS__), false)
