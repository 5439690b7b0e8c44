#include "go/solve/inputs.h"

#if !QS_SMALL
enum { LIBERTY_CLASSES = 5, SIZE_CLASSES = 6, KINDS = 3 };

/* Where each feature's rows start. The weights depend on this order. */
enum {
    ROW_GAME = 0,
    ROW_PLACE = ROW_GAME + 2 * 2 * 3,
    ROW_GROUND = ROW_PLACE + VERTEX_PLACES,
    ROW_OUTCOME = ROW_GROUND + 2 * 4 * 4,
    ROW_ROLE = ROW_OUTCOME + 2 * 2 * 2 * (LIBERTY_CLASSES + 1),
    ROW_LIBERTIES = ROW_ROLE + 5,
    ROW_SHAPE = ROW_LIBERTIES + 2 * KINDS * (LIBERTY_CLASSES + 1 + 2),
    ROW_INSIDE = ROW_SHAPE + KINDS * (SIZE_CLASSES + 3),
    ROW_EYE_LIBERTIES = ROW_INSIDE + 2 * 5,
    ROW_EYE_SPACE = ROW_EYE_LIBERTIES + 2 * 4 * 3,
    ROWS_USED = ROW_EYE_SPACE + 3 * 8,
};
_Static_assert((int)ROWS_USED == FEATURE_ROWS, "every row has a use");

typedef struct move_result {
    vertex_set chain, captured, liberties;
    bool is_anchored;
} move_result;

static void results_of(const region_graph *graph, const local_chains *chains, int vertex,
                       move_result results[2])
{
    vertex_set stone = vertex_bit(vertex);
    for (int side = DEFENDER; side <= ATTACKER; side++)
        results[side] =
            (move_result){stone, 0, graph->neighbours[vertex], stone & graph->anchored[side]};
    for (vertex_set rest = graph->neighbours[vertex] & ~chains->empty; rest;) {
        const local_chain *chain = &chains->list[chains->index[lowest_bit64(rest)]];
        move_result *own = &results[chain->side];
        own->chain |= chain->stones;
        own->liberties |= chain->around;
        own->is_anchored |= chain->is_anchored;
        if (!chain->is_anchored && (chain->around & chains->empty) == stone)
            results[chain->side ^ 1].captured |= chain->stones;
        rest &= ~chain->stones;
    }
    for (int side = DEFENDER; side <= ATTACKER; side++)
        results[side].liberties &= (chains->empty | results[side].captured) & ~stone;
}

static int ground_of(const safety *found, vertex_set set)
{
    return !!(set & found->area) + !!(set & found->interior) + !!(set & found->eye_space);
}

static void fill_empty(graph_inputs *inputs, graph_node *node, const region_graph *graph,
                       const local_position *position, const safety *found)
{
    int turn = position->turn;
    vertex_set stone = vertex_bit(node->vertex);
    move_result results[2];
    results_of(graph, &found->chains, node->vertex, results);
    const move_result *own = &results[turn];
    if ((own->liberties || own->is_anchored || (position->allows_suicide && own->chain != stone)) &&
        (node->vertex != position->ko || local_has_threats(position, turn)))
        inputs->moves |= stone;

    int anchors = !!(stone & graph->anchored[DEFENDER]) + 2 * !!(stone & graph->anchored[ATTACKER]);
    node->features[2] = (uint8_t)(ROW_GROUND + (4 * ground_of(found, stone) + anchors) * 2 + turn);
    for (int side = DEFENDER; side <= ATTACKER; side++) {
        int liberties = results[side].is_anchored
                            ? LIBERTY_CLASSES
                            : min_int(popcount(results[side].liberties), LIBERTY_CLASSES - 1);
        node->features[3 + side] =
            (uint8_t)(ROW_OUTCOME + 8 * liberties + 4 * !!results[side].captured + 2 * side + turn);
    }
    node->features[5] = (uint8_t)(ROW_ROLE + (node->vertex == position->ko         ? 4
                                              : stone & found->cuts                ? 3
                                              : stone & found->safe[ATTACKER].miai ? 2
                                              : stone & found->safe[DEFENDER].miai ? 1
                                                                                   : 0));
}

/* Chains of four to six stones are told apart by whether they would leave a dead shape, in which
 * one point is next to all the others, or to all but the corner of a square. */
static int shape_of(const region_graph *graph, vertex_set stones)
{
    int size = stones & (graph->contracted[DEFENDER] | graph->contracted[ATTACKER])
                   ? MAX_VERTICES
                   : popcount(stones);
    if (size < 4 || size > SIZE_CLASSES)
        return min_int(size, SIZE_CLASSES) - 1;
    int most = 0, links = 0;
    for (vertex_set rest = stones; rest;) {
        int degree = popcount(graph->neighbours[pop_vertex(&rest)] & stones);
        most = max_int(most, degree);
        links += degree;
    }
    return size - 1 + 3 * (most + 1 + (links >= 2 * size) >= size);
}

