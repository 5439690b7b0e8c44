/* Time management in a game: whether a move is worth another iteration. The budget's soft limit
 * shrinks while the search agrees with itself, and grows when it does not. It also shrinks as the
 * result grows certain, be it a draw or a win. */
#ifndef QS_GOMOKU_SEARCH_TIME_MANAGER_H
#define QS_GOMOKU_SEARCH_TIME_MANAGER_H

#include "search/budget.h"

/* All but its first member start as zeros. */
typedef struct time_manager {
    int filled_percent; /* of the board */
    int iterations;
    int best_move;
    int stable_iterations; /* for how many the best move has stayed the same */
    int mean_score;        /* of the last few */
    int fall;              /* of the last score below the mean of those before it */
    uint64_t best_nodes;   /* that the best move has taken since it became the best */
} time_manager;

static inline void time_manager_spend(time_manager *self, bool was_best, uint64_t nodes)
{
    self->best_nodes = (was_best ? self->best_nodes : 0) + nodes;
}

/* After each whole iteration. */
void qs_time_manager_note(time_manager *self, int best_move, int score);

bool qs_time_manager_stops(const time_manager *self, const node_meter *meter);

#endif
