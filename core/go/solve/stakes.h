/* Which groups of a board are worth reading, and which may be taken for granted. Ownership is per
 * mille and Black's, as a network gives it, once with each colour to move. */
#ifndef QS_GO_SOLVE_STAKES_H
#define QS_GO_SOLVE_STAKES_H

#include "go/solve/reader.h"

typedef const int16_t *ownership_pair[2];

/* Adds the chains that are pass-alive, and if there is ownership, those that seem sure to live and
 * have plenty of room, or with `trusts_eyes` what look like two eyes. */
void qs_stakes_presume(go_survey *survey, const ownership_pair ownership, bool trusts_eyes);

/* The stones of a group, by any one of them. If they were taken to be safe, they no longer are. */
point_set qs_stakes_group(go_survey *survey, int stone);

/* A stone of the group that seems most at stake among some stones, or QS_NO_POINT. */
int qs_stakes_choose(const go_survey *survey, point_set among, const ownership_pair ownership);

/* Tries to prove that the other groups around the reader's targets are alive, so that they can be
 * left out of its region. */
void qs_stakes_prove_neighbours(life_reader *reader, node_meter *meter);

/* The lone stones that are presumed safe, though they touch a group and it might cut them off. */
point_set qs_stakes_frail_captors(const go_survey *survey, const point_set *group);

#endif
