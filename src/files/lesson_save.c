/* Saves points and settings as a lesson. The pages of the lesson that they came from are copied in
 * two passes: the first fits each page's rule to the new points, so that the lesson loads, and the
 * second leaves out what its runs then show to be false. */
#include "files/lesson_file.h"

#include "files/file.h"
#include "files/lesson_parts.h"
#include "files/replace.h"
#include "files/yaml_write.h"
#include "text/language.h"
#include "tutor/lesson_faults.h"

#include <stdlib.h>
#include <string.h>

/* Saving does not wait for a long run; it drops the `expect` that the run would have confirmed. */
enum { SHORT_RUN = 1000, VERIFY_MICROSECONDS = 300000, PAGE_INDENT = 4 };

typedef struct {
    const char *path;
    const Dataset *data;
    Settings settings;
    const Lesson *origin;
    const Node *root; /* of the origin's file; or NULL */
    unsigned *faults; /* for each page and then for the lesson, a bit for each FaultKind */
    GString *out;
    char **lines; /* of the origin's file; a comment is emptied once it is copied */
} Draft;

/* Copies the comments that stand just above a node. A line indented further may be a text's. */
static void write_comments(Draft *draft, const Node *node, size_t line_count, int indent) {
    if (!node || node->line > line_count)
        return;
    char **own = draft->lines + node->line - 1, **line = own;
    for (; line > draft->lines; line--) {
        const size_t blanks = strspn(line[-1], " ");
        if (line[-1][blanks] != '#' || blanks > strspn(*own, " "))
            break;
    }
    for (; line < own; line++) {
        g_string_append_printf(draft->out, "%*s%s\n", indent, "", g_strstrip(*line));
        **line = '\0';
    }
}

static void write_points(GString *out, const Dataset *data) {
    g_string_append(out, "points:\n");
    NUMBER(value);
    for (size_t point = 0; point < data->count && out->len <= YAML_TREE_BYTE_LIMIT; point++) {
        g_string_append(out, "  - {x: [");
        for (size_t feature = 0; feature < data->dimensions; feature++) {
            dataset_value(value, data, point, feature);
            g_string_append(out, feature ? ", " : "");
            number_append(out, value, data->rounded ? NUMBER_FLOAT : NUMBER_EXACT);
        }
        static const char *const labels[2][2] = {{"-1", "+1"}, {"0", "1"}};
        g_string_append_printf(out, "], y: %s}\n", labels[data->zero_one][data->y[point] > 0]);
    }
}

static void write_setting(GString *out, const char *text) {
    g_autoptr(Vector) list = vector_parse(text, NULL);
    if (!list || list->length < 2) {
        yaml_write_text(out, text);
        return;
    }
    for (size_t i = 0; i < list->length; i++) {
        g_string_append(out, i ? ", " : "[");
        number_append(out, list->at[i], NUMBER_EXACT);
    }
    g_string_append_c(out, ']');
}

/* Writes the settings in which `after` differs from `before`, if there are any. */
static void write_rule(GString *out, const Settings *before, const Settings *after, int indent) {
    bool any = false;
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        if (g_strcmp0(before->text[setting], after->text[setting]) == 0)
            continue;
        g_string_append_printf(out, "%*s%s%s: ", any ? 0 : indent, "", any ? ", " : "rule: {",
                               setting_table[setting].name);
        write_setting(out, settings_get(after, setting));
        any = true;
    }
    g_string_append(out, any ? "}\n" : "");
}

/* A page cannot unset what an earlier one set, so NULL writes the default out. */
static void put_back(Settings *running, Setting setting, const char *text) {
    if (text || running->text[setting])
        settings_set(running, setting, text ? text : setting_table[setting].initial, NULL);
}

/* Lays the page's rule over the running settings. If they then clash, the page gets back the
 * settings that it had, and if those do not suit the points, loses the ones that depend on them. */
