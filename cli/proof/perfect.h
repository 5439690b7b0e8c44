/* The perfect player: it moves by a proof wherever that has a move, and is the engine elsewhere. */
#ifndef QS_CLI_PROOF_PERFECT_H
#define QS_CLI_PROOF_PERFECT_H

#include "cli/options/options.h"

/* That Black wins freestyle Gomoku on 15x15. */
const void *gomoku_proof(size_t *size);

/* Reads and checks the proofs of any perfect players, or dies. It must come before their moves. */
void perfect_prepare(const options *opts);

typedef struct perfect_move {
    qs_report report;
    const qs_line *lines[1];
    qs_line line;
    qs_point moves[QS_POINT_LIMIT];
} perfect_move;

/* As qs_engine_search, for any built-in player. A report by proof lies in `memory`. */
qs_status player_search(const player *who, qs_engine *engine, const qs_board *board,
                        const qs_request *request, perfect_move *memory, const qs_report **report);

#endif
