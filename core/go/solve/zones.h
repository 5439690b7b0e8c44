/* Relevance zones (Thomsen, 2000; Shih and others, 2022). A proof's zone is a set of vertices such
 * that the proof holds whatever lies outside it. So once a pass is refuted, every move outside the
 * zone of that refutation is refuted too.
 *
 * A zone is kept closed: a chain that meets it lies wholly in it, and has a liberty in it. No move
 * outside can then change what is inside. */
#ifndef QS_GO_SOLVE_ZONES_H
#define QS_GO_SOLVE_ZONES_H

#include "go/solve/game.h"

vertex_set qs_zone_close(const region_graph *graph, const local_position *position,
                         vertex_set zone);

/* Whether the loser's move was as good as a pass, by the zone of the position after it. */
bool qs_zone_ignores(const local_position *before, const local_position *after, int move,
                     vertex_set zone);

/* From the zone after a move, one in which that move has the same effect. */
vertex_set qs_zone_before(const region_graph *graph, const local_position *before,
                          const local_position *after, int move, vertex_set zone);

/* Widens a zone until the suicides that are forbidden among some vertices stay so. */
vertex_set qs_zone_keep_illegal(const region_graph *graph, const local_position *position,
                                vertex_set among, vertex_set zone);

#endif
