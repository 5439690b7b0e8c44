/* Builds a proof, depth first. The engine suggests the winner's moves, and the verifier says which
 * defences each threat leaves open. So a wrong suggestion costs time, but never gives a false
 * proof.
 *
 * Most defences fail to the same moves as the pass or a neighbour does, so those are tried before
 * any search: simulation (Kawano, 1996, "Using similar positions to search game trees"). */
#ifndef QS_PROOF_PROVER_PROVER_H
#define QS_PROOF_PROVER_PROVER_H

#include "engine/engine.h"
#include "proof/store.h"
#include "proof/verify/verifier.h"

/* The winner's move, and all that follows it. */
typedef struct strategy {
    uint32_t next;
    int16_t move;
    int16_t plies; /* 0 if there is no strategy */
} strategy;

typedef struct known_position {
    uint64_t key;
    strategy win; /* without one, `next` is the effort at which the search failed */
} known_position;

typedef struct prover {
    qs_engine *engine;
    const qs_proof_request *request;
    const row_game *start;
    row_game game;
    int winner;
    int passes; /* on the way here */
    int effort; /* from 1; each step allows longer searches, and more moves in a position */

    proof_store store;
    verifier verifier;
    qs_verification verification;
    known_position *known;
    uint32_t known_count;

    uint64_t nodes, nodes_in_lemmas;
    int64_t start_ms;
    int32_t done, due; /* in millionths: what is proven, and the present node's part */
    bool is_stopped;
} prover;

/* prover.c: as qs_engine_prove, with valid arguments. */
qs_status qs_prove(qs_engine *engine, const qs_board *board, const qs_proof_request *request,
                   arena memory, qs_proof_report *report);

typedef enum attempt { GIVEN_UP, PROVEN, LEFT_TO_OTHERS /* shards */ } attempt;

enum { WIDE_NODE = 12 }; /* defences */

/* How to go about a position. */
typedef struct approach {
    bool only_simulates;
    int wide_nodes; /* on the way here */
    const strategy *models;
    int model_count;
    uint32_t after_block; /* the model node, if a four has to be blocked first */
} approach;

/* attacks.c: with the winner to move. */
attempt qs_attack(prover *self, approach how, strategy *win);

/* defences.c: gives the node and its plies, as a strategy without a move. The model node and the
 * likeliest defence need not be given. */
attempt qs_defend(prover *self, approach how, uint32_t model, int likeliest, strategy *made);

/* moves.c: a move may be a pass. */
void qs_prover_play(prover *self, int move);
void qs_prover_undo(prover *self, int move);
bool qs_prover_may_play(prover *self, int move);
int qs_winning_point(const prover *self, int colour);

/* oracle.c: asks the engine about the present position. */
typedef struct suggestion {
    int move, reply; /* either may be QS_NO_POINT */
    int score;
    qs_proof proven;
} suggestion;

bool qs_prover_poll(prover *self); /* whether to stop */
uint64_t qs_with_effort(const prover *self, uint64_t nodes);
suggestion qs_suggest_threats(prover *self, qs_threats threats, uint64_t nodes);
suggestion qs_suggest_outcome(prover *self); /* by a search that grows with the effort */
int qs_hinted_move(const prover *self);
suggestion qs_suggest_move(prover *self, const qs_point *excluded, int excluded_count);

/* Whether a suggestion is good enough to try. */
bool qs_is_promising(int score);

/* lemmas.c: what is known of positions with the winner to move. */
known_position *qs_known_position(prover *self, uint64_t key);
int qs_load_lemmas(prover *self);
void qs_save_lemma(prover *self, strategy win);

/* A root for a position with the winner to move. */
uint32_t qs_root_of(prover *self, strategy win);

#endif
