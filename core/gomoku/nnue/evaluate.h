/* NNUE evaluation: the layers after the accumulator, which give the value and the policy. */
#ifndef QS_GOMOKU_NNUE_EVALUATE_H
#define QS_GOMOKU_NNUE_EVALUATE_H

#include "gomoku/nnue/accumulator.h"

enum { EVAL_CACHE_SIZE = 1 << 15, MAX_POLICY = 30 * POLICY_SCALE, RISK_SCALE = 1 << NEURON_BITS };

/* A false match would only spoil an estimate, so 16 bits of the key are enough. */
typedef struct eval_cache_entry {
    uint16_t check;
    int16_t value, risk;
} eval_cache_entry;

/* What one thread needs to run the network. */
typedef struct nnue_state {
    accumulator_stack stack;
    eval_cache_entry cache[EVAL_CACHE_SIZE];
} nnue_state;

/* The position must be at ply 0. The other functions take it at any ply. */
void qs_nnue_start(nnue_state *self, const nnue_tables *network, const position *pos);

static inline void nnue_prefetch(const nnue_state *self, uint64_t key)
{
    __builtin_prefetch(&self->cache[key % EVAL_CACHE_SIZE]);
}

/* The static evaluation for the side to move, within MAX_EVAL. */
int qs_nnue_evaluate(nnue_state *self, const position *pos);

/* How much further than usual a search may fall below that evaluation, by RISK_SCALE: -1 means not
 * at all, and 1 twice as far. */
int qs_nnue_risk(nnue_state *self, const position *pos);

/* The policy logits of some empty points: the log-odds that each is the best move, up to a
 * constant, by POLICY_SCALE. */
void qs_nnue_policy(nnue_state *self, const position *pos, const int16_t *points, int count,
                    int32_t *logits);

#endif
