/* What one search thread owns: its position, histories and stacks. */
#ifndef QS_GOMOKU_SEARCH_WORKER_H
#define QS_GOMOKU_SEARCH_WORKER_H

#include "gomoku/nnue/evaluator.h"
#include "gomoku/search/abdada.h"
#include "gomoku/search/score.h"
#include "gomoku/search/tuning.h"
#include "gomoku/solve/vcf.h"
#include "search/table.h"

enum {
    NO_EVAL = INT16_MAX,
    ONE_PLY = 16, /* depths are fractional */
    MAX_DEPTH = MAX_PLY < 99 ? MAX_PLY : 99,
    MOVE_STACK = QS_SMALL ? 4 * MAX_POINTS : 48 * MAX_POINTS,
};

/* How a search differs from the strongest one. */
typedef struct search_style {
    int noise;            /* static evaluations are off by up to this much */
    bool skips_vcf;       /* has no quiescence search, and overlooks VCFs beyond its depth */
    bool exhaustive;      /* leaves nothing out, so that a draw is a proof too */
    bool is_uncalibrated; /* reports the search's own scores, which training needs */
    uint64_t salt;        /* seeds the noise, and keeps the style's table entries apart */
} search_style;

typedef struct search_stack_entry {
    int killer;      /* the move that last caused a cut-off at this ply */
    int16_t cutoffs; /* at this ply, since the node two plies up was entered */
    int16_t eval;    /* static; NO_EVAL if the node had no use for it */
    int pv_length;
    int16_t pv[MAX_PLY];
} search_stack_entry;

typedef struct search_worker {
    position pos;
    node_meter meter;
    const transposition_table *table;
    busy_table *busy; /* null where one thread searches */
    search_tuning tuning;
    search_style style;

    int16_t history[2][POINT_LIMIT]; /* by colour and point: how often the move caused a cut-off */
    int16_t countermoves[2][POINT_LIMIT];                   /* the last good reply to each move */
    int16_t corrections[2][QS_SMALL ? 1 : 1 + POINT_LIMIT]; /* see correction_history.h */
    search_stack_entry stack[MAX_PLY + 2];
    int moves_used;
    scored_move moves[MOVE_STACK + KERNEL_SLACK]; /* the lists of all open nodes */
    int16_t scratch[MAX_POINTS];                  /* never held across a move */
    vcf_solver vcf;
    nnue_state *nnue; /* null where the tables evaluate */
} search_worker;

/* History gravity: steps shrink near the limit, so that old results fade. */
static inline void add_with_gravity(int16_t *history, int step, int limit)
{
    *history = (int16_t)(*history + step - *history * abs_int(step) / limit);
}

/* Whether a node here can play a move and list its replies. */
static inline bool worker_has_room(const search_worker *worker)
{
    return worker->pos.ply < MAX_PLY && worker->moves_used + worker->pos.empty_points <= MOVE_STACK;
}

/* The static evaluation for the side to move, within MAX_EVAL. */
static inline int worker_evaluate(search_worker *worker)
{
    return evaluate_with(worker->nnue, &worker->pos);
}

/* By RISK_SCALE. The tables see none. */
static inline int worker_risk(search_worker *worker)
{
    return QS_NETWORKS && worker->nnue ? qs_nnue_risk(worker->nnue, &worker->pos) : 0;
}

/* An estimate is reported as so many percent of the search's own score. */
static inline int worker_score_percent(const search_worker *worker)
{
    bool is_calibrated = QS_NETWORKS && worker->nnue && !worker->style.is_uncalibrated;
    return is_calibrated ? worker->nnue->stack.network->score_percent : 100;
}

/* The policy logits of the first `count` points of the scratch list, by POLICY_SCALE. */
static inline void worker_policy(search_worker *worker, int count, int32_t *restrict logits)
{
    policy_with(worker->nnue, &worker->pos, worker->scratch, count, logits);
}

static inline void worker_play(search_worker *worker, int point)
{
    meter_count(&worker->meter);
    if (QS_NETWORKS && worker->nnue)
        nnue_prefetch(worker->nnue, position_key(&worker->pos) ^ move_key(&worker->pos, point));
    qs_position_play(&worker->pos, point);
}

#endif
