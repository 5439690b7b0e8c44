/* The part of a board that a life-and-death search plays on, as a graph of at most 63 vertices, so
 * that a set of them is one word whatever its shape.
 *
 * Every point beyond the graph counts as a stone that can never be captured. Those of both sides
 * make up the frame. */
#ifndef QS_GO_SOLVE_GRAPH_H
#define QS_GO_SOLVE_GRAPH_H

#include "base/regions.h"

/* A search knows the two sides by their roles, and not by their colours. */
enum { DEFENDER, ATTACKER };

enum { MAX_VERTICES = 63, PASS_VERTEX = MAX_VERTICES, NO_VERTEX };

typedef uint64_t vertex_set;

/* The stones and the frame are indexed by role. No chain lies partly in the region. */
typedef struct framed_region {
    int width, height;
    point_set stones[2], targets;
    point_set region, frame[2];
    point_set contracted; /* chains that take one vertex each; to capture one wins the fight */
    bool is_coarse;       /* every large chain is contracted, and not only as many as must be */
} framed_region;

enum { VERTEX_PLACES = 18 };

typedef struct region_graph {
    uint64_t key;
    vertex_set all;
    vertex_set anchored[2]; /* next to a side's frame, so a stone of that side there is safe */
    vertex_set contracted[2];
    vertex_set neighbours[MAX_VERTICES], diagonals[MAX_VERTICES];
    int16_t points[MAX_VERTICES];
    uint8_t places[MAX_VERTICES]; /* where it is on the board and in the frame, for the network */
    int count;
    uint8_t vertex_at[POINT_LIMIT];
    vertex_set neighbours_by_byte[8][256];
} region_graph;

/* The region must fit. Its vertices are numbered outwards from the targets. */
void qs_graph_build(region_graph *graph, const framed_region *given);

vertex_set qs_graph_vertices(const region_graph *graph, const point_set *points);

static inline vertex_set vertex_bit(int vertex)
{
    return (vertex_set)1 << vertex;
}

static inline vertex_set lowest_vertex(vertex_set set)
{
    return set & -set;
}

static inline bool has_two(vertex_set set)
{
    return set & (set - 1);
}

static inline int pop_vertex(vertex_set *set)
{
    int vertex = lowest_bit64(*set);
    *set &= *set - 1;
    return vertex;
}

/* The vertices that are next to a member, which may be members themselves. */
static inline vertex_set graph_around(const region_graph *graph, vertex_set set)
{
    vertex_set around = 0;
    UNROLLED
    for (int byte = 0; byte < 8; byte++)
        around |= graph->neighbours_by_byte[byte][set >> 8 * byte & 255];
    return around;
}

/* The seeds, and all that they reach through `within`. */
static inline vertex_set graph_flood(const region_graph *graph, vertex_set seeds, vertex_set within)
{
    for (vertex_set fresh = seeds; fresh; seeds |= fresh)
        fresh = graph_around(graph, fresh) & within & ~seeds;
    return seeds;
}

/* Takes the connected component of its lowest member out of a set. */
static inline vertex_set graph_pop_component(const region_graph *graph, vertex_set *set)
{
    vertex_set component = graph_flood(graph, lowest_vertex(*set), *set);
    *set &= ~component;
    return component;
}

#endif