static void fill_chain(graph_node *node, const local_chain *chain, const region_graph *graph,
                       const local_position *position, const safety *found)
{
    int side = chain->side, kind = chain->stones & position->targets ? 2 : side;
    vertex_set liberties = chain->around & found->chains.empty;
    int state = chain->is_anchored ? LIBERTY_CLASSES + 2
                : chain->stones & found->safe[side].stones
                    ? LIBERTY_CLASSES + 1
                    : min_int(popcount(liberties), LIBERTY_CLASSES + 1) - 1;
    int inside = ground_of(found, chain->stones) + !(chain->stones & ~found->eye_space);
    int outer = min_int(popcount(liberties & ~found->interior), 3);
    int inner = min_int(popcount(liberties & found->eye_space), 2);
    node->features[2] =
        (uint8_t)(ROW_LIBERTIES + (KINDS * max_int(state, 0) + kind) * 2 + position->turn);
    node->features[3] = (uint8_t)(ROW_SHAPE + KINDS * shape_of(graph, chain->stones) + kind);
    node->features[4] = (uint8_t)(ROW_INSIDE + 2 * inside + side);
    node->features[5] = (uint8_t)(ROW_EYE_LIBERTIES + (3 * outer + inner) * 2 + side);
}

static uint64_t nodes_of(const uint8_t *node_at, vertex_set vertices)
{
    uint64_t nodes = 0;
    while (vertices)
        nodes |= vertex_bit(node_at[pop_vertex(&vertices)]);
    return nodes;
}

/* The size of the part of the eye space that a node is in, and how many parts there are. A few
 * layers could not add those up. */
static void fill_eye_spaces(graph_inputs *inputs, const region_graph *graph, const uint8_t *node_at,
                            vertex_set space)
{
    static const uint8_t size_classes[] = {0, 1, 2, 3, 4, 5, 5, 6, 6, 7};
    uint8_t classes[MAX_VERTICES] = {0};
    int parts = 0;
    for (; space; parts++) {
        vertex_set part = graph_pop_component(graph, &space);
        uint8_t size_class = size_classes[min_int(popcount(part), COUNT_OF(size_classes) - 1)];
        while (part)
            classes[node_at[pop_vertex(&part)]] = size_class;
    }
    for (int node = 0; node < inputs->count; node++)
        inputs->nodes[node].features[6] =
            (uint8_t)(ROW_EYE_SPACE + 3 * classes[node] + clamp_int(parts - 1, 0, 2));
}

void qs_graph_inputs_fill(graph_inputs *inputs, const region_graph *graph,
                          const local_position *position, const safety *found)
{
    const local_chains *chains = &found->chains;
    int count = 0;
    uint8_t node_at[MAX_VERTICES];
    inputs->moves = local_may_pass(position) ? vertex_bit(PASS_VERTEX) : 0;
    for (vertex_set rest = chains->empty; rest; count++) {
        int vertex = pop_vertex(&rest);
        graph_node *node = &inputs->nodes[count];
        *node = (graph_node){graph->neighbours[vertex],
                             graph->diagonals[vertex],
                             {0, (uint8_t)(ROW_PLACE + graph->places[vertex])},
                             (uint8_t)vertex};
        node_at[vertex] = (uint8_t)count;
        fill_empty(inputs, node, graph, position, found);
    }
    inputs->empty_count = count;
    for (const local_chain *chain = chains->list; chain < chains->list + chains->count; chain++) {
        graph_node *node = &inputs->nodes[count];
        int place = VERTEX_PLACES;
        *node = (graph_node){chain->around};
        for (vertex_set rest = chain->stones; rest;) {
            int vertex = pop_vertex(&rest);
            node_at[vertex] = (uint8_t)count;
            node->diagonals |= graph->diagonals[vertex] & ~chain->stones & ~chain->around;
            place = min_int(place, graph->places[vertex]);
        }
        node->features[1] = (uint8_t)(ROW_PLACE + place);
        fill_chain(node, chain, graph, position, found);
        count++;
    }
    inputs->count = count;
    fill_eye_spaces(inputs, graph, node_at, found->eye_space & ~position->stones[DEFENDER]);

    int threats = 1 + (position->threats > 0) - (position->threats < 0);
    for (graph_node *node = inputs->nodes; node < inputs->nodes + count; node++) {
        node->features[0] =
            (uint8_t)(ROW_GAME + 4 * threats + 2 * position->needs_eyes + position->turn);
        node->neighbours = nodes_of(node_at, node->neighbours);
        node->diagonals = nodes_of(node_at, node->diagonals) & ~node->neighbours;
    }
}
#endif
