/* The choice of a region around a group. Any region gives sound proofs, provided that what lies
 * outside it is framed for the loser. */
#ifndef QS_GO_SOLVE_REGION_H
#define QS_GO_SOLVE_REGION_H

#include "go/solve/graph.h"
#include "go/solve/survey.h"

/* Takes the points that the targets' side can reach about as soon as the safe attackers, or up to
 * `margin` steps later, with every unsafe chain there and its liberties. Steps beyond the second go
 * only along the edge. False if they do not fit. */
bool qs_region_choose(framed_region *chosen, const go_survey *survey, const point_set *targets,
                      int margin, bool is_coarse);

/* Adds what lies near some of its points. False, with no change, if nothing more fits. */
bool qs_region_grow(framed_region *chosen, const go_survey *survey, const point_set *near);

/* Whether a proof in it is one on the board. To capture a contracted chain is only taken to win,
 * unless it is all the targets. */
bool qs_region_is_faithful(const framed_region *chosen);

/* Gives each side its safe stones, and one of them all else that is outside the region. */
void qs_region_frame(framed_region *chosen, const go_survey *survey, int side);

#endif
