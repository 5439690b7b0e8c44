/* The root's list of moves, and its first order. */
#ifndef QS_GOMOKU_SEARCH_ROOT_MOVES_H
#define QS_GOMOKU_SEARCH_ROOT_MOVES_H

#include "gomoku/search/worker.h"

typedef struct root_move {
    int16_t point;
    int16_t policy_gap; /* how far its logit is below the first move's */
    bool is_fallback;   /* distant, or no answer to a threat: searched only if all others lose */
} root_move;

/* Lists every legal move that the request allows, and returns how many. They are in the policy's
 * order, with the fallbacks last. */
int qs_root_moves(search_worker *worker, const qs_request *request, root_move *moves);

#endif
