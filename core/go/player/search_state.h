/* Go as the engine's searches see it: no move fills an eye, and superko is checked for the first
 * move only. As a qs_game it serves RAVE, with heavy playouts and priors from the moves' features,
 * and no result is certain. PUCT takes only its root from here. */
#ifndef QS_GO_PLAYER_SEARCH_STATE_H
#define QS_GO_PLAYER_SEARCH_STATE_H

#include "go/playout/features.h"
#include "go/scoring/scorer.h"
#include "search/mcts/worker.h"

enum { MAX_GO_PATH = MAX_NODE_DEPTH + 2 };

/* Sums over one thread's playouts, for Black. Leads are in hundredths of area. */
typedef struct playout_sums {
    int64_t count, lead, lead_squares;
} playout_sums;

typedef struct go_search_state {
    const go_game *game;     /* the root; both must outlive the search */
    const go_scorer *scorer; /* lends its kernels, patterns and network */
    go_position position;    /* the game's */
    int komi;                /* in hundredths: all that Black's area must make up for */
    int dynamic_komi;        /* the one that moves are chosen by; nothing is reported for it */
    uint16_t avoided_plies[2][POINT_LIMIT - QS_PASS]; /* by colour, and by move - QS_PASS */

    /* The board catches up with the path only when it is needed, and is put back by copying. */
    int length, plies_on_board; /* -1 after a playout */
    int16_t path[MAX_GO_PATH];
    go_board board;

    playout_sums sums;
    int64_t ownership_sums[POINT_LIMIT]; /* the sum of their ownership */
    int32_t last_lead;
    feature_finder finder;
} go_search_state;

static inline int lead_for(qs_colour colour, int black_lead)
{
    return colour == QS_BLACK ? black_lead : -black_lead;
}

/* `ply` counts the moves before it, from the game's position. */
static inline bool is_avoided(const go_search_state *state, qs_colour colour, qs_move move, int ply)
{
    return ply < state->avoided_plies[colour][move - QS_PASS];
}

const qs_game *qs_go_search_interface(void);

void qs_go_search_init(go_search_state *state, const go_game *game, const go_scorer *scorer,
                       const qs_request *request);

/* Lists the moves that are worth trying below the root, and the pass last. Returns how many. */
int qs_go_sensible_moves(const go_board *board, qs_colour colour, qs_move *moves);

/* That of the state's last playout. */
int32_t qs_go_playout_lead(const void *state);

/* Turns the priors of a list of moves, which ends with the pass, into a policy by points that has
 * -1 for the rest. Returns the pass's. */
int32_t qs_go_spread_policy(const qs_move *moves, const int32_t *priors, int count,
                            int32_t policy[QS_POINT_LIMIT]);

/* The same for the legal moves of a job's position, by their features. */
int32_t qs_go_feature_policy(const search_job *job, int32_t policy[QS_POINT_LIMIT]);

/* Hides the recent moves from the network, but for the passes that may end the game. */
static inline void go_forget_stones_played(go_position *position)
{
    int passes = go_is_ending_pass(position, 0) ? 1 + go_is_ending_pass(position, 1) : 0;
    qs_go_position_forget(position, passes);
}

#endif
