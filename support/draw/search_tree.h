/* A search's tree for drawing, pruned to a given size as its nodes arrive. */
#ifndef QS_SUPPORT_DRAW_SEARCH_TREE_H
#define QS_SUPPORT_DRAW_SEARCH_TREE_H

#include <quinstone/player.h>

typedef struct tree_node {
    qs_node node;
    int children;    /* in the search, whether kept or not */
    int descendants; /* that are kept; they come just before it */
    int cost;        /* its distance from the best line; the highest are dropped */
    bool is_best;    /* of its siblings */
} tree_node;

typedef struct node_list {
    tree_node *nodes; /* each after its children */
    size_t count, capacity;
} node_list;

typedef struct search_tree {
    int max_nodes;
    bool by_visits; /* as MCTS chooses */
    int unit;       /* the value that is shown as 1; 0 means 1 */
    node_list open; /* the tree being built */
    node_list done; /* the last that was finished, or else the one that was stopped */
} search_tree;

void tree_add(search_tree *tree, const qs_node *node);
void tree_free(search_tree *tree);

/* A walk of the finished tree. The last two give null when there is no such node. */
static inline const tree_node *root_of(const search_tree *tree)
{
    return &tree->done.nodes[tree->done.count - 1];
}

static inline const tree_node *last_child(const tree_node *node)
{
    return node->descendants ? node - 1 : NULL;
}

static inline const tree_node *sibling_before(const tree_node *parent, const tree_node *child)
{
    const tree_node *before = child - child->descendants;
    return before > parent - parent->descendants ? before - 1 : NULL;
}

#endif
