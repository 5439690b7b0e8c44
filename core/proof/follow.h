/* Follows a game through a proof. */
#ifndef QS_PROOF_FOLLOW_H
#define QS_PROOF_FOLLOW_H

#include "proof/store.h"

/* A node, and the symmetry that takes its points to those of the board. */
typedef struct proof_place {
    const proof_file *file;
    uint32_t node;
    int symmetry;
} proof_place;

int qs_proof_to_board(const proof_place *place, int point);

/* What the winner does after a pass, in the node's own orientation. False if there is no threat. */
bool qs_proof_threat(const proof_place *place, const row_grid *grid, proof_branch *threat);

/* Goes on past a defence on the board, which may be QS_PASS, and gives the answer. The grid has
 * the defence on it. It is QS_NO_POINT if there is no answer. */
int qs_proof_answer(proof_place *place, const row_grid *grid, int defence);

/* Lists a node's defences on the board, with the pass last. */
int qs_proof_defences(const proof_place *place, qs_point *defences);

/* As qs_proof_moves. */
qs_status qs_proof_follow(const proof_file *file, const row_game *game, qs_point *moves,
                          int32_t *count);

/* The first line of a valid proof, to its end. */
int qs_proof_main_line(const proof_file *file, qs_point *moves);

#endif
