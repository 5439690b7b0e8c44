/* The solver's own network, which orders its moves and gives new nodes their proof numbers. It is a
 * message-passing graph network, small enough to run at every node: the Go player's takes some
 * hundreds of times as long. train/life/ makes its weights. */
#ifndef QS_GO_SOLVE_NETWORK_H
#define QS_GO_SOLVE_NETWORK_H

#include "go/solve/inputs.h"
#include "kernels/kernels.h"

/* A layer reads a node, the sum of its neighbours and the sum of its diagonals. */
enum { GRAPH_LAYERS = 4, LAYER_INPUTS = 3 * NEURONS };

enum { OUTPUT_MOVE, OUTPUT_PASS, OUTPUT_WIN, OUTPUT_SIZE, GRAPH_OUTPUTS };

/* Embeddings and biases are in units of 1/32, and the rest in units of 1/128. */
typedef struct graph_weights {
    int8_t embeddings[FEATURE_ROWS][NEURONS];
    int8_t layers[GRAPH_LAYERS][LAYER_INPUTS][NEURONS];
    /* From the sum of all nodes to each layer's bias, and last to the features of the whole. */
    int8_t pools[GRAPH_LAYERS + 1][NEURONS][NEURONS], biases[GRAPH_LAYERS + 1][NEURONS];
    int8_t outputs[GRAPH_OUTPUTS][NEURONS];
} graph_weights;

const graph_weights *qs_graph_weights(void);

/* The weights in the form that the kernels want, and room for two layers of nodes. */
typedef struct graph_network {
    const kernels *kernels;
    const graph_weights *weights;
    weight_pairs layers[GRAPH_LAYERS][LAYER_INPUTS / 2], pools[GRAPH_LAYERS + 1][NEURONS / 2];
    int16_t biases[GRAPH_LAYERS + 1][NEURONS];
    int16_t nodes[2][MAX_VERTICES][NEURONS];
} graph_network;

/* All are base-2 logarithms, in sixteenths. */
typedef struct graph_output {
    int logits[PASS_VERTEX + 1]; /* of the moves, by vertex */
    int win_logit;               /* for the side to move */
    int size;                    /* of the proof, whoever wins */
} graph_output;

void qs_graph_network_init(graph_network *network, const kernels *chosen,
                           const graph_weights *weights);
void qs_graph_network_run(graph_network *network, const graph_inputs *inputs, graph_output *output);

#endif
