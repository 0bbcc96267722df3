/* The two kinds of answer file. Outside this folder, use answer_file.h. */
#pragma once

#include "files/grid.h"
#include "files/yaml_tree.h"
#include "tutor/answer.h"

Answer *answer_from_grid(const Grid *grid, const Problem *problem, GError **error);
Answer *answer_from_yaml(const Node *root, const Problem *problem, GError **error);
