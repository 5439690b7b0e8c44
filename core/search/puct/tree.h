/* The tree of a PUCT search, in a pool of cells that are each one cache line.
 *
 * Only a move that has been tried has a node. The others wait in blocks, at four bytes each, and a
 * leaf need not list them all: it is evaluated again if it runs out. So a visit usually costs one
 * node and one block. As all cells are alike, any subtree can be freed where it lies. That makes a
 * child the new root without copying, and lets a full tree drop its least visited branches. */
#ifndef QS_SEARCH_PUCT_TREE_H
#define QS_SEARCH_PUCT_TREE_H

#include "base/arena.h"
#include "base/fixed.h"

enum { MOVES_PER_BLOCK = 15, PRIOR_BITS = 16, OWN_BITS = 15 };

/* What an evaluator makes of a position, for the side to move. */
typedef struct puct_value {
    fixed utility; /* from 0 to 1; what the search maximises */
    fixed win_rate;
    int32_t lead, deviation; /* of the final score, in hundredths of a point */
} puct_value;

/* Values are for the side to move at the node. Cells are linked by their indices, and 0 is none. */
typedef struct puct_node {
    uint32_t sibling; /* or, in a free cell, the next free one */
    uint32_t visits;  /* its own evaluation is the first */
    fixed utility;
    uint16_t prior;
    uint16_t virtual_losses; /* descents through it that have not been backed up */

    uint32_t parent, child;
    uint32_t untried;      /* the first block */
    uint8_t next_move : 4; /* in that block: the likeliest untried move */
    bool has_all_moves : 1, is_final : 1;
    uint8_t claims; /* the descents that ended here; it is being evaluated if there are any */
    int16_t move;   /* that leads here */

    union {
        uint64_t utility_sum; /* in a plain search, which has nothing below */
        struct {
            fixed win_rate, utility_variance;
            int32_t lead;
            uint32_t lead_variance;

            /* Its own evaluation, which stands for all the visits that its children lack. */
            fixed own_utility;
            int32_t own_lead;
            uint16_t own_win_rate, own_deviation; /* the first with OWN_BITS fraction bits */

            uint16_t pattern; /* its entry among the biases, or 0 */
            int16_t error;    /* what it has added there: its children's utility less its own */
        };
    };
} puct_node;

typedef struct puct_move {
    int16_t move; /* QS_NO_POINT after the last */
    uint16_t prior;
} puct_move;

typedef struct move_block {
    uint32_t next;
    puct_move moves[MOVES_PER_BLOCK];
} move_block;

typedef union puct_cell {
    puct_node node;
    move_block block;
} puct_cell;
_Static_assert(QS_SMALL || sizeof(puct_cell) == CACHE_LINE, "a cell is a cache line");

/* Sums over the nodes of one pattern, for the subtree value bias of values.c. */
typedef struct value_bias {
    int64_t errors, weight;
    uint32_t check; /* part of the pattern's hash */
    uint32_t nodes; /* that have it; the entry is free if there are none */
} value_bias;

typedef struct puct_tree {
    puct_cell *cells;
    uint32_t capacity, used, live; /* cells: in all, ever handed out, and not free now */
    uint32_t first_free;
    puct_node *root;
    value_bias *biases; /* null in a plain search */
    uint32_t bias_count;
    fixed_tables tables;
} puct_tree;

/* Takes all the memory, for a tree with only a root. Null if that is too little. A plain tree keeps
 * mean utilities and nothing else. */
puct_tree *qs_puct_tree_make(arena memory, bool is_plain);

void qs_puct_tree_clear(puct_tree *tree);

/* Makes the root's child for a move the root, or clears the tree if there is none. */
void qs_puct_tree_advance(puct_tree *tree, qs_move move);

/* Frees the root's children that are not listed, and all its untried moves. */
void qs_puct_tree_restrict(puct_tree *tree, const qs_move *moves, int count);

/* Makes so many cells free if it can, by pruning nodes that have no virtual loss. */
void qs_puct_tree_make_room(puct_tree *tree, uint32_t cells);

/* Lists the moves that a node has no child for, as far as there is room. It must have none listed.
 * The priors are in millionths. False if some were left out. */
bool qs_puct_tree_expand(puct_tree *tree, puct_node *node, const qs_move *moves,
                         const int32_t *priors, int count);

/* Gives a node a child for its likeliest untried move, after `last`, which is null for the first.
 * The pool must have a free cell. */
puct_node *qs_puct_tree_add_child(puct_tree *tree, puct_node *node, puct_node *last);

static inline bool is_plain_tree(const puct_tree *tree)
{
    return !tree->biases;
}

static inline puct_node *linked_node(const puct_tree *tree, uint32_t index)
{
    return index ? &tree->cells[index].node : NULL;
}

/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define FOR_EACH_CHILD(each, tree, parent)                                                         \
    for (puct_node *each = linked_node(tree, (parent)->child); each;                               \
         each = linked_node(tree, each->sibling))
/* NOLINTEND(bugprone-macro-parentheses) */

static inline puct_move *likeliest_untried(const puct_tree *tree, const puct_node *node)
{
    return &tree->cells[node->untried].block.moves[node->next_move];
}

/* From millionths. It is never 0, so that every move gets its turn in the end. */
static inline uint16_t pack_prior(int32_t millionths)
{
    const uint64_t scale_q32 = ((uint64_t)(UINT16_MAX - 1) << 32) / QS_MILLION + 1;
    QS_ASSERT(millionths >= 0 && millionths <= QS_MILLION);
    return (uint16_t)(1 + ((uint64_t)millionths * scale_q32 >> 32));
}

/* The least that packs to it. */
static inline int32_t unpack_prior(uint16_t prior)
{
    return (int32_t)(((uint64_t)(prior - 1) * QS_MILLION + UINT16_MAX - 2) / (UINT16_MAX - 1));
}

static inline uint32_t free_cells(const puct_tree *tree)
{
    return tree->capacity - tree->live;
}

static inline uint32_t blocks_for(int moves)
{
    return (uint32_t)(moves + MOVES_PER_BLOCK - 1) / MOVES_PER_BLOCK;
}

#endif
