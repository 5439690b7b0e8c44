/* A game tree that is given by its leaves, as in an exam question. It is freestanding, as the page
 * uses it too. */
#ifndef QS_SUPPORT_TRACES_TYPED_TREE_H
#define QS_SUPPORT_TRACES_TYPED_TREE_H

#include <quinstone/player.h>

enum { MAX_TYPED_NODES = 1024, MAX_TYPED_DEPTH = 12, TYPED_UNIT = 1000 };

typedef struct typed_tree {
    int count;
    struct typed_node {
        int32_t value;             /* of a leaf, for Max, in units of 1 / TYPED_UNIT */
        int16_t first_child, next; /* 0 if there is none */
    } nodes[MAX_TYPED_NODES];
} typed_tree;

typedef enum typed_fault {
    TYPED_OK,
    TYPED_BAD_VALUE,
    TYPED_BAD_BRACKETS,
    TYPED_TOO_LARGE,
    TYPED_NEEDS_BRANCHING, /* a list without brackets has no shape of its own */
    TYPED_BAD_BRANCHING,
} typed_fault;

const char *typed_fault_text(typed_fault fault);

/* Reads "[[3, 12], [2, 4]]", with any kind of brackets; or with a branching factor, "3 12 2 4". */
typed_fault typed_tree_read(typed_tree *tree, const char *text, int branching);

/* Searches it, and gives each node as a request's on_node would get it. A move is a child's place
 * among its siblings. The nodes that a cut-off skips come too, as QS_NODE_STOPPED. */
void typed_tree_search(const typed_tree *tree, bool prunes, bool min_starts,
                       void (*on_node)(void *context, const qs_node *node), void *context);

#endif
