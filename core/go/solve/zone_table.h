/* Recent proofs, kept by what lay in their relevance zones, so that one serves every position that
 * agrees with it there (Shih and others, 2023). They are found by a bitmap index. */
#ifndef QS_GO_SOLVE_ZONE_TABLE_H
#define QS_GO_SOLVE_ZONE_TABLE_H

#include "go/solve/game.h"
#include "go/solve/table.h"

enum { BLOCK_WORDS = 4, BLOCK_PROOFS = 64 * BLOCK_WORDS };

typedef struct zone_proof {
    vertex_set zone, targets;
    uint32_t size;
    uint8_t move, ko;
    int8_t threats;
    bool mover_wins : 1, needs_eyes : 1, has_no_end : 1;
} zone_proof;

typedef struct zone_block {
    /* By vertex and by what is on it, the proofs which allow that. */
    uint64_t allows[MAX_VERTICES][3][BLOCK_WORDS];
    zone_proof proofs[BLOCK_PROOFS];
} zone_block;

/* A ring of proofs for each side to move. All are of one graph and one rule set. */
typedef struct zone_table {
    uint64_t graph_key;
    uint32_t counts[2];
    zone_block *blocks;   /* the two sides' alternate */
    uint32_t block_count; /* for each */
} zone_table;

/* Empties the table, unless it is for this graph already. */
void qs_zone_table_prepare(zone_table *table, const region_graph *graph);

void qs_zone_table_store(zone_table *table, const region_graph *graph,
                         const local_position *position, const proof_node *solved);
const zone_proof *qs_zone_table_find(const zone_table *table, const region_graph *graph,
                                     const local_position *position);

#endif
