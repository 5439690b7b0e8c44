#include "go/solve/zones.h"

#if !QS_SMALL
/* A chain that lacks a liberty in the zone gets the one that is nearest to the targets. */
static vertex_set close_with(const region_graph *graph, const local_position *position,
                             vertex_set zone, vertex_set liberties)
{
    for (int side = DEFENDER; side <= ATTACKER; side++) {
        for (vertex_set rest = zone & position->stones[side]; rest;) {
            vertex_set chain = graph_flood(graph, rest & -rest, position->stones[side]);
            vertex_set own = graph_around(graph, chain) & liberties;
            rest &= ~chain;
            zone |= chain;
            if (!(own & zone) && !(chain & graph->anchored[side]))
                zone |= lowest_vertex(own);
        }
    }
    return zone;
}

vertex_set qs_zone_close(const region_graph *graph, const local_position *position, vertex_set zone)
{
    return close_with(graph, position, zone, local_empty(graph, position));
}

static vertex_set changed_by(const local_position *before, const local_position *after, int move)
{
    return vertex_bit(move) | (before->stones[DEFENDER] ^ after->stones[DEFENDER]) |
           (before->stones[ATTACKER] ^ after->stones[ATTACKER]);
}

bool qs_zone_ignores(const local_position *before, const local_position *after, int move,
                     vertex_set zone)
{
    return move == PASS_VERTEX ||
           (move != before->ko && !(changed_by(before, after, move) & zone) &&
            (before->turn == ATTACKER || before->targets == after->targets));
}

/* A move stays a suicide if its chain stays walled in, by chains that have another liberty. */
static vertex_set keep_suicide(const region_graph *graph, const local_position *position, int move,
                               vertex_set zone)
{
    vertex_set empty = local_empty(graph, position);
    vertex_set chain = graph_flood(graph, vertex_bit(move), position->stones[position->turn]);
    vertex_set wall = graph_around(graph, chain) & ~chain;
    return zone | chain | close_with(graph, position, wall | (zone & empty), empty & ~chain);
}

/* A capture stays the same if all that surrounds it does. */
vertex_set qs_zone_before(const region_graph *graph, const local_position *before,
                          const local_position *after, int move, vertex_set zone)
{
    if (move == PASS_VERTEX)
        return zone;
    if (!(after->stones[before->turn] & vertex_bit(move)))
        zone = keep_suicide(graph, before, move, zone);
    vertex_set changed = changed_by(before, after, move);
    if (changed != vertex_bit(move))
        changed |= graph_around(graph, changed);
    return qs_zone_close(graph, before, qs_zone_close(graph, after, zone | changed));
}

vertex_set qs_zone_keep_illegal(const region_graph *graph, const local_position *position,
                                vertex_set among, vertex_set zone)
{
    vertex_set empty = local_empty(graph, position);
    for (vertex_set rest = among & empty & ~graph_around(graph, empty); rest;) {
        int move = pop_vertex(&rest);
        local_position after = *position;
        if (move != position->ko && !qs_local_play(graph, &after, move))
            zone = keep_suicide(graph, position, move, zone);
    }
    return zone;
}
#endif
