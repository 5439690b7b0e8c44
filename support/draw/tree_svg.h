/* A search tree as a picture. */
#ifndef QS_SUPPORT_DRAW_TREE_SVG_H
#define QS_SUPPORT_DRAW_TREE_SVG_H

#include <stdio.h>

#include "support/draw/search_tree.h"

/* The board holds the root's position, and is left as it was. */
void print_tree_svg(FILE *out, qs_board *board, const search_tree *tree);

/* For a game that has no board. `names` has one for each move, free of control characters. */
void print_game_tree_svg(FILE *out, const char *const *names, const search_tree *tree);

#endif
