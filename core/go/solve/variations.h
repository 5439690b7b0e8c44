/* Turns a reading into variations that a player can follow. */
#ifndef QS_GO_SOLVE_VARIATIONS_H
#define QS_GO_SOLVE_VARIATIONS_H

#include "go/solve/reader.h"

enum { MAX_VARIATION = 24, MAX_VARIATION_NODES = 400 };

/* What the last move of a variation leaves. */
typedef enum variation_end {
    ENDS_UNCLEAR,
    ENDS_CAPTURED,
    ENDS_WITHOUT_EYES,
    ENDS_WITH_ONE_EYE,
    ENDS_WITH_TWO_EYES,
    ENDS_CONNECTED,
} variation_end;

typedef struct variation_node {
    int16_t move;
    uint8_t depth; /* 0 for a first move */
    uint8_t end;
} variation_node;

/* In preorder, so that a first move is followed at once by its main line. */
typedef struct variation_tree {
    int count;
    variation_node nodes[MAX_VARIATION_NODES];
} variation_tree;

/* Adds the first move of a reading, its main line, and up to so many nodes of the loser's other
 * tries. There must be room for the main line. */
void qs_variations_add(variation_tree *tree, life_reader *reader, const life_reading *reading,
                       int side_nodes, node_meter *meter);

#endif
