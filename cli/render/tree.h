/* A search tree as JSON, or in Graphviz's DOT. */
#ifndef QS_CLI_RENDER_TREE_H
#define QS_CLI_RENDER_TREE_H

#include <stdio.h>

#include "support/draw/search_tree.h"

/* The board holds the root's position, and is left as it was. */
void print_tree_json(FILE *out, qs_board *board, const search_tree *tree);
void print_tree_dot(FILE *out, qs_board *board, const search_tree *tree);

#endif
