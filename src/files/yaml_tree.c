#include "files/yaml_tree.h"

#include "files/file.h"
#include "files/yaml_syntax.h"
#include "text/language.h"

#include <string.h>

struct YamlTree {
    Node root;
    char *source;
    GStringChunk *texts;
    GPtrArray *blocks; /* the items of each list and map */
};

/* What an alias stands for. Its weight counts against the size limit at each use, so that a few
 * lines cannot unfold into billions of nodes. */
typedef struct {
    Node node;
    size_t weight;
} Anchor;

typedef struct {
    YamlTree *tree;
    const char *file;
    yaml_parser_t parser;
    yaml_event_t event;
    GArray *pending;     /* the items of the lists and maps that are still open */
    GHashTable *anchors; /* name → Anchor */
    size_t weight;       /* a byte for each node and for each byte of text, aliases unfolded */
} Reader;

static Node node_here(const Reader *reader) {
    static const Node no_items;
    const uint32_t line = (uint32_t)reader->event.start_mark.line + 1;
    return (Node){.line = line, .file = reader->file, .text = "", .items = &no_items};
}

static bool advance(Reader *reader, GError **error) {
    /* A plain text runs on into the next line when its own lacks a proper colon. */
    const yaml_event_t *last = &reader->event;
    const bool plain =
        last->type == YAML_SCALAR_EVENT && last->data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
    const size_t good = plain ? last->start_mark.line : last->end_mark.line;
    yaml_event_delete(&reader->event);
    if (yaml_parser_parse(&reader->parser, &reader->event))
        return true;
    Node place = node_here(reader);
    place.line = (uint32_t)yaml_syntax_explain(&reader->parser, reader->tree->source, good, error);
    return NODE_BLAME(&place, error);
}

/* "\alpha" arrives as a bell and "lpha", and "\theta" as a tab and "heta". */
static bool has_stray_escape(const char *text, size_t length) {
    for (size_t i = 0; i < length; i++) {
        bool blank = text[i] == '\t' || text[i] == '\r';
        if (blank ? g_ascii_islower(text[i + 1]) : g_ascii_iscntrl(text[i]) && text[i] != '\n')
            return true;
    }
    return strstr(text, "\u2028") || strstr(text, "\u2029");
}

/* YAML joins folded lines with a blank, which Chinese does not have. */
static void close_up_chinese(char *text) {
    char *end = text;
    gunichar previous = 0;
    for (const char *at = text; *at;) {
        const char *next = g_utf8_next_char(at);
        bool joint =
            *at == ' ' && g_unichar_iswide(previous) && g_unichar_iswide(g_utf8_get_char(next));
        previous = g_utf8_get_char(at);
        if (!joint)
            end = (char *)memmove(end, at, (size_t)(next - at)) + (next - at);
        at = next;
    }
    *end = '\0';
}

static bool read_scalar(Reader *reader, Node *node, GError **error) {
    const yaml_event_t *event = &reader->event;
    const char *value = (const char *)event->data.scalar.value;
    size_t length = event->data.scalar.length;
    yaml_scalar_style_t style = event->data.scalar.style;
    if (style == YAML_DOUBLE_QUOTED_SCALAR_STYLE && has_stray_escape(value, length))
        return NODE_FAIL(node, error, "%s", yaml_syntax_escape_advice());
    if (style == YAML_PLAIN_SCALAR_STYLE &&
        (length == 0 || g_str_equal(value, "~") || g_str_equal(value, "null")))
        return true;

    char *text = g_string_chunk_insert(reader->tree->texts, value);
    if (style != YAML_LITERAL_SCALAR_STYLE && event->end_mark.line > event->start_mark.line)
        close_up_chinese(text);
    node->kind = NODE_TEXT;
    node->text = text;
    reader->weight += length;
    return true;
}

static bool read_alias(Reader *reader, Node *node, GError **error) {
    const char *name = (const char *)reader->event.data.alias.anchor;
    const Anchor *anchor = g_hash_table_lookup(reader->anchors, name);
    if (!anchor)
        return NODE_FAIL(node, error,
                         _("'*%s' names no earlier anchor; if it is text, put it in quotes"), name);
    reader->weight += anchor->weight;
    if (reader->weight > YAML_TREE_BYTE_LIMIT)
        return NODE_FAIL(node, error, _("with its aliases written out, the file is over 16 MiB"));
    *node = anchor->node;
    return true;
}

static bool check_repeats(const Node *map, GError **error) {
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (const Node *item = map->items; item != map->items + map->count; item++) {
        const Node *first = g_hash_table_lookup(seen, item->key);
        if (first)
            return NODE_FAIL(item, error, _("the key '%s' is repeated; it is also on line %u"),
                             item->key, first->line);
        g_hash_table_insert(seen, (void *)item->key, (void *)item);
    }
    return true;
}

static bool read_node(Reader *reader, Node *node, int depth, GError **error);

static bool read_pair(Reader *reader, Node *value, int depth, GError **error) {
    Node key;
    if (!read_node(reader, &key, depth, error))
        return false;
    if (key.kind != NODE_TEXT)
        return NODE_FAIL(&key, error, _("a key must be a word, as in 'key: value'"));
    if (!advance(reader, error) || !read_node(reader, value, depth, error))
        return false;
    value->key = key.text;
    value->line = key.line;
    return true;
}

