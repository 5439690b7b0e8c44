/* What every classic search is given, and what they have in common. */
#ifndef QS_SEARCH_JOB_H
#define QS_SEARCH_JOB_H

#include "base/arena.h"
#include "base/fixed.h"
#include "base/generators.h"
#include "search/best_lines.h"
#include "search/budget.h"

/* For the side to move, from 0 to 1. PUCT maximises the utility, which may reward the margin too.
 */
typedef struct leaf_value {
    fixed win_rate, utility;
    bool is_final; /* nothing is to be searched beyond it, unless it is the root */
} leaf_value;

/* Evaluates a state in place, and gives each of its moves a prior, in millionths. */
typedef leaf_value leaf_evaluator(void *state, qs_random *random, const qs_move *moves, int count,
                                  int32_t *priors);

/* The PUCT constants that suit a built-in network. */
typedef struct puct_tuning {
    uint32_t c_percent, fpu_reduction_percent;
    int inner_children; /* below the root, only so many of the likeliest moves are tried */
} puct_tuning;

typedef struct search_job {
    const qs_game *game;
    void *state; /* in play; a search leaves it as it was */
    const qs_player *player;
    const qs_request *request;
    search_budget *budget;
    arena memory;
    bool hides_proofs;             /* the game searched is only a model of the one played */
    leaf_evaluator *evaluate_leaf; /* a built-in network, which makes MCTS run PUCT; or null */
    puct_tuning puct;
    /* For RAVE and PUCT: the lead at the leaf that was last evaluated, in hundredths of a point. A
     * line's `lead` is the mean of its leaves'. May be null. */
    int32_t (*leaf_lead)(const void *state);
    /* Tells a copy of the state which thread it is for. May be null. */
    void (*start_thread)(void *state, int index);

    qs_move *moves; /* the first moves that the request allows */
    int move_count;
    bool is_restricted; /* they are not all the moves, so no tree is taken over or handed on */
    uint64_t seed;
    qs_move *spare_moves; /* room for one list, and for its ranks */
    int32_t *spare_ranks;
    qs_random *random;
    void (*before_progress)(void *context); /* may add to the report; may be null */
    void *progress_context;
    best_lines *best; /* gets at least one line, however soon the search is stopped */
} search_job;

/* Fills in the second half of a job, from its memory. */
qs_status qs_job_prepare(search_job *job);

/* Both bring the report's nodes and time up to date. The second passes it to the caller. */
void qs_job_update_totals(const search_job *job);
void qs_job_report_progress(const search_job *job);

/* Keeps a sum of terms within the range of an evaluation. */
static inline int32_t clamp_value(int64_t utility)
{
    return utility > QS_MAX_VALUE    ? QS_MAX_VALUE
           : utility < -QS_MAX_VALUE ? -QS_MAX_VALUE
                                     : (int32_t)utility;
}

/* 1, 0 or -1. */
static inline int result_for(qs_result result, qs_colour colour)
{
    int for_black = (result == QS_BLACK_WON) - (result == QS_WHITE_WON);
    return colour == QS_BLACK ? for_black : -for_black;
}

static inline qs_proof proof_of(int result)
{
    return result > 0 ? QS_PROVEN_WIN : result < 0 ? QS_PROVEN_LOSS : QS_PROVEN_DRAW;
}

static inline int result_of_proof(qs_proof proof)
{
    return (proof == QS_PROVEN_WIN) - (proof == QS_PROVEN_LOSS);
}

/* The same proof, as the other side sees it. */
static inline qs_proof proof_reversed(qs_proof proof)
{
    return proof == QS_PROVEN_WIN    ? QS_PROVEN_LOSS
           : proof == QS_PROVEN_LOSS ? QS_PROVEN_WIN
                                     : proof;
}

/* The score of a proof, on the engine's scale. */
static inline int32_t proven_score(qs_proof proof, int plies)
{
    return proof == QS_PROVEN_WIN    ? QS_SCORE_WIN - plies
           : proof == QS_PROVEN_LOSS ? plies - QS_SCORE_WIN
                                     : 0;
}

/* Room for any list of a game's moves. */
static inline size_t longest_list(const qs_game *game)
{
    return (size_t)game->move_limit + 1;
}

#endif
