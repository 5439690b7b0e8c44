/* Proofs of wins in row games: making one, checking it by the rules alone, and playing by it.
 *
 * A proof is the bytes of a .qsp file, at any alignment; docs/proofs.md has the format. A build
 * with QS_SMALL has none of these functions. */
#ifndef QUINSTONE_PROOF_H
#define QUINSTONE_PROOF_H

#include "engine.h"
#include "record.h"

/* What a proof claims. The caller sets struct_size. */
typedef struct qs_proof_info {
    uint32_t struct_size;
    qs_board_options board;
    qs_colour turn, winner;
    size_t size; /* of this proof, which other bytes may follow */
} qs_proof_info;

/* QS_ERROR_NOT_PROOF, QS_ERROR_CUT_OFF or, for a later version, QS_ERROR_UNSUPPORTED say why the
 * bytes are no proof. Every function here gives the same. */
QS_API qs_status qs_proof_describe(const void *proof, size_t size, qs_proof_info *info);

/* Puts the proof's position on a board with the options that qs_proof_describe gives. */
QS_API qs_status qs_proof_set_up(const void *proof, size_t size, qs_board *board);

typedef int32_t qs_flaw;
enum {
    QS_NO_FLAW,
    QS_MISSING_DEFENCE, /* a defence has no answer */
    QS_ILLEGAL_MOVE,    /* its point is taken, or the game is over */
    QS_FORBIDDEN_MOVE,
    QS_DEFENDER_WINS,
    QS_NO_WIN, /* a line ends without a winning row */
    QS_FALSE_SYMMETRY,
    QS_DAMAGED_PROOF,
    QS_UNCHECKED, /* the check was stopped */
};

#define QS_MAX_PROOF_LINE 1252

/* The caller sets struct_size, and may set the next two fields. */
typedef struct qs_verification {
    uint32_t struct_size;
    /* Called every few milliseconds, with the share that is done in millionths. */
    bool (*should_stop)(void *context, int32_t progress);
    void *context;

    qs_flaw flaw;
    uint64_t positions; /* that were checked */
    int32_t plies;      /* the win is complete within so many moves of both sides */
    /* The moves from the proof's position to the flaw, whose own move is the last. QS_PASS stands
     * for any move that the proof does not list. Without a flaw, this is the main line. */
    int32_t length;
    qs_point line[QS_MAX_PROOF_LINE];
} qs_verification;

/* Checks a proof. A flaw is no failure: the status is then QS_OK. Memory beyond the least serves to
 * check a position only once, however many lines lead to it. */
#define QS_VERIFY_MEMORY ((size_t)32 << 10)
QS_API qs_status qs_proof_verify(const void *proof, size_t size, void *memory, size_t memory_size,
                                 qs_verification *result);

/* What a proof says of the position on a board, which is the proof's own in any orientation, or one
 * that moves have led to from there. With the winner to move, it lists that move. With the other
 * side to move, it lists the defences that have an answer of their own, the longest first, and then
 * QS_PASS if there are others. It is QS_ERROR_NO_MOVE if the game has left the proof. */
QS_API qs_status qs_proof_moves(const void *proof, size_t size, const qs_board *board,
                                qs_point moves[QS_POINT_LIMIT], int32_t *count);

/* A proof as a game tree, and the reverse. Each gives QS_ERROR_MEMORY if the result does not fit.
 * A tree may be vastly larger than its proof, in which lines share their ends. */
QS_API qs_status qs_proof_to_record(const void *proof, size_t size, void *memory,
                                    size_t memory_size, qs_record **record);
QS_API qs_status qs_proof_from_record(qs_record *record, void *memory, size_t memory_size,
                                      const void **proof, size_t *size);

/* The first limit reached ends the work. With none, it goes on until it is done or stopped. */
typedef struct qs_proof_request {
    uint32_t struct_size;
    bool zeroed; /* the memory is all zero already, so it need not be touched until used */
    uint64_t nodes;
    int64_t time_ms;
    /* Called about once a millisecond, with a rough share that is done in millionths. */
    bool (*should_stop)(void *context, int32_t progress);
    /* Gets a lemma, which is the proof of a later position, after each few million nodes; and
     * when the work is stopped, one for each defence that has been answered. */
    void (*on_lemma)(void *context, const void *proof, size_t size);
    void *context;

    /* The lemmas of earlier runs, one after another. Any that do not hold are passed over. */
    const void *lemmas;
    size_t lemma_size;
    /* Lines from the board's position, each ended by QS_NO_POINT. Where a position of one comes up,
     * in any orientation, its next move is tried first. */
    const qs_point *hints;
    size_t hint_count; /* of points */
    /* Proves only the lemmas of one of so many parts of the work, counted from 0. */
    int32_t shard, shard_count;
} qs_proof_request;

/* The caller sets struct_size. */
typedef struct qs_proof_report {
    uint32_t struct_size;
    qs_proof proven;   /* for the side to move */
    const void *proof; /* of a win or a loss; it lies in the caller's memory */
    size_t size;
    bool is_shard_done; /* there is no proof only because other shards have the rest */
    int32_t lemmas_used;
    uint64_t nodes;
    int64_t time_ms;
} qs_proof_report;

/* Looks for a proof that either side wins. The engine chooses the winner's moves, and the rules
 * give the defences. QS_ERROR_MEMORY means that the proof outgrew the memory, of which it can fill
 * about an eighth. */
#define QS_PROVE_MEMORY ((size_t)1 << 20)
QS_API qs_status qs_engine_prove(qs_engine *engine, const qs_board *board,
                                 const qs_proof_request *request, void *memory, size_t size,
                                 qs_proof_report *report);

#endif
