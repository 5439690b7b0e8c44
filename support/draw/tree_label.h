/* What a picture of a search tree says of each node. */
#ifndef QS_SUPPORT_DRAW_TREE_LABEL_H
#define QS_SUPPORT_DRAW_TREE_LABEL_H

#include "support/draw/search_tree.h"

typedef struct value_text {
    char text[24];
} value_text;

/* Wins count their plies from the root. */
value_text value_text_of(const search_tree *tree, int32_t value);

/* -1 if the node's value is an upper bound, 1 if a lower one, and 0 if it is exact. */
int bound_of(const tree_node *node);

enum { MAX_LABEL_LINES = 5 };

typedef struct tree_label {
    char lines[MAX_LABEL_LINES][64]; /* with nothing that DOT or XML would need escaped */
    int count;
} tree_label;

tree_label label_of(const search_tree *tree, const tree_node *node);

/* How to read the labels. */
const char *legend_of(const search_tree *tree);

/* Whether each node has room to show its position. */
bool is_drawn_in_nodes(const qs_board *board);

#endif
