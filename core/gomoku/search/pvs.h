/* The alpha-beta search below the root. */
#ifndef QS_GOMOKU_SEARCH_PVS_H
#define QS_GOMOKU_SEARCH_PVS_H

#include "gomoku/search/worker.h"

typedef struct window {
    int alpha, beta;
} window;

/* The score of playing the root move `move`, which must not make five, with `depth` left before it;
 * a bound if it falls outside the window. `tried` moves came before it, and its policy logit is
 * `policy_gap` below the best. A score inside the window leaves its PV in the stack's entry for
 * ply 1. The score means nothing if the meter has stopped. */
int qs_pvs_root_move(search_worker *worker, int move, window bounds, int depth, int tried,
                     int policy_gap);

/* Policy pruning: whether a move lies so far below the best that this depth leaves it out. */
static inline bool is_unlikely_move(const search_tuning *tuning, int depth, int policy_gap)
{
    return policy_gap > tuning->policy_margin + tuning->policy_slope * depth / ONE_PLY;
}

#endif
