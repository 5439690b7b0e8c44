#include "go/solve/game.h"

#include "base/random.h"

#if !QS_SMALL
uint64_t qs_local_key(const region_graph *graph, const local_position *position)
{
    int state = (uint8_t)position->threats << 16 | position->ko << 8 | position->turn |
                position->was_passed << 1 | position->needs_eyes << 2 |
                position->allows_suicide << 3 | position->ends_threats << 4;
    return hash_of(hash_of(graph->key ^ position->stones[DEFENDER]) ^ position->stones[ATTACKER]) ^
           hash_of(hash_of((uint64_t)state) ^ position->targets);
}

/* The chain of a stone if it has no liberty, and otherwise nothing. */
static vertex_set if_breathless(const region_graph *graph, const local_position *position, int side,
                                vertex_set stone)
{
    vertex_set empty = local_empty(graph, position), chain = stone;
    for (vertex_set fresh = stone; fresh; chain |= fresh) {
        vertex_set around = graph_around(graph, fresh);
        if (around & empty || fresh & graph->anchored[side])
            return 0;
        fresh = around & position->stones[side] & ~chain;
    }
    return chain;
}

static void pass(local_position *position)
{
    if (position->was_passed)
        position->threats = 0;
    position->ko = NO_VERTEX;
    position->turn ^= 1;
    position->was_passed = position->turn == local_prover(position);
}

bool qs_local_play(const region_graph *graph, local_position *position, int move)
{
    if (move == PASS_VERTEX) {
        bool is_legal = local_may_pass(position);
        pass(position);
        return is_legal;
    }
    int side = position->turn, other = side ^ 1;
    if (move == position->ko) {
        if (!local_has_threats(position, side))
            return false;
        position->threats = (int8_t)(position->threats + (side == DEFENDER ? -1 : 1));
    }
    vertex_set stone = vertex_bit(move), around = graph->neighbours[move], captured = 0;
    position->stones[side] |= stone;
    for (vertex_set rest = around & position->stones[other]; rest; rest &= (rest - 1) & ~captured)
        captured |= if_breathless(graph, position, other, lowest_vertex(rest));
    position->stones[other] &= ~captured;

    vertex_set lost = captured ? 0 : if_breathless(graph, position, side, stone);
    if (lost && (lost == stone || !position->allows_suicide))
        return false;
    position->stones[side] &= ~lost;
    position->targets &= position->stones[DEFENDER];

    bool is_ko = captured && !has_two(captured) && !(stone & graph->anchored[side]) &&
                 (around & ~position->stones[other]) == captured;
    position->ko = is_ko ? (uint8_t)lowest_bit64(captured) : NO_VERTEX;
    position->turn = (uint8_t)other;
    position->was_passed = false;
    return true;
}

void qs_local_chains(const region_graph *graph, const local_position *position,
                     local_chains *chains)
{
    chains->count = 0;
    chains->empty = local_empty(graph, position);
    for (int side = DEFENDER; side <= ATTACKER; side++) {
        for (vertex_set rest = position->stones[side]; rest; chains->count++) {
            vertex_set stones = 0, around = 0;
            for (vertex_set fresh = lowest_vertex(rest); fresh; fresh = around & rest & ~stones) {
                stones |= lowest_vertex(fresh);
                int vertex = lowest_bit64(fresh);
                around |= graph->neighbours[vertex];
                chains->index[vertex] = (uint8_t)chains->count;
            }
            rest &= ~stones;
            chains->list[chains->count] =
                (local_chain){stones, around & ~stones, side, stones & graph->anchored[side]};
        }
    }
}
#endif
