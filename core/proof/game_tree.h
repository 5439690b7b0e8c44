/* A proof as a game tree that people can read, and the reverse. The tree starts with the moves to
 * the proof's position, whose node has GB or GW for the winner. */
#ifndef QS_PROOF_GAME_TREE_H
#define QS_PROOF_GAME_TREE_H

#include "proof/store.h"
#include "record/tree.h"

/* Fills a new record. The cache is a verifier's. */
qs_status qs_proof_write_tree(const proof_file *file, arena cache, qs_record *record);

/* The memory must be all zero. */
qs_status qs_proof_read_tree(qs_record *record, arena memory, proof_file *file);

#endif
