/* Victory by continuous threats (VCT). */
#ifndef QS_GOMOKU_VCT_H
#define QS_GOMOKU_VCT_H

#include "gomoku/worker.h"

/* The work left to settle a node each way, for its side to move: 0 if done, NEVER if impossible. */
typedef struct proof_numbers {
    int32_t to_succeed, to_fail;
} proof_numbers;

typedef struct vct_child {
    proof_numbers numbers;
    int16_t point;
    int16_t plies; /* of the attacker's win, once proven */
    bool visited;
} vct_child;

typedef struct vct_solver {
    search_worker *worker;
    int attacker;
    int pass;
    bool incomplete; /* whether the last search left out any sequence of threats */
    int children_used;
    vct_child children[QS_SMALL ? MAX_POINTS + 64 : MOVE_STACK];
} vct_solver;

/* In how many plies the side to move makes five by threats, or 0. Gives the start of the win in
 * `line`, with the longest defences, as far as a plain win. */
int qs_vct_solve(vct_solver *vct, search_worker *worker, move_line *line);

#endif
