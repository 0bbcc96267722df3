/* ptutor lint */
#include "cli/command.h"

#include "cli/meter.h"
#include "cli/output.h"
#include "cli/source.h"
#include "files/lesson_file.h"
#include "text/language.h"
#include "text/text.h"

static Status lint(const char *name) {
    g_autoptr(GError) error = NULL;
    g_autofree char *path = source_find(name, &error);
    g_autoptr(Lesson) lesson = path ? lesson_file_read(path, NULL, NULL, &error) : NULL;
    if (!lesson) {
        output_message("%s", error->message);
        return STATUS_ERROR;
    }
    g_auto(GStrv) faults = lesson_verify(lesson, meter_start(_("Updates")));
    if (!meter_finish())
        return STATUS_STOPPED;
    for (char **fault = faults; *fault; fault++)
        output_message("%s", *fault);
    if (*faults)
        return STATUS_NO;
    g_autofree char *verdict = g_strdup_printf(_("%s: no faults\n"), name);
    g_autofree char *shown = text_for_terminal(verdict);
    output_text(shown);
    return STATUS_DONE;
}

Status command_lint(const Request *request, G_GNUC_UNUSED GError **error) {
    Status worst = STATUS_DONE;
    for (char **name = request->arguments; *name && worst != STATUS_STOPPED; name++) {
        Status status = lint(*name);
        worst = MAX(worst, status);
    }
    return worst;
}
