#include "tests/support/life_oracle.h"

#include <string.h>

#include "tests/support/testing.h"

enum { MOST_POSITIONS = 60000, SLOTS = 4 * MOST_POSITIONS, UNDECIDED = -1 };

static solved_position positions[MOST_POSITIONS];
static uint64_t keys[MOST_POSITIONS];
static int count, slots[SLOTS], first_child[MOST_POSITIONS + 1], children[16 * MOST_POSITIONS];

static int index_of(const region_graph *graph, const local_position *position, int most)
{
    uint64_t key = qs_local_key(graph, position);
    int slot = (int)(key % (uint64_t)(4 * most));
    for (; slots[slot]; slot = (slot + 1) % (4 * most))
        if (keys[slots[slot] - 1] == key)
            return slots[slot] - 1;
    if (count == most)
        return -1;
    positions[count].position = *position;
    keys[count] = key;
    return (slots[slot] = ++count) - 1;
}

static bool is_pass_alive(const region_graph *graph, const local_position *position)
{
    vertex_set own = position->stones[DEFENDER], alive = own;
    if (graph_flood(graph, own & graph->anchored[DEFENDER], own) & position->targets)
        return true;
    vertex_set exposed = position->allows_suicide ? graph->all : local_empty(graph, position);
    for (vertex_set before = 0; before != alive;) {
        before = alive;
        for (vertex_set chains = alive; chains;) {
            vertex_set chain = graph_pop_component(graph, &chains);
            int eyes = 0;
            for (vertex_set rest = graph->all & ~own; rest;) {
                vertex_set region = graph_pop_component(graph, &rest);
                eyes += !(region & (graph->anchored[DEFENDER] | graph->anchored[ATTACKER])) &&
                        !(graph_around(graph, region) & ~region & ~alive) &&
                        !(region & exposed & ~graph_around(graph, chain));
            }
            alive &= eyes < 2 ? ~chain : alive;
        }
    }
    return alive & position->targets;
}

static int winner_at_once(const region_graph *graph, const local_position *position)
{
    if (!position->targets)
        return ATTACKER;
    if (graph->contracted[ATTACKER] & ~position->stones[ATTACKER] || is_pass_alive(graph, position))
        return DEFENDER;
    return UNDECIDED;
}

static bool list_positions(const region_graph *graph, int most)
{
    int edges = 0;
    for (int i = 0; i < count; first_child[++i] = edges) {
        local_position position = positions[i].position;
        if ((positions[i].winner = winner_at_once(graph, &position)) != UNDECIDED)
            continue;
        for (vertex_set moves = local_empty(graph, &position) | vertex_bit(PASS_VERTEX); moves;) {
            local_position after = position;
            if (qs_local_play(graph, &after, pop_vertex(&moves)) &&
                (edges == COUNT_OF(children) ||
                 (children[edges++] = index_of(graph, &after, most)) < 0))
                return false;
        }
    }
    return true;
}

int oracle_life(const region_graph *graph, const local_position *root, int most,
                const solved_position **all)
{
    assert_in_range(most, 1, MOST_POSITIONS);
    memset(slots, 0, 4 * (size_t)most * sizeof *slots);
    count = 0;
    index_of(graph, root, most);
    if (!list_positions(graph, most))
        return 0;
    int prover = local_prover(root);
    for (bool grew = true; grew;) {
        grew = false;
        for (int i = count - 1; i >= 0; i--) {
            int won = 0, moves = first_child[i + 1] - first_child[i];
            for (int edge = first_child[i]; edge < first_child[i + 1]; edge++)
                won += positions[children[edge]].winner == prover;
            if (positions[i].winner == UNDECIDED &&
                (positions[i].position.turn == prover ? won > 0 : won == moves)) {
                positions[i].winner = prover;
                grew = true;
            }
        }
    }
    for (int i = 0; i < count; i++)
        if (positions[i].winner == UNDECIDED)
            positions[i].winner = prover ^ 1;
    *all = positions;
    return count;
}

local_position local_root(const region_graph *graph, const framed_region *region, int turn)
{
    return (local_position){{qs_graph_vertices(graph, &region->stones[DEFENDER]),
                             qs_graph_vertices(graph, &region->stones[ATTACKER])},
                            qs_graph_vertices(graph, &region->targets),
                            (uint8_t)turn,
                            NO_VERTEX};
}
