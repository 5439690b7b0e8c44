/* What every classic search is given, and what they have in common. */
#ifndef QS_SEARCH_JOB_H
#define QS_SEARCH_JOB_H

#include "base/arena.h"
#include "base/fixed.h"
#include "base/generators.h"
#include "search/best_lines.h"
#include "search/budget.h"

typedef struct search_job {
    const qs_game *game;
    void *state; /* in play; a search leaves it as it was */
    const qs_player *player;
    const qs_request *request;
    search_budget *budget;
    arena memory;
    bool hides_proofs; /* the game searched is only a model of the one played */
    /* For RAVE: the lead after the last playout, in hundredths of a point. A line's `lead` is the
     * mean of its playouts'. May be null. */
    int32_t (*leaf_lead)(const void *state);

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

/* MCTS reports its progress whenever its nodes have doubled, and by the clock. */
typedef struct progress_timer {
    int64_t last_ms;
    int doublings;
} progress_timer;

/* If so, the timer takes it as done. */
bool qs_job_is_progress_due(const search_job *job, progress_timer *timer, uint64_t nodes);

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
