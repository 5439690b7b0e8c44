/* The tree of minimax or alpha-beta, with Max and Min, and the steps by which it is searched. */
#ifndef QS_SUPPORT_FIGURES_GAME_TREE_H
#define QS_SUPPORT_FIGURES_GAME_TREE_H

#include "support/figures/figures.h"

enum { NEVER = INT32_MAX };

typedef struct game_node {
    qs_node seen; /* but its value and window are for Max */
    struct game_node *parent, *first_child, *next;
    int entered,
        left;   /* the steps; they are the same for a leaf, and NEVER for a node that is skipped */
    int letter; /* of an inner node of a typed tree: 0 is A, and they go level by level */
} game_node;

typedef struct game_tree {
    figure base;
    qs_board *board; /* null if the tree was typed */
    bool prunes, min_starts, is_negamax, is_partial;
    int unit, depth, visited, leaves, cutoffs;
    game_node *nodes, *root;
    size_t count;
    const game_node **by_step;
} game_tree;

static inline bool is_max(const game_tree *tree, const game_node *node)
{
    return (node->seen.ply + tree->min_starts) % 2 == 0;
}

static inline bool is_best_move(const game_node *node)
{
    return node->parent && node->parent->seen.best == node->seen.move;
}

/* The rest is in tree_words.c. All values there are as the tree shows them: for Max, or in negamax
 * for the side to move. */
typedef struct words {
    char text[400];
} words;

typedef struct search_window {
    int32_t alpha, beta;
} search_window;

/* As it stands after a step. */
search_window window_at(const game_tree *tree, const game_node *node, int step);

words value_words(const game_tree *tree, int32_t value);
words side_words(const game_tree *tree, int ply);
words name_words(const game_tree *tree, const game_node *node);

/* Such as "≤ 2". Before the node is left it is the best so far, and empty if there is none. */
words node_value_words(const game_tree *tree, const game_node *node, int step);

/* Such as "2 ≤ α", and the same as a sentence. */
words brief_cut_words(const game_tree *tree, const game_node *node);
words cut_words(const game_tree *tree, const game_node *node);

/* A sentence or two. For WHOLE_FIGURE it is the result. */
words step_words(const game_tree *tree, int step);

void print_game_tree(const figure *self, int step, FILE *out);
void describe_game_tree(const figure *self, data_writer *to);

/* tree_drawing.c */
void draw_game_tree(const figure *self, int step, FILE *out);

#endif
