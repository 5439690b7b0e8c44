/* The solver's transposition table. It starts small and doubles as it fills, so that an easy
 * problem touches little memory. Once it can grow no more, the entry with the least work gives way.
 */
#ifndef QS_GO_SOLVE_TABLE_H
#define QS_GO_SOLVE_TABLE_H

#include <stddef.h>

#include "go/solve/graph.h"

enum { RANKED_MOVES = 11 };

/* `phi` is the proof number of a win for the side to move, and `delta` that of its loss. Whichever
 * is 0 has been proven. Costs and guesses are base-2 logarithms, in sixteenths and eighths. */
typedef struct proof_node {
    uint64_t key;    /* 0 marks a free slot */
    vertex_set zone; /* of the proof, or until then of the refuted moves */
    union {
        vertex_set open; /* the moves that are not yet refuted */
        uint64_t size;   /* of the proof's tree, once there is one */
    };
    uint32_t phi, delta;
    uint32_t work;                                     /* nodes searched below it */
    uint8_t ranked[RANKED_MOVES], costs[RANKED_MOVES]; /* the likeliest moves, by their priors */
    uint8_t phi_guess, delta_guess;
    uint8_t tried;       /* how far down the order of moves the search has gone */
    uint8_t move;        /* that wins, or that resists longest, or that is best so far */
    uint8_t loop_ply;    /* the earliest position of the path that the proof repeats */
    bool has_twin : 1;   /* it was proven on some path, by repeating a position of that path */
    bool has_no_end : 1; /* the proof relies on play never ending, as in a seki */
} proof_node;

typedef struct proof_table {
    proof_node *slots;
    size_t size, most, count;
} proof_table;

enum { LEAST_PROOF_SLOTS = 256 };

void qs_proof_table_init(proof_table *table, proof_node *slots, size_t count);

/* The entry lasts until the next store. */
const proof_node *qs_proof_table_find(const proof_table *table, uint64_t key);
void qs_proof_table_store(proof_table *table, const proof_node *node);

#endif
