/* Go as the engine's MCTS sees it: no move fills an eye, and no result is certain. PUCT gets its
 * values and priors from the network. RAVE gets heavy playouts, and priors from the moves'
 * features. Superko is checked for the first move only. */
#ifndef QS_GO_PLAYER_SEARCH_STATE_H
#define QS_GO_PLAYER_SEARCH_STATE_H

#include "go/playout/features.h"
#include "go/scoring/scorer.h"
#include "search/mcts/worker.h"

enum { MAX_GO_PATH = MAX_NODE_DEPTH + 2 };

/* Sums over the leaves that one thread has evaluated, for Black. Leads are in hundredths of area.
 */
typedef struct leaf_sums {
    int64_t leaves, lead, lead_squares;
} leaf_sums;

typedef struct go_search_state {
    const go_game *game;      /* the root; both must outlive the search */
    const go_scorer *scorer;  /* lends its kernels, patterns and network */
    int komi;                 /* in hundredths: all that Black's area must make up for */
    int dynamic_komi;         /* the one that moves are chosen by; nothing is reported for it */
    int recent[RECENT_MOVES]; /* the moves before the root, the last first */

    /* The board catches up with the path only when it is needed, and is put back by copying. */
    int length, plies_on_board; /* -1 after a playout */
    int16_t path[MAX_GO_PATH];
    go_board board;

    leaf_sums sums;
    int64_t ownership_sums[POINT_LIMIT]; /* the sum of their ownership */
    int32_t last_lead;
    feature_finder finder;
    go_workspace workspace;
} go_search_state;

static inline int lead_for(qs_colour colour, int black_lead)
{
    return colour == QS_BLACK ? black_lead : -black_lead;
}

const qs_game *qs_go_search_interface(void);

leaf_evaluator qs_go_evaluate_leaf;
int32_t qs_go_leaf_lead(const void *state);

/* The threads' scratch for the network lies in a row, from the scorer's on. */
void qs_go_start_thread(void *state, int index);

void qs_go_search_init(go_search_state *state, const go_game *game, const go_scorer *scorer);

/* The standard deviation of the leaves' leads. */
int32_t qs_go_deviation(const leaf_sums *sums);

/* Puts a search's lines in terms of the real komi, once. `state` is the one that it searched on. */
void qs_go_restate_lines(const go_search_state *state, const search_job *job);

#endif