static bool read_items(Reader *reader, Node *node, int depth, GError **error) {
    if (depth > YAML_TREE_DEPTH_LIMIT)
        return NODE_FAIL(node, error, _("lists and maps are nested over %d levels deep"),
                         YAML_TREE_DEPTH_LIMIT);
    bool map = reader->event.type == YAML_MAPPING_START_EVENT;
    guint first = reader->pending->len;
    for (;;) {
        if (!advance(reader, error))
            return false;
        if (reader->event.type == (map ? YAML_MAPPING_END_EVENT : YAML_SEQUENCE_END_EVENT))
            break;
        Node item;
        if (!(map ? read_pair : read_node)(reader, &item, depth, error))
            return false;
        g_array_append_val(reader->pending, item);
    }
    node->kind = map ? NODE_MAP : NODE_LIST;
    node->count = reader->pending->len - first;
    if (node->count == 0)
        return true;
    Node *items =
        g_memdup2(&g_array_index(reader->pending, Node, first), node->count * sizeof(Node));
    g_ptr_array_add(reader->tree->blocks, items);
    g_array_set_size(reader->pending, first);
    node->items = items;
    return !map || check_repeats(node, error);
}

static const char *anchor_name(const yaml_event_t *event) {
    if (event->type == YAML_SCALAR_EVENT)
        return (const char *)event->data.scalar.anchor;
    return (const char *)(event->type == YAML_MAPPING_START_EVENT
                              ? event->data.mapping_start.anchor
                              : event->data.sequence_start.anchor);
}

/* Reads the node that begins with the current event, and stops on its last. */
static bool read_node(Reader *reader, Node *node, int depth, GError **error) {
    *node = node_here(reader);
    if (reader->event.type == YAML_ALIAS_EVENT)
        return read_alias(reader, node, error);

    g_autofree char *name = g_strdup(anchor_name(&reader->event));
    size_t before = reader->weight++;
    if (reader->event.type == YAML_SCALAR_EVENT ? !read_scalar(reader, node, error)
                                                : !read_items(reader, node, depth + 1, error))
        return false;
    if (name) {
        Anchor anchor = {*node, reader->weight - before};
        g_hash_table_insert(reader->anchors, g_steal_pointer(&name),
                            g_memdup2(&anchor, sizeof anchor));
    }
    return true;
}

static bool read_stream(Reader *reader, GError **error) {
    Node *root = &reader->tree->root;
    *root = node_here(reader);
    while (advance(reader, error)) {
        if (reader->event.type == YAML_STREAM_END_EVENT)
            return true;
        if (reader->event.type != YAML_DOCUMENT_START_EVENT)
            continue;
        Node start = node_here(reader), document;
        if (!advance(reader, error) || !read_node(reader, &document, 0, error))
            return false;
        if (root->kind == NODE_EMPTY)
            *root = document;
        else if (document.kind != NODE_EMPTY)
            return NODE_FAIL(&start, error, _("'---' begins a second document; a file holds one"));
    }
    return false;
}

/* Takes the source. */
static YamlTree *parse(const char *file, char *source, size_t length, GError **error) {
    g_autoptr(YamlTree) tree = g_new0(YamlTree, 1);
    tree->source = source;
    tree->texts = g_string_chunk_new(4096);
    tree->blocks = g_ptr_array_new_with_free_func(g_free);

    g_autoptr(GArray) pending = g_array_new(false, false, sizeof(Node));
    g_autoptr(GHashTable) anchors = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    Reader reader = {.tree = tree,
                     .file = g_string_chunk_insert(tree->texts, file),
                     .pending = pending,
                     .anchors = anchors};
    yaml_parser_initialize(&reader.parser);
    yaml_parser_set_encoding(&reader.parser, YAML_UTF8_ENCODING);
    yaml_parser_set_input_string(&reader.parser, (const unsigned char *)source, length);
    bool read = read_stream(&reader, error);
    yaml_event_delete(&reader.event);
    yaml_parser_delete(&reader.parser);
    return read ? g_steal_pointer(&tree) : NULL;
}

YamlTree *yaml_tree_parse(const char *file, const char *text, size_t length, GError **error) {
    if (length > YAML_TREE_BYTE_LIMIT) {
        ERROR_SET(error, _("%s: a YAML file may hold at most 16 MiB"), file);
        return NULL;
    }
    return parse(file, g_string_free(g_string_new_len(text, (gssize)length), false), length, error);
}

YamlTree *yaml_tree_read(const char *path, GError **error) {
    char *text = file_read_text(path, NULL, YAML_TREE_BYTE_LIMIT, error);
    g_autofree char *file = file_name(path);
    return text ? parse(file, text, strlen(text), error) : NULL;
}

void yaml_tree_free(YamlTree *tree) {
    if (!tree)
        return;
    g_free(tree->source);
    g_string_chunk_free(tree->texts);
    g_ptr_array_unref(tree->blocks);
    g_free(tree);
}

const Node *yaml_tree_root(const YamlTree *tree) {
    return &tree->root;
}

const char *yaml_tree_source(const YamlTree *tree) {
    return tree->source;
}