static void fit_rule(Settings *running, const Node *map, const Page *page, const Setup *setup) {
    setup_read_rule(running, node_get(map, "rule"), NULL);
    if (setup_accepts(setup, running, NULL))
        return;
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        put_back(running, setting, page->setup->settings.text[setting]);
    if (g_str_equal(settings_get(running, SETTING_KERNEL), "rbf"))
        put_back(running, SETTING_ARITHMETIC, "float");
    static const Setting dependent[] = {SETTING_W0, SETTING_ORDER};
    for (size_t i = 0; i < G_N_ELEMENTS(dependent) && !setup_accepts(setup, running, NULL); i++)
        put_back(running, dependent[i], NULL);
}

static bool same_folder(const char *a, const char *b) {
    g_autofree char *here = lesson_neighbour(a, "."), *there = lesson_neighbour(b, ".");
    g_autofree char *real_here = realpath(here, NULL), *real_there = realpath(there, NULL);
    return g_strcmp0(real_here, real_there) == 0;
}

/* From another folder, a page's files are found by their full names. */
static void write_data(Draft *draft, const Node *data) {
    g_autofree Node *items = g_memdup2(data->items, data->count * sizeof(Node));
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < data->count && !same_folder(draft->origin->path, draft->path); i++) {
        if (!g_str_equal(items[i].key, "file") && !g_str_equal(items[i].key, "test"))
            continue;
        g_autofree char *path = lesson_neighbour(draft->origin->path, items[i].text);
        char *real = realpath(path, NULL);
        g_ptr_array_add(paths, real);
        items[i].text = real ? real : items[i].text;
    }
    Node moved = *data;
    moved.items = items;
    yaml_write_pair(draft->out, &moved, PAGE_INDENT);
}

static bool is_left_out(const char *key, unsigned faults) {
    static const struct {
        const char *key;
        FaultKind fault;
    } casualties[] = {{"at", FAULT_AT},
                      {"ask", FAULT_ASK},
                      {"point", FAULT_ASK},
                      {"hint", FAULT_ASK},
                      {"expect", FAULT_EXPECT}};
    for (size_t i = 0; i < G_N_ELEMENTS(casualties); i++)
        if (g_str_equal(key, casualties[i].key))
            return faults & 1U << casualties[i].fault;
    return g_str_equal(key, "rule");
}

static void write_page(Draft *draft, const Node *map, unsigned faults) {
    const char *lead = "  - ";
    for (const Node *item = map->items; item != map->items + map->count; item++) {
        if (is_left_out(item->key, faults))
            continue;
        g_string_append(draft->out, lead);
        lead = "    ";
        if (g_str_equal(item->key, "data"))
            write_data(draft, item);
        else
            yaml_write_pair(draft->out, item, PAGE_INDENT);
    }
    if (faults & 1U << FAULT_AT)
        g_string_append(draft->out, "    at: end\n");
}

static void write_pages(Draft *draft, const Node *list, size_t line_count) {
    g_string_append(draft->out, "pages:\n");
    g_auto(Settings) running = {0};
    settings_overlay(&running, &draft->settings);
    const Setup edited = {.data = (Dataset *)draft->data}, *setup = &edited;
    for (size_t i = 0; i < list->count; i++) {
        const Node *map = &list->items[i];
        const Page *page = &draft->origin->pages[i];
        if (setup_source(map))
            setup = page->setup;
        g_auto(Settings) before = {0};
        settings_overlay(&before, &running);
        fit_rule(&running, map, page, setup);
        if (!lesson_can_ask(page->ask, &running) ||
            (setup == &edited && page->point != PAGE_NEXT_POINT &&
             page->point >= draft->data->count))
            draft->faults[i] |= 1U << FAULT_ASK;
        write_comments(draft, map, line_count, 2);
        write_page(draft, map, draft->faults[i]);
        write_rule(draft->out, &before, &running, PAGE_INDENT);
    }
}

