/* Light playouts: each move is drawn uniformly from the legal moves that fill no eye of the
 * mover's, as in Bruegmann's "Monte Carlo Go" (1993). Suicide and retaking a ko at once are
 * illegal, and longer cycles are not seen. */
#ifndef QS_GO_PLAYOUT_LIGHT_H
#define QS_GO_PLAYOUT_LIGHT_H

#include "base/generators.h"
#include "rules/go_board.h"

typedef struct light_result {
    int lead;       /* Black's, in stones and in empty points that touch one colour alone */
    int move_count; /* passes included */
} light_result;

/* Plays from a position until both sides pass. The moves go to `moves`, unless it is null. */
light_result qs_go_light_playout(const go_board *start, int colour, qs_random *random,
                                 qs_point *moves);

#endif
