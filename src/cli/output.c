#include "cli/output.h"

#include "cli/command.h"
#include "text/language.h"
#include "text/text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { FULL_BUFFER = 1 << 16 };

static void put(const char *bytes, size_t length) {
    if (fwrite(bytes, 1, length, stdout) == length && fflush(stdout) == 0)
        return;
    output_message(_("cannot write the output: %s"), g_strerror(errno));
    _Exit(STATUS_ERROR);
}

void output_text(const char *text) {
    put(text, strlen(text));
}

void output_flush(GString *buffer) {
    put(buffer->str, buffer->len);
    g_string_truncate(buffer, 0);
}

void output_when_full(GString *buffer) {
    if (buffer->len >= FULL_BUFFER)
        output_flush(buffer);
}

void output_document(const Document *document, Format format) {
    g_autofree char *text = format == FORMAT_TEXT
                                ? writer_text(document, output_width(), output_has_colour())
                                : writer_write(document, format);
    output_text(text);
}

void output_json(json_object *value) {
    output_text(json_value_line(value));
    output_text("\n");
}

int output_width(void) {
    struct winsize size;
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col ? MAX(size.ws_col, 20) : 80;
}

bool output_has_colour(void) {
    const char *refusal = g_getenv("NO_COLOR"), *terminal = g_getenv("TERM");
    return isatty(STDOUT_FILENO) && !(refusal && *refusal) && terminal &&
           strcmp(terminal, "dumb") != 0;
}

void output_message(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *shown = text_for_terminal(message);
    fprintf(stderr, "ptutor: %s\n", shown);
}
