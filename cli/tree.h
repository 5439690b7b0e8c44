/* A search's tree, cut to size as its nodes come in. */
#ifndef QS_CLI_TREE_H
#define QS_CLI_TREE_H

#include <quinstone/player.h>

typedef struct tree_node {
    qs_node node;
    int children;    /* in the search, whether kept or not */
    int descendants; /* that are kept; they come just before it */
    int cost;        /* how far it is from the best line; the dearest are dropped */
    bool is_best;    /* of its siblings */
} tree_node;

typedef struct node_list {
    tree_node *nodes; /* each after its children */
    size_t count, capacity;
} node_list;

typedef struct search_tree {
    int most_nodes;
    bool by_visits; /* as MCTS chooses */
    node_list open; /* the tree in the making */
    node_list done; /* the last that was finished, or else the one that was stopped */
} search_tree;

void tree_add(search_tree *tree, const qs_node *node);
void tree_free(search_tree *tree);

#endif
