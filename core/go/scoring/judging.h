/* The scorer's first half: which stones are dead, and whether the game is finished. */
#ifndef QS_GO_SCORING_JUDGING_H
#define QS_GO_SCORING_JUDGING_H

#include "go/scoring/scorer.h"

/* Sets the scorer's marked board, ownership and verdicts, and `finished` in its score. Returns
 * whether the dead stones are the ones that it found. In a game still in play, to be given those
 * changes nothing. */
bool qs_go_judge(go_scorer *scorer, const go_game *game, const qs_score_request *request);

static inline bool scorer_uses_network(const go_scorer *scorer, const qs_score_request *request)
{
    return QS_NETWORKS && scorer->network.weights && request->method != QS_PLAYOUTS;
}

#endif