static void write_draft(Draft *draft) {
    static const char *const keys[] = {"format",   "title", "summary", "points", "data",
                                       "generate", "rule",  "strict",  "pages",  "expect"};
    g_auto(GStrv) lines = g_strsplit(draft->root ? draft->origin->source : "", "\n", -1);
    const size_t line_count = g_strv_length(lines);
    const size_t page_count = draft->root ? draft->origin->page_count : 0;
    draft->lines = lines;
    g_string_truncate(draft->out, 0);
    write_comments(draft, draft->root ? draft->root->items : NULL, line_count, 0);
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        const char *key = keys[i];
        const Node *node = node_get(draft->root, key);
        write_comments(draft, node, line_count, 0);
        if (g_str_equal(key, "format"))
            g_string_append_printf(draft->out, "format: %d\n", LESSON_FORMAT);
        else if (g_str_equal(key, "points"))
            write_points(draft->out, draft->data);
        else if (g_str_equal(key, "rule"))
            write_rule(draft->out, &(Settings){0}, &draft->settings, 0);
        else if (g_str_equal(key, "pages") && page_count > 0)
            write_pages(draft, node, line_count);
        else if (node && !g_str_equal(key, "data") && !g_str_equal(key, "generate") &&
                 !is_left_out(key, draft->faults[page_count]))
            yaml_write_pair(draft->out, node, 0);
    }
    draft->lines = NULL;
}

static Lesson *write_and_load(Draft *draft, GError **error) {
    write_draft(draft);
    g_autofree char *name = file_name(draft->path);
    g_autoptr(YamlTree) tree = yaml_tree_parse(name, draft->out->str, draft->out->len, error);
    return tree ? lesson_from_tree(tree, &(LessonPlace){.path = draft->path}, error) : NULL;
}

static bool is_brief(void *deadline, int64_t updates, G_GNUC_UNUSED int64_t total) {
    return updates <= SHORT_RUN || g_get_monotonic_time() < *(int64_t *)deadline;
}

/* Whether there is any. */
static bool note_faults(Draft *draft, const Lesson *lesson) {
    int64_t deadline = g_get_monotonic_time() + VERIFY_MICROSECONDS;
    g_autoptr(GArray) faults = lesson_faults(lesson, &(Watcher){is_brief, &deadline});
    for (size_t i = 0; i < faults->len; i++) {
        const LessonFault *fault = &g_array_index(faults, LessonFault, i);
        const size_t part =
            fault->page ? (size_t)(fault->page - lesson->pages) : lesson->page_count;
        draft->faults[part] |= 1U << (fault->kind == FAULT_UNCHECKED ? FAULT_EXPECT : fault->kind);
    }
    return faults->len > 0;
}

static bool save_draft(Draft *draft, GError **error) {
    g_autoptr(Lesson) lesson = write_and_load(draft, error);
    if (lesson && note_faults(draft, lesson)) {
        lesson_free(lesson);
        lesson = write_and_load(draft, error);
    }
    return lesson && replace_file(draft->path, draft->out->str, draft->out->len, error);
}

bool lesson_file_save(const char *path, const Dataset *data, const Settings *settings,
                      const Lesson *origin, GError **error) {
    if (data->count == 0)
        return FAIL(error, _("there are no points to save yet"));
    const char *source = origin ? origin->source : NULL;
    g_autoptr(YamlTree) tree = source ? yaml_tree_parse("", source, strlen(source), NULL) : NULL;
    g_autoptr(GString) out = g_string_new(NULL);
    g_autofree unsigned *faults = g_new0(unsigned, (tree ? origin->page_count : 0) + 1);
    Draft draft = {.path = path,
                   .data = data,
                   .origin = origin,
                   .root = tree ? yaml_tree_root(tree) : NULL,
                   .faults = faults,
                   .out = out};
    settings_overlay(&draft.settings, settings);
    /* Points in a lesson are exact unless its rule says otherwise. */
    if (data->floats && !draft.settings.text[SETTING_ARITHMETIC])
        settings_set(&draft.settings, SETTING_ARITHMETIC, "float", NULL);
    const bool saved = save_draft(&draft, error);
    settings_clear(&draft.settings);
    return saved;
}
