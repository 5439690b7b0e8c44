#include "go/solve/eye_shapes.h"

#include "base/random.h"

#if !QS_SMALL
enum { MOST_SHAPE_PLIES = 60 };

typedef struct shape_search {
    eye_shapes *known;
    const region_graph *graph;
    int prover;
    bool allows_suicide;
} shape_search;

/* Stones that join the wall leave the space. */
typedef struct eye_space {
    vertex_set points, stones[2];
} eye_space;

static vertex_set by_wall(const region_graph *graph, vertex_set points)
{
    return graph_around(graph, graph->all & ~points) & points;
}

static vertex_set empty_in(const eye_space *space)
{
    return space->points & ~(space->stones[DEFENDER] | space->stones[ATTACKER]);
}

static bool play(const shape_search *search, eye_space *space, int side, vertex_set move)
{
    const region_graph *graph = search->graph;
    space->stones[side] |= move;
    vertex_set own = graph_flood(graph, move, space->stones[side]);
    if (side == DEFENDER && own & by_wall(graph, space->points)) {
        space->points &= ~own;
        space->stones[side] &= ~own;
        own = 0;
    }
    vertex_set *others = &space->stones[side ^ 1];
    *others = graph_flood(graph, graph_around(graph, empty_in(space)) & *others, *others);
    if (!own || graph_around(graph, own) & empty_in(space))
        return true;
    space->stones[side] &= ~own;
    return search->allows_suicide && own != move;
}

/* Two parts that the attacker can never fill, as in Benson's algorithm. */
static bool has_two_eyes(const shape_search *search, const eye_space *space)
{
    vertex_set must_touch = search->allows_suicide ? space->points : empty_in(space);
    vertex_set inner =
        (must_touch | space->stones[DEFENDER]) & ~by_wall(search->graph, space->points);
    int eyes = 0;
    for (vertex_set rest = space->points; rest;)
        eyes += !(graph_pop_component(search->graph, &rest) & inner);
    return eyes >= 2;
}

static bool prover_wins(const shape_search *search, const eye_space *space, int turn, int ply);

static bool mover_wins(const shape_search *search, const eye_space *space, int turn, int ply)
{
    bool proves = turn == search->prover;
    vertex_set empty = empty_in(space);
    bool is_in_atari = !has_two(empty & by_wall(search->graph, space->points));
    if (turn == ATTACKER && is_in_atari && !proves)
        return true;
    for (; empty; empty &= empty - 1) {
        eye_space next = *space;
        if (play(search, &next, turn, lowest_vertex(empty)) &&
            prover_wins(search, &next, turn ^ 1, ply + 1) == proves)
            return true;
    }
    /* While the defender passes, the attacker fills the outside liberties. */
    return !(turn == DEFENDER && is_in_atari) &&
           prover_wins(search, space, turn ^ 1, ply + 1) == proves;
}

/* A position counts as lost for the prover while it is being searched, so no cycle proves anything.
 * That can lose a proof, but never make one. */
static bool prover_wins(const shape_search *search, const eye_space *space, int turn, int ply)
{
    if (!has_two(space->points))
        return search->prover == ATTACKER;
    if (ply == MOST_SHAPE_PLIES ||
        (search->prover == DEFENDER && !(empty_in(space) & by_wall(search->graph, space->points))))
        return false;
    uint64_t key =
        search->graph->key + (uint64_t)(4 * search->allows_suicide + 2 * search->prover + turn);
    key = hash_of(hash_of(hash_of(hash_of(key) ^ space->points) ^ space->stones[DEFENDER]) ^
                  space->stones[ATTACKER]);
    uint64_t *slot = &search->known->slots[hash_below(key, EYE_SHAPE_SLOTS)];
    if ((*slot ^ key) >> 1 == 0)
        return *slot & 1;
    *slot = key & ~(uint64_t)1;
    bool wins = has_two_eyes(search, space)
                    ? search->prover == DEFENDER
                    : mover_wins(search, space, turn, ply) == (turn == search->prover);
    *slot = (key & ~(uint64_t)1) | wins;
    return wins;
}

bool qs_eye_shape_wins(eye_shapes *known, const region_graph *graph, const local_position *position,
                       vertex_set space, int side)
{
    shape_search search = {known, graph, side, position->allows_suicide};
    eye_space start = {space,
                       {space & position->stones[DEFENDER], space & position->stones[ATTACKER]}};
    vertex_set *attackers = &start.stones[ATTACKER];
    *attackers = graph_flood(graph, graph_around(graph, empty_in(&start)) & *attackers, *attackers);
    return popcount(space) <= LARGEST_EYE_SHAPE && prover_wins(&search, &start, side ^ 1, 0);
}
#endif
