#include "files/yaml_write.h"

#include "text/text.h"

#include <string.h>

enum { LINE_WIDTH = 100, INDENT = 2 };

/* `stops` end a plain text where it stands. */
static bool can_be_plain(const char *text, const char *stops) {
    const bool negative = text[0] == '-' && g_ascii_isalnum(text[1]);
    return *text && (negative || !strchr("-?:,[]{}#&*!|>'\"%@`~ ", *text)) &&
           !strpbrk(text, stops) && !strstr(text, ": ") && !strstr(text, " #") &&
           !strchr(": ", text[strlen(text) - 1]) && !g_str_equal(text, "null");
}

static void write_text(GString *out, const char *text, const char *stops) {
    g_autofree char *printable = text_printable(text);
    g_autoptr(GString) body = g_string_new(printable);
    const char *quote = "";
    if (strchr(printable, '\n')) {
        quote = "\"";
        g_string_replace(body, "\\", "\\\\", 0);
        g_string_replace(body, "\"", "\\\"", 0);
        g_string_replace(body, "\n", "\\n", 0);
    } else if (!can_be_plain(printable, stops)) {
        quote = "'";
        g_string_replace(body, "'", "''", 0);
    }
    g_string_append_printf(out, "%s%s%s", quote, body->str, quote);
}

void yaml_write_text(GString *out, const char *text) {
    write_text(out, text, ",[]{}:?");
}

static void write_flow(GString *out, const Node *node) {
    if (node->kind == NODE_EMPTY) {
        g_string_append(out, "null");
        return;
    }
    if (node->kind == NODE_TEXT) {
        yaml_write_text(out, node->text);
        return;
    }
    g_string_append_c(out, node->kind == NODE_MAP ? '{' : '[');
    for (size_t i = 0; i < node->count; i++) {
        g_string_append(out, i ? ", " : "");
        if (node->kind == NODE_MAP)
            g_string_append_printf(out, "%s: ", node->items[i].key);
        write_flow(out, &node->items[i]);
    }
    g_string_append_c(out, node->kind == NODE_MAP ? '}' : ']');
}

/* Writes the node on one line if it is a list of numbers, or if it is short and lists no maps. */
static bool write_if_short(GString *out, const Node *node, int column) {
    const bool lists_maps = node->kind == NODE_LIST && node->count && node->items->kind == NODE_MAP;
    if (lists_maps)
        return false;
    g_autoptr(GString) line = g_string_new(NULL);
    write_flow(line, node);
    if (node->kind == NODE_MAP && node->count &&
        (column + text_width(line->str) > LINE_WIDTH || strstr(line->str, "\\n")))
        return false;
    g_string_append_printf(out, " %s\n", line->str);
    return true;
}

/* Text of several lines keeps them, unless a first blank would be taken for its indent. */
static void write_lines(GString *out, const char *text, int indent) {
    g_autofree char *printable = g_strchomp(text_printable(text));
    if (!strchr(printable, '\n') || g_ascii_isspace(*printable)) {
        g_string_append_c(out, ' ');
        write_text(out, printable, "");
        g_string_append_c(out, '\n');
        return;
    }
    g_string_append(out, " |\n");
    g_auto(GStrv) lines = g_strsplit(printable, "\n", -1);
    for (char **line = lines; *line; line++)
        g_string_append_printf(out, "%*s%s\n", **line ? indent : 0, "", *line);
}

static void write_item(GString *out, const Node *map, int indent) {
    g_string_append_printf(out, "%*s-", indent, "");
    if (write_if_short(out, map, indent + INDENT))
        return;
    for (size_t i = 0; i < map->count; i++) {
        g_string_append_printf(out, "%*s", i ? indent + INDENT : 1, "");
        yaml_write_pair(out, &map->items[i], indent + INDENT);
    }
}

void yaml_write_pair(GString *out, const Node *node, int indent) {
    g_string_append_printf(out, "%s:", node->key);
    if (node->kind == NODE_TEXT) {
        write_lines(out, node->text, indent + INDENT);
        return;
    }
    if (write_if_short(out, node, indent + (int)strlen(node->key) + INDENT))
        return;
    g_string_append_c(out, '\n');
    for (const Node *item = node->items; item != node->items + node->count; item++) {
        if (node->kind == NODE_LIST) {
            write_item(out, item, indent + INDENT);
        } else {
            g_string_append_printf(out, "%*s", indent + INDENT, "");
            yaml_write_pair(out, item, indent + INDENT);
        }
    }
}
