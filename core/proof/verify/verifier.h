/* Checks a proof by the rules alone.
 *
 * Most defences are too far away to matter. So a node may answer a pass, and that answer stands for
 * every move that the node does not list. The verifier works out which moves it really covers, as
 * relevance zones (Wu and Lin, 2010, "Relevance-zone-oriented proof search for Connect6").
 *
 * A zone gives each point a level. The strategy still wins with extra stones of the defender's on
 * the board if, for every n, fewer than n of them stand on points of level n or less.
 *
 * - A point that the winner plays has level 1, as has one on which a ruling of the rules depends.
 * - If the defender is to move and needs n more stones in some row, its gaps have level n - 1.
 * - An unlisted defence is one more extra stone. So it must have a level above 1 in the zone of the
 *   pass, and the node has that zone with each level one lower.
 *
 * Unless the proof is explicit, an unlisted defence of level 1 has a default answer, which is
 * checked like any other: a four is blocked and the same node goes on, and any other move is
 * answered as the pass is. */
#ifndef QS_PROOF_VERIFY_VERIFIER_H
#define QS_PROOF_VERIFY_VERIFIER_H

#include "proof/verify/format.h"
#include "proof/verify/referee.h"

typedef struct relevance_zone {
    int plies; /* of the longest line */
    uint8_t levels[MOST_CELLS];
} relevance_zone;

typedef struct checked_node {
    uint64_t key;
    uint32_t node;
    int plies;
} checked_node;

typedef struct verifier {
    const proof_file *file;
    referee board;
    qs_verification *result;
    uint64_t last_position; /* the check stops when it has counted so many */
    uint64_t key;           /* of the stones, to find them in the cache */
    int32_t done, due;      /* in millionths: what is checked, and the present node's part */

    /* Checked nodes, each with its whole position, so that no clash of keys can matter. */
    checked_node *cache;
    uint8_t *cache_cells;
    size_t cache_count;
} verifier;

/* The memory is for the cache. It must be aligned. */
void qs_verifier_init(verifier *self, const proof_file *file, qs_verification *result, void *memory,
                      size_t size);

/* Puts a stone on an empty point, or takes it away again. */
void qs_verifier_toggle(verifier *self, qs_point point, qs_colour colour);

/* These check all that follows the present position: from the defences of a node, or from a move
 * of the winner's. */
bool qs_verify_node(verifier *self, uint32_t node, relevance_zone *zone);
bool qs_verify_answer(verifier *self, qs_point move, uint32_t next, relevance_zone *zone);

/* Checks the whole file, on an empty board. */
bool qs_verify_file(verifier *self);

#endif
