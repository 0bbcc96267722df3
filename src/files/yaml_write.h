/* Writes YAML as a tidy person would: short things on one line, and quotes only where needed. */
#pragma once

#include "files/yaml_tree.h"

/* A text that reads back the same, inside brackets or outside. */
void yaml_write_text(GString *out, const char *text);

/* "key: value" and a line end, where the key has `indent` columns before it, already written. */
void yaml_write_pair(GString *out, const Node *node, int indent);
