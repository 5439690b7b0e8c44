/* What the solver's network sees of a position: its common fate graph (Graepel and others, 2001),
 * which has a node for each chain and each empty vertex. A node has a few features, each of which
 * picks a row of embeddings. */
#ifndef QS_GO_SOLVE_INPUTS_H
#define QS_GO_SOLVE_INPUTS_H

#include "go/solve/safety.h"

enum { NODE_FEATURES = 7, FEATURE_ROWS = 248 };

typedef struct graph_node {
    uint64_t neighbours, diagonals; /* sets of nodes */
    uint8_t features[NODE_FEATURES];
    uint8_t vertex; /* an empty one's */
} graph_node;

/* The empty vertices come first. */
typedef struct graph_inputs {
    int count, empty_count;
    vertex_set moves; /* the legal ones, with the pass */
    graph_node nodes[MAX_VERTICES];
} graph_inputs;

void qs_graph_inputs_fill(graph_inputs *inputs, const region_graph *graph,
                          const local_position *position, const safety *found);

#endif
