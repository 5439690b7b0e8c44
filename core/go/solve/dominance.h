/* Moves that need no search, as another is at least as good. A chain's outside liberties are all
 * alike, so its opponent need only try to fill one of them, and not every order. */
#ifndef QS_GO_SOLVE_DOMINANCE_H
#define QS_GO_SOLVE_DOMINANCE_H

#include "go/solve/game.h"

vertex_set qs_dominated_moves(const region_graph *graph, const local_position *position);

/* Widens the zone of a loss until the dominated moves in it stay so. */
vertex_set qs_zone_keep_dominated(const region_graph *graph, const local_position *position,
                                  vertex_set zone);

#endif
