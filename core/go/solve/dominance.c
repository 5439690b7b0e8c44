#include "go/solve/dominance.h"

#include "go/solve/zones.h"

#if !QS_SMALL
/* An outside liberty touches one chain, its opponent's safe stones, and other such liberties. So a
 * stone there gains its owner nothing, and is safe for the opponent. Takes the next chain's out of
 * `rest`. */
static vertex_set pop_outside_liberties(const region_graph *graph, const local_position *position,
                                        int owner, vertex_set rim, vertex_set *rest,
                                        vertex_set *chain)
{
    vertex_set own = position->stones[owner];
    *chain =
        graph_flood(graph, lowest_vertex(graph_around(graph, lowest_vertex(*rest)) & own), own);
    vertex_set liberties = graph_around(graph, *chain) & rim, found = liberties & *rest;
    *rest &= ~liberties;
    if (*chain & graph->anchored[owner])
        return 0;
    return found &
           ~graph_around(graph, (own & ~*chain) | (local_empty(graph, position) & ~liberties));
}

/* With a zone, it looks only at the sets of liberties that have a dominated move in it, and adds
 * them to it. */
static vertex_set find_dominated(const region_graph *graph, const local_position *position,
                                 vertex_set *zone)
{
    vertex_set dominated = 0, empty = local_empty(graph, position);
    for (int owner = DEFENDER; owner <= ATTACKER; owner++) {
        vertex_set others = position->stones[owner ^ 1], anchored = graph->anchored[owner ^ 1];
        vertex_set safe = graph_flood(graph, others & anchored, others);
        vertex_set rim = empty & (anchored | graph_around(graph, safe));
        vertex_set rest = rim & graph_around(graph, position->stones[owner]) &
                          ~graph->anchored[owner] &
                          ~graph_around(graph, (others & ~safe) | (empty & ~rim));
        while (rest) {
            vertex_set chain,
                alike = pop_outside_liberties(graph, position, owner, rim, &rest, &chain);
            bool is_futile = position->turn == owner && !(position->targets & ~chain);
            vertex_set spared = is_futile ? alike : alike & (alike - 1);
            dominated |= spared;
            if (zone && spared & *zone) {
                vertex_set near = alike | graph_around(graph, alike);
                *zone |= near | (graph_around(graph, near & empty) & (safe | chain));
            }
        }
    }
    return dominated;
}

vertex_set qs_dominated_moves(const region_graph *graph, const local_position *position)
{
    return find_dominated(graph, position, NULL);
}

vertex_set qs_zone_keep_dominated(const region_graph *graph, const local_position *position,
                                  vertex_set zone)
{
    vertex_set wider = zone;
    find_dominated(graph, position, &wider);
    return wider == zone ? zone : qs_zone_close(graph, position, wider);
}
#endif
