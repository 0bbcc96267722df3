/* A LaTeX file for pdflatex, xelatex or lualatex. The body defines no command of its own, so that
 * it can be pasted into a student's homework. */
#include "report/writer.h"

#include "report/tex.h"
#include "text/text.h"

/* In widths of a digit: the line of an A4 page with these margins, and the gap between columns. */
enum { LINE = 88, GAP = 3 };

static const char preamble[] = "\\documentclass[a4paper]{article}\n"
                               "\\usepackage[margin=2.5cm]{geometry}\n"
                               "\\usepackage{amsmath,amssymb,longtable,iftex}\n"
                               "\\ifPDFTeX\\usepackage[T1]{fontenc}\\fi\n"
                               "\\IfFileExists{lmodern.sty}{\\usepackage{lmodern}}{}\n"
                               "\\setlength{\\parindent}{0pt}\n"
                               "\\setlength{\\parskip}{1ex}\n"
                               "\\setlength{\\emergencystretch}{8em}\n"
                               "\\renewcommand{\\arraystretch}{1.25}\n";

static const char chinese_preamble[] = "\\ifPDFTeX\n"
                                       "  \\usepackage{CJKutf8}\n"
                                       "  \\AtBeginDocument{\\begin{CJK}{UTF8}{gbsn}}\n"
                                       "  \\AtEndDocument{\\clearpage\\end{CJK}}\n"
                                       "\\else\n"
                                       "  \\usepackage{ctex}\n"
                                       "\\fi\n";

static void append_math(GString *tex, const char *math, bool breakable) {
    g_string_append(tex, *math ? "$" : "");
    tex_append_math(tex, math, breakable);
    g_string_append(tex, *math ? "$" : "");
}

static int column_width(const Table *table, size_t column) {
    int width = 0;
    for (size_t row = 0; row < table->rows->len; row++) {
        const Cell *cell = table_cell(table, row, column);
        int wide_signs = cell->math && *cell->text == '-' ? 1 : 0;
        width = MAX(width, text_width(cell->text) + wide_signs + (cell->mark ? 3 : 0));
    }
    return width + GAP;
}

static void append_row(GString *tex, const Table *table, size_t row, const size_t *columns,
                       size_t count, const bool *wrapped) {
    static const char *const marks[] = {"", "~$\\checkmark$", "~$\\boldsymbol{\\times}$",
                                        "~$\\sim$"};
    for (size_t at = 0; at < count; at++) {
        const Cell *cell = table_cell(table, row, columns[at]);
        g_string_append(tex, at ? " & " : "");
        g_string_append(tex, wrapped[columns[at]] ? "\\raggedright " : "");
        if (cell->math)
            append_math(tex, cell->text, wrapped[columns[at]]);
        else
            tex_append_words(tex, cell->text);
        g_string_append(tex, marks[cell->mark]);
    }
    /* \raggedright gives \\ another meaning. */
    g_string_append(tex, wrapped[columns[count - 1]] ? " \\tabularnewline\n" : " \\\\\n");
}

static void append_table(GString *tex, const Table *table) {
    g_autofree int *widths = g_new(int, table->columns);
    g_autofree bool *wrapped = g_new(bool, table->columns);
    g_autofree size_t *columns = g_new(size_t, table->columns);
    for (size_t column = 0; column < table->columns; column++)
        widths[column] = column_width(table, column);
    table_narrow(table, widths, LINE);
    for (size_t column = 0; column < table->columns; column++)
        wrapped[column] = widths[column] < column_width(table, column);

    size_t next = 0, count = 0;
    while ((count = table_next_part(table, widths, LINE, &next, columns))) {
        g_string_append(tex, "\\begin{longtable}{");
        for (size_t at = 0; at < count; at++) {
            if (wrapped[columns[at]])
                g_string_append_printf(tex, "p{%dpt}", 5 * (widths[columns[at]] - GAP));
            else
                g_string_append_c(tex, table_is_math(table, columns[at]) ? 'r' : 'l');
        }
        g_string_append(tex, "}\n\\hline\n");
        append_row(tex, table, 0, columns, count, wrapped);
        g_string_append(tex, "\\hline\n\\endhead\n");
        for (size_t row = 1; row < table->rows->len; row++)
            append_row(tex, table, row, columns, count, wrapped);
        g_string_append(tex, "\\hline\n\\end{longtable}\n");
    }
}

