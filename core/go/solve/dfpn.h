/* Depth-first proof-number search (Nagai, 2002) for life and death. */
#ifndef QS_GO_SOLVE_DFPN_H
#define QS_GO_SOLVE_DFPN_H

#include "base/arena.h"
#include "go/solve/network.h"
#include "go/solve/zone_table.h"
#include "search/budget.h"

enum { MAX_LIFE_PLIES = 100 };

typedef struct proof_child {
    uint32_t phi, delta;
    uint8_t move, cost;
} proof_child;

/* Its table may hold positions of several graphs at once. */
typedef struct life_search {
    region_graph graph; /* for the caller to build */
    proof_table table;
    zone_table zones;
    eye_shapes shapes;
    graph_network network;

    node_meter *meter;
    uint64_t last_node; /* the meter's count at which this search ends */
    safety safety;
    graph_inputs inputs;
    uint64_t path[MAX_LIFE_PLIES], path_keys[MAX_LIFE_PLIES + 1];
    proof_child children[MAX_LIFE_PLIES][PASS_VERTEX + 1];
} life_search;

enum { LEAST_LIFE_TABLE_BYTES = 64 << 10 };

/* The tables take all of the memory, and start empty. */
void qs_life_search_init(life_search *search, const kernels *chosen, arena memory);

/* Searches until the position is solved, the meter stops, or it has counted so many more nodes.
 * It goes on from what the table holds. With none, it gives the table's entry or a first guess. */
proof_node qs_life_search(life_search *search, const local_position *position, node_meter *meter,
                          uint64_t nodes);

/* Lists the legal moves, from the likeliest by the network, and returns how many. */
int qs_life_likely_moves(life_search *search, const local_position *position,
                         uint8_t moves[RANKED_MOVES]);

static inline bool is_solved(const proof_node *node)
{
    return !node->phi || !node->delta;
}

#endif
