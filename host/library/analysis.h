/* Keeps the engine's results, and backs proofs up to the positions before them. All of it needs a
 * transaction that writes. */
#ifndef QS_HOST_LIBRARY_ANALYSIS_H
#define QS_HOST_LIBRARY_ANALYSIS_H

#include "host/library/entries.h"

/* Makes the moves that led to a board's position known. */
void library_link_moves(library *self, const qs_board *board);

/* Keeps a line as the verdict on its first move. If it is the best of all moves, it is the verdict
 * on the position too. */
void library_keep_line(library *self, const keyed_position *at, const library_verdict *line,
                       bool is_best);

/* Keeps a proof that has been verified, and the verdicts of its tree. False if it had one. */
bool library_keep_proof(library *self, const void *proof, size_t size);

/* The proof of a position, in any orientation; or null. It lasts until the next call. */
const void *library_proof_at(library *self, const keyed_position *at, size_t *size);

#endif