/* Not verbatim, which the picture's own text could end. */
static void append_picture(GString *tex, const char *picture) {
    g_auto(GStrv) lines = g_strsplit(picture, "\n", -1);
    for (char **line = lines; *line; line++) {
        g_autoptr(GString) words = g_string_new(NULL);
        tex_append_words(words, *line);
        g_string_replace(words, " ", "~", 0);
        g_string_append_printf(tex, "\\mbox{%s}\\par\n", words->str);
    }
}

/* What goes around a block, and around a series of blocks of one kind. Formulas are set as
 * paragraphs, since TeX breaks a long one there and never in a display. */
static const struct {
    const char *before, *after, *open, *close;
} wrappers[] = {
    [BLOCK_TITLE] = {"\\section*{", "}\n", "", ""},
    [BLOCK_HEADING] = {"\\subsection*{", "}\n", "", ""},
    [BLOCK_PARAGRAPH] = {"", "\n\n", "", ""},
    [BLOCK_ITEM] = {"\\item ", "\n", "\\begin{itemize}\n", "\\end{itemize}\n\n"},
    [BLOCK_FORMULA] = {"", "\\par\n", "\\nopagebreak\\begin{quote}\\raggedright\n",
                       "\\end{quote}\n\n"},
    [BLOCK_PICTURE] = {"", "", "\\begin{flushleft}\\ttfamily\\small\\parskip=0pt\n",
                       "\\end{flushleft}\n\n"},
    [BLOCK_TABLE] = {"", "\n", "", ""},
};

static void append_block(GString *tex, const Block *block) {
    g_string_append(tex, wrappers[block->kind].before);
    if (block->kind == BLOCK_TABLE)
        append_table(tex, block->table);
    else if (block->kind == BLOCK_PICTURE)
        append_picture(tex, block->text);
    else if (block->kind == BLOCK_FORMULA)
        append_math(tex, block->text, true);
    else
        tex_append_prose(tex, block->text, true, tex_append_words);
    g_string_append(tex, wrappers[block->kind].after);
}

static bool is_latin(gunichar character) {
    return character < 0x100 || (character >= 0x2013 && character <= 0x201d) ||
           (character < 0x180 && g_unichar_fully_decompose(character, false, NULL, 0) > 1);
}

/* pdflatex stops at a character that it has no font for, so such a one prints as its number. */
static void append_fonts(GString *tex, const char *body) {
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    bool chinese = false;
    for (const char *at = body; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (character >= 0x3000 && character <= 0xffef && g_unichar_iswide(character) &&
            g_unichar_get_script(character) != G_UNICODE_SCRIPT_HANGUL)
            chinese = true;
        else if (!is_latin(character) && g_hash_table_add(seen, GUINT_TO_POINTER(character)))
            g_string_append_printf(tex, "\\ifPDFTeX\\DeclareUnicodeCharacter{%04X}{[U+%04X]}\\fi\n",
                                   character, character);
    }
    g_string_append(tex, chinese ? chinese_preamble : "");
}

char *writer_latex(const Document *document) {
    g_autoptr(GString) body = g_string_new(NULL);
    size_t count = document->blocks->len;
    for (size_t at = 0; at < count; at++) {
        const Block *block = &g_array_index(document->blocks, Block, at);
        if (at == 0 || block[-1].kind != block->kind)
            g_string_append(body, wrappers[block->kind].open);
        append_block(body, block);
        if (at + 1 == count || block[1].kind != block->kind)
            g_string_append(body, wrappers[block->kind].close);
    }
    GString *tex = g_string_new(preamble);
    append_fonts(tex, body->str);
    g_string_append_printf(tex, "\\begin{document}\n\n%s\\end{document}\n", body->str);
    return g_string_free(tex, false);
}
