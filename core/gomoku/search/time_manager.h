/* Time management in a game: whether a move is worth another iteration. The budget's soft limit
 * shrinks while the search agrees with itself, and grows when it does not. */
#ifndef QS_GOMOKU_SEARCH_TIME_MANAGER_H
#define QS_GOMOKU_SEARCH_TIME_MANAGER_H

#include "gomoku/search/worker.h"

/* It starts as zeros. */
typedef struct time_manager {
    int iterations;
    int best_move;
    int stable_iterations; /* for how many the best move has stayed the same */
    int mean_score;        /* of the last few */
    int fall;              /* of the last score below the mean of those before it */
} time_manager;

/* After each whole iteration. */
void qs_time_manager_note(time_manager *self, int best_move, int score);

/* `best_nodes` is the part of the worker's nodes that went to the best move. */
bool qs_time_manager_stops(const time_manager *self, const search_worker *worker,
                           uint64_t best_nodes);

#endif
