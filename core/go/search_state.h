/* Go as the engine's MCTS sees it: no move fills an eye, and no result is certain. Leaves are
 * judged by the network, or else by the scorer's playouts, with priors from the tables. Superko
 * holds for the first move only. */
#ifndef QS_GO_SEARCH_STATE_H
#define QS_GO_SEARCH_STATE_H

#include "go/features.h"
#include "go/scorer.h"
#include "search/job.h"

enum { LONGEST_GO_PATH = QS_SMALL ? 66 : 642 };

/* What a state's leaves have come to, for Black. Leads are in hundredths of area. */
typedef struct leaf_sums {
    int64_t leaves, lead, lead_squares;
    int64_t owned[POINT_LIMIT]; /* QS_SURE for a whole point */
} leaf_sums;

typedef struct go_search_state {
    const go_game *game;     /* the root; both must outlive the search */
    const go_scorer *scorer; /* lends its kernels, shapes and network */
    int komi;                /* in hundredths: all that Black's area must make up for */

    /* The board catches up with the path only when it is needed, and is put back by copying. */
    int length, plies_on_board; /* -1 after a playout */
    int16_t path[LONGEST_GO_PATH];
    go_board board;

    leaf_sums sums;
    union {
        feature_finder finder;
        go_forecaster forecaster;
    };
} go_search_state;

const qs_game *qs_go_search_interface(void);

leaf_judge qs_go_judge_leaf;

/* `extra_komi` is in hundredths. */
void qs_go_search_init(go_search_state *state, const go_game *game, const go_scorer *scorer,
                       int extra_komi);

#endif
