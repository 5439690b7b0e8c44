/* The evaluation and the policy that a search uses: the network's, or with none the tables'. */
#ifndef QS_GOMOKU_NNUE_EVALUATOR_H
#define QS_GOMOKU_NNUE_EVALUATOR_H

#include "gomoku/board/movegen.h"
#include "gomoku/nnue/evaluate.h"

/* The static evaluation for the side to move, within MAX_EVAL. */
static inline int evaluate_with(nnue_state *nnue, const position *pos)
{
    return QS_NETWORKS && nnue ? qs_nnue_evaluate(nnue, pos) : qs_position_evaluate(pos);
}

/* The policy logits of some empty points, by POLICY_SCALE. */
static inline void policy_with(nnue_state *nnue, const position *pos, const int16_t *points,
                               int count, int32_t *restrict logits)
{
    if (QS_NETWORKS && nnue)
        qs_nnue_policy(nnue, pos, points, count, logits);
    else
        for (int i = 0; i < count; i++)
            logits[i] = POLICY_SCALE / TABLE_POLICY_SCALE * table_policy(pos, points[i]);
}

#endif
