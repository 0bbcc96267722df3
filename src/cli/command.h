/* The commands, one file each. One table of them drives parsing, help and completion. */
#pragma once

#include "cli/request.h"

typedef enum {
    STATUS_DONE,
    STATUS_NO,
    STATUS_ERROR,         /* main prints the error, if one is set */
    STATUS_STOPPED = 130, /* by Ctrl-C */
} Status;

Status command_check(const Request *request, GError **error);
Status command_generate(const Request *request, GError **error);
Status command_lint(const Request *request, GError **error);
Status command_list(const Request *request, GError **error);
Status command_plot(const Request *request, GError **error);
Status command_prove(const Request *request, GError **error);
Status command_run(const Request *request, GError **error);
Status command_trials(const Request *request, GError **error);
Status command_worksheet(const Request *request, GError **error);
