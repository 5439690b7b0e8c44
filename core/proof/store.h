/* Writes the nodes of proofs. Equal nodes are kept once (hash consing), which turns a tree into a
 * far smaller graph. */
#ifndef QS_PROOF_STORE_H
#define QS_PROOF_STORE_H

#include "base/arena.h"
#include "proof/verify/format.h"
#include "rules/row_game.h"

typedef struct moved_node {
    uint32_t copy, from, to;
} moved_node;

/* Once it is full, every addition does nothing and gives END_OF_GAME. */
typedef struct proof_store {
    proof_file nodes; /* without a header */
    uint8_t *bytes;
    uint32_t capacity, node_count, slot_count;
    bool is_full;
    uint32_t *slots; /* a hash table of the nodes' offsets */

    /* While a proof is copied in or out: where each node has gone. */
    moved_node *moved;
    uint32_t copy_count;
    uint8_t *output;

    proof_branch *stack; /* the branches of the nodes that are being made */
    int stack_used, stack_size;
} proof_store;

/* The memory must be all zero. False if it is too little. */
bool qs_store_init(proof_store *self, arena memory, const qs_board_options *board);

void qs_store_push(proof_store *self, proof_branch branch);

/* Makes a node of the branches from `first` to the top of the stack, and leaves them there. */
uint32_t qs_store_add(proof_store *self, int first);

/* Copies in a node of a valid proof, and all that follows it. */
uint32_t qs_store_import(proof_store *self, const proof_file *from, uint32_t node);

/* A whole proof of a game's position, which lasts until the next. */
proof_file qs_store_export(proof_store *self, const row_game *game, int winner, uint32_t root);

/* The position that a proof starts from. False if its header is damaged. */
bool qs_proof_position(const proof_file *file, row_game *game);

#endif
