/* Correction history, as chess engines have it: by how much the search has lately differed from the
 * static evaluation after each move. That is added to later evaluations after the same move. */
#ifndef QS_GOMOKU_SEARCH_CORRECTION_HISTORY_H
#define QS_GOMOKU_SEARCH_CORRECTION_HISTORY_H

#include "gomoku/search/tt.h"

enum { CORRECTION_GRAIN = 64, CORRECTION_LIMIT = 4096, MAX_CORRECTION_STEP = 1000 };

static inline int16_t *correction_entry(search_worker *worker)
{
    const position *pos = &worker->pos;
    return &worker->corrections[pos->turn][position_now(pos)->recent[0] - QS_NO_POINT];
}

static inline int corrected_eval(search_worker *worker)
{
    int eval = worker_evaluate(worker);
    if (QS_SMALL)
        return eval;
    eval += *correction_entry(worker) * worker->tuning.correction_weight / (100 * CORRECTION_GRAIN);
    return clamp_int(eval, -MAX_EVAL, MAX_EVAL);
}

/* A bound teaches something only if the evaluation lies on its wrong side. */
static inline void update_correction(search_worker *worker, int score, unsigned bound, int depth)
{
    int eval = worker->stack[worker->pos.ply].eval;
    if (QS_SMALL || !worker->tuning.correction_weight || eval == NO_EVAL || is_decisive(score) ||
        !(bound & (score > eval ? BOUND_LOWER : BOUND_UPPER)))
        return;
    int step = clamp_int((score - eval) * depth / CORRECTION_GRAIN, -MAX_CORRECTION_STEP,
                         MAX_CORRECTION_STEP);
    add_with_gravity(correction_entry(worker), step, CORRECTION_LIMIT);
}

#endif
