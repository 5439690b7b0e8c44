/* Reads the .qsp format, which docs/proofs.md defines. A proof is a strategy: each node lists
 * defences, with the answer to each and the node that follows. A node says nothing of the position,
 * so one serves wherever the same moves win. */
#ifndef QS_PROOF_VERIFY_FORMAT_H
#define QS_PROOF_VERIFY_FORMAT_H

#include <quinstone/proof.h>

#define PROOF_MAGIC "\x89QSP"
enum {
    PROOF_MAGIC_BYTES = 4,
    PROOF_VERSION = 1,
    PROOF_HEADER_BYTES = 20,
    PROOF_CHECKSUM_BYTES = 4
};
enum { END_OF_GAME = 0 }; /* in place of a node, after the winning move */

typedef struct proof_file {
    const uint8_t *bytes;
    uint32_t size;
    uint32_t root; /* if the winner is to move, this node has a pass alone */
    qs_board_options board;
    qs_colour winner, first; /* the second makes the first move after the set-up */
    bool is_explicit;        /* every defence that matters is listed: none has a default answer */
} proof_file;

typedef struct proof_branch {
    qs_point defence; /* or QS_PASS */
    qs_point answer;  /* QS_PASS if the defence is the mirror image of another */
    uint32_t next;    /* a node's offset; for a mirror image, the symmetry that gives the other */
} proof_branch;

/* Goes through the branches of a node, or the points of a list in the header. */
typedef struct proof_cursor {
    const proof_file *file;
    uint32_t start, at, left;
    bool is_damaged;
} proof_cursor;

qs_status qs_proof_open(const void *bytes, size_t size, proof_file *file);

/* The header has three lists, one after another: Black's set-up, White's, and the moves. */
enum { MOVE_LIST = 2, HEADER_LISTS };
proof_cursor qs_proof_cursor(const proof_file *file, uint32_t offset);
bool qs_proof_next_point(proof_cursor *cursor, qs_point *point);
bool qs_proof_next_branch(proof_cursor *cursor, proof_branch *branch);

static inline bool has_wide_points(const qs_board_options *board)
{
    return board->width * board->height > (int)UINT8_MAX;
}

#endif
