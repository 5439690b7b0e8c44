/* The Go scorer: finds the dead stones, decides whether the game is finished, and counts it. */
#ifndef QS_GO_SCORING_SCORER_H
#define QS_GO_SCORING_SCORER_H

#include "go/life/dead_stones.h"
#include "go/morphology/influence.h"
#include "go/net/network.h"
#include "go/scoring/read_out.h"

typedef struct go_scorer {
    const kernels *kernels;
    go_network network;
    go_workspace workspace;
    go_output prediction; /* the mean of two evaluations */
    ownership_map estimate;
    canonical_game game;
    marked_board marked;
    read_verdicts verdicts;
#if !QS_SMALL
    board_reader reader;
#endif

    /* The score, and what its pointers point to. */
    qs_score score;
    qs_tally tallies[2];
    uint8_t marks[POINT_LIMIT];
    int16_t ownership[POINT_LIMIT], influence[POINT_LIMIT];
    const qs_group *group_order[MAX_POINTS];
    qs_group groups[MAX_POINTS];
    qs_point group_stones[MAX_POINTS];
} go_scorer;

/* `scratch` is the network's. */
void qs_go_scorer_init(go_scorer *scorer, const kernels *chosen, go_network network, void *scratch);

/* The request must be valid. Fills scorer->score. */
void qs_go_score(go_scorer *scorer, const go_game *game, const qs_score_request *request);

#endif
