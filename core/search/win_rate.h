/* What a line's score, mean result or proof amounts to as a win rate. */
#ifndef QS_SEARCH_WIN_RATE_H
#define QS_SEARCH_WIN_RATE_H

#include "search/job.h"

/* For the side to move, in millionths. A draw counts as half. */
static inline int32_t line_win_rate(const qs_line *line)
{
    if (line->proven)
        return (1 + result_of_proof(line->proven)) * QS_MILLION / 2;
    if (line->visits || line->mean)
        return line->mean;
    int score = clamp_int(line->score, -QS_SCORE_WIN, QS_SCORE_WIN);
    return fixed_millionths(qs_fixed_logistic(score, QS_SCORE_PER_LOGIT));
}

/* A mean result as log-odds, on the engine's scale. */
static inline int32_t score_of_mean(const fixed_tables *tables, fixed mean)
{
    int64_t logit = (int64_t)fixed_log(tables, mean + 1) - fixed_log(tables, FIXED_ONE - mean + 1);
    return (int32_t)(logit * QS_SCORE_PER_LOGIT / FIXED_ONE);
}

#endif
