#include "go/solve/network.h"

#if !QS_SMALL
enum {
    FROM_BIAS = (1 << NEURON_BITS) / 32,
    FROM_WEIGHT = (1 << DENSE_BITS) / 128,
    POOL_DIVISOR = 16,
    OUTPUT_UNIT = (1 << NEURON_BITS) * 128 / 16 / 4, /* a weighted sum of 1 is four doublings */
};

static void pair_up(weight_pairs *pairs, const int8_t (*weights)[NEURONS], int inputs)
{
    for (int input = 0; input < inputs; input++)
        for (int neuron = 0; neuron < NEURONS; neuron++)
            pairs[input / 2].to[neuron][input % 2] =
                (int16_t)(FROM_WEIGHT * weights[input][neuron]);
}

void qs_graph_network_init(graph_network *network, const kernels *chosen,
                           const graph_weights *weights)
{
    network->kernels = chosen;
    network->weights = weights;
    for (int layer = 0; layer <= GRAPH_LAYERS; layer++) {
        pair_up(network->pools[layer], weights->pools[layer], NEURONS);
        for (int neuron = 0; neuron < NEURONS; neuron++)
            network->biases[layer][neuron] = (int16_t)(FROM_BIAS * weights->biases[layer][neuron]);
    }
    for (int layer = 0; layer < GRAPH_LAYERS; layer++) {
        pair_up(network->layers[layer], weights->layers[layer], LAYER_INPUTS);
        for (int i = 0; i < NEURONS; i++) /* the residual connection */
            network->layers[layer][i / 2].to[i][i % 2] += 1 << DENSE_BITS;
    }
}

typedef int16_t node_values[NEURONS];

static void embed(const graph_weights *weights, const graph_node *node, int16_t *restrict values)
{
    node_values sums = {0};
    for (int feature = 0; feature < NODE_FEATURES; feature++)
        for (int i = 0; i < NEURONS; i++)
            sums[i] = (int16_t)(sums[i] + weights->embeddings[node->features[feature]][i]);
    for (int i = 0; i < NEURONS; i++)
        values[i] = (int16_t)(FROM_BIAS * (sums[i] < 0 ? 0 : sums[i] > 255 ? 255 : sums[i]));
}

static void add_up(node_values *nodes, uint64_t set, int16_t *restrict result)
{
    node_values sums = {0};
    while (set) {
        const int16_t *values = nodes[pop_vertex(&set)];
        for (int i = 0; i < NEURONS; i++)
            sums[i] = (int16_t)(sums[i] + values[i]);
    }
    for (int i = 0; i < NEURONS; i++)
        result[i] = sums[i];
}

static void pool(const graph_network *network, int layer, node_values *nodes, int count, int floor,
                 int16_t *outputs)
{
    node_values sums = {0};
    for (int node = 0; node < count; node++)
        for (int i = 0; i < NEURONS; i++)
            sums[i] = (int16_t)(sums[i] + (uint16_t)(nodes[node][i] + 2) / 4);
    for (int i = 0; i < NEURONS; i++)
        sums[i] = (int16_t)((uint16_t)sums[i] / (POOL_DIVISOR / 4));
    dense_weights dense = {network->pools[layer], network->biases[layer], NEURONS, floor};
    network->kernels->nnue->dense(dense, sums, outputs);
}

static int read_out(const graph_weights *weights, int output, const int16_t *values)
{
    int sum = 0;
    for (int i = 0; i < NEURONS; i++)
        sum += values[i] * weights->outputs[output][i];
    return sum / OUTPUT_UNIT;
}

void qs_graph_network_run(graph_network *network, const graph_inputs *inputs, graph_output *output)
{
    const graph_weights *weights = network->weights;
    for (int node = 0; node < inputs->count; node++)
        embed(weights, &inputs->nodes[node], network->nodes[0][node]);

    node_values whole;
    for (int layer = 0; layer < GRAPH_LAYERS; layer++) {
        node_values *from = network->nodes[layer % 2], *to = network->nodes[!(layer % 2)];
        pool(network, layer, from, inputs->count, -NEURON_CEILING, whole);
        for (int node = 0; node < inputs->count; node++) {
            int16_t messages[LAYER_INPUTS];
            add_up(from, vertex_bit(node), messages);
            add_up(from, inputs->nodes[node].neighbours, messages + NEURONS);
            add_up(from, inputs->nodes[node].diagonals, messages + 2 * NEURONS);
            dense_weights dense = {network->layers[layer], whole, LAYER_INPUTS, 0};
            network->kernels->nnue->dense(dense, messages, to[node]);
        }
    }

    node_values *last = network->nodes[GRAPH_LAYERS % 2];
    for (int node = 0; node < inputs->empty_count; node++)
        output->logits[inputs->nodes[node].vertex] = read_out(weights, OUTPUT_MOVE, last[node]);
    pool(network, GRAPH_LAYERS, last, inputs->count, 0, whole);
    output->logits[PASS_VERTEX] = read_out(weights, OUTPUT_PASS, whole);
    output->win_logit = read_out(weights, OUTPUT_WIN, whole);
    output->size = read_out(weights, OUTPUT_SIZE, whole);
}
#endif
