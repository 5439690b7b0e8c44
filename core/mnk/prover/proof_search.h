/* Whether an attacker can force a win, given both sides' winning sets. */
#ifndef QS_MNK_PROVER_PROOF_SEARCH_H
#define QS_MNK_PROVER_PROOF_SEARCH_H

#include "base/symmetry.h"
#include "mnk/prover/winning_sets.h"
#include "search/budget.h"

enum { MAKER, BREAKER, NO_CELL_TO_PLAY = MAX_CELLS, ANY_WIDTH = MAX_CELLS };

typedef struct proof_result {
    cell_set zone;  /* the relevance zone: no cell outside it can change the result */
    uint8_t winner; /* the attacker if it wins, and otherwise the defender */
    uint8_t cell;   /* for the side to move: succeeds, or resists longest */
    uint8_t plies;  /* the attacker wins within so many */
    uint8_t width;  /* the fewest moves to which the loser was limited at any turn */
    uint8_t work;   /* log2 of the nodes that it took */
} proof_result;

typedef struct proof_entry {
    uint64_t key;
    proof_result result;
} proof_entry;

typedef struct proof_search {
    node_meter *meter;
    int widths[2];      /* the most moves that each side tries at a turn */
    int symmetry_count; /* those that map the cells onto themselves */
    uint8_t images[SYMMETRIES][MAX_CELLS], origins[SYMMETRIES][MAX_CELLS];
    proof_entry *entries; /* zero at first, and an even number */
    uint32_t entry_count;
    set_stats stats[2];
} proof_search;

/* The result means nothing if the meter stops. For each cell, `stack` must have room for all the
 * winning sets and two more. */
proof_result qs_proof_search(proof_search *self, const winning_sets sides[2], int mover, int ply,
                             cell_set *stack);

#endif
