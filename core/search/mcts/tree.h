/* The tree of a Monte Carlo search, in a pool of nodes.
 *
 * A node's children lie side by side, so that choosing among them reads memory in order. In UCT
 * they are added one at a time, and move to a block twice the size when theirs is full. Its free
 * slots hold the moves that are to be tried next. */
#ifndef QS_SEARCH_MCTS_TREE_H
#define QS_SEARCH_MCTS_TREE_H

#include "base/fixed.h"

enum { SMALLEST_BLOCK = 2, BLOCK_SIZES = 14 /* up to 8192 nodes */ };

#define MAX_VISITS ((uint32_t)INT32_MAX) /* so that a node's reward fits 32 bits */

/* Results are for the side that moved into the node. */
typedef struct mcts_node {
    /* The node's own factor of the exploration term: 1 / sqrt(visits) in UCT, and that times the
     * square root of the prior in RAVE. */
    fixed exploration;
    fixed mean; /* kept with the counts, so that choosing a child needs no division */
    uint32_t visits;
    uint32_t first_child;
    uint32_t reward; /* the sum over its visits; worker.h has the units */
    int16_t move;
    uint16_t child_count : 13;
    uint16_t has_all_children : 1;
    uint16_t proven : 2; /* a qs_proof; a proven node without children ends the game */
} mcts_node;

enum { LEAD_SCALE = 1 << 12 }; /* 32 bits then hold leads of up to 2,600 points */

/* What RAVE keeps for a node, apart from it so that UCT's nodes stay at 24 bytes. */
typedef struct mcts_extra {
    uint32_t amaf_visits, amaf_reward; /* of playouts in which its side made its move later */
    fixed sqrt_prior;
    int32_t lead; /* in a game with a score: the mean of job->leaf_lead, times LEAD_SCALE */
} mcts_extra;

typedef struct mcts_tree {
    mcts_node *nodes; /* the root first */
    uint32_t capacity, used;
    mcts_extra *extras;                /* indexed as the nodes are, or null */
    uint32_t free_blocks[BLOCK_SIZES]; /* lists by size, linked through first_child; 0 ends one */
} mcts_tree;

/* Leaves only a new root. */
void qs_mcts_tree_clear(mcts_tree *tree);

/* The nodes in the block for so many children: a power of two, from SMALLEST_BLOCK. */
static inline int block_size(int children)
{
    return children ? 1 << highest_bit((uint32_t)(2 * max_int(children, SMALLEST_BLOCK) - 1)) : 0;
}

static inline bool is_block_full(const mcts_node *node)
{
    unsigned count = node->child_count;
    return !(count & ((count - 1) | (SMALLEST_BLOCK - 1)));
}

/* Moves a node's children to a block with room for more. False if the pool is full. */
bool qs_mcts_tree_grow_block(mcts_tree *tree, mcts_node *parent);

bool qs_mcts_tree_has_room(const mcts_tree *tree, int children);

/* Gives a leaf all its children at once, for the caller to fill in. False if the pool is full. */
bool qs_mcts_tree_add_children(mcts_tree *tree, mcts_node *parent, int count);

/* Makes a node the root, and keeps as much of its subtree as there is room to copy, up to `most`
 * nodes. */
void qs_mcts_tree_keep(mcts_tree *tree, uint32_t index, uint32_t most);

static inline mcts_extra *extra_of(const mcts_tree *tree, const mcts_node *node)
{
    return &tree->extras[node - tree->nodes];
}

static inline mcts_node *children_of(const mcts_tree *tree, const mcts_node *node)
{
    return tree->nodes + node->first_child;
}

#endif
