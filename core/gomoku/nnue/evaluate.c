#include "gomoku/nnue/evaluate.h"

#include <quinstone/engine.h>

#include "base/memory.h"

#if QS_NETWORKS
enum {
    POOL_BITS = 4, /* the hidden layer takes a sixteenth of each pooled sum */
    POLICY_BITS = 6,
    INPUT_SHIFT = CHANNEL_BITS + POOL_BITS - NEURON_BITS,
    POLICY_SHIFT = CHANNEL_BITS + NEURON_BITS - POLICY_BITS,
};
_Static_assert(POLICY_SCALE == 1 << POLICY_BITS, "the weights fix the policy's unit");

void qs_nnue_start(nnue_state *self, const nnue_tables *network, const position *pos)
{
    zero_bytes(self->cache, sizeof self->cache);
    qs_accumulator_refresh(&self->stack, network, pos);
}

static void scale_half(int16_t *restrict inputs, const int32_t *restrict pooled)
{
    for (int i = 0; i < HALF_CHANNELS; i++)
        inputs[i] = (int16_t)min_int(pooled[i] >> INPUT_SHIFT, NEURON_CEILING);
}

static const int16_t *hidden_layer(nnue_state *self, const position *pos)
{
    accumulator *current = qs_accumulator_update(&self->stack, pos);
    if (current->has_hidden)
        return current->hidden;
    int own = pos->turn, other = opponent(own);
    int16_t inputs[CHANNELS]; /* the side to move's half comes first */
    scale_half(inputs, &current->pooled[own * HALF_CHANNELS]);
    scale_half(inputs + HALF_CHANNELS, &current->pooled[other * HALF_CHANNELS]);
    const int16_t *biases =
        self->stack.network->sides[own].biases[threat_level(position_threats(pos, own))]
                                              [threat_level(position_threats(pos, other))];
    pos->board.tables->kernels->dense_layer(inputs, CHANNELS, self->stack.network->head.hidden,
                                            biases, 0, current->hidden);
    current->has_hidden = true;
    return current->hidden;
}

static int value_head(nnue_state *self, const position *pos)
{
    const head_weights *head = &self->stack.network->head;
    int16_t value_hidden[NEURONS];
    pos->board.tables->kernels->dense_layer(hidden_layer(self, pos), NEURONS, head->value_hidden,
                                            head->value_hidden_biases, 0, value_hidden);
    int32_t sum = 0;
    for (int i = 0; i < NEURONS; i++)
        sum += value_hidden[i] * head->value[i];
    int logit = (sum >> DENSE_BITS) + head->value_bias;
    return clamp_int(logit * QS_SCORE_PER_LOGIT >> NEURON_BITS, -MAX_EVAL, MAX_EVAL);
}

int qs_nnue_evaluate(nnue_state *self, const position *pos)
{
    uint64_t key = position_key(pos);
    eval_cache_entry *cached = &self->cache[key % EVAL_CACHE_SIZE];
    uint16_t check = (uint16_t)(key >> 48 | 1);
    if (cached->check != check)
        *cached = (eval_cache_entry){check, (int16_t)value_head(self, pos)};
    return cached->value;
}

/* A weight for each channel: what matters in this position. */
static nnue_channels policy_head(nnue_state *self, const position *pos)
{
    const head_weights *head = &self->stack.network->head;
    const int16_t *hidden = hidden_layer(self, pos);
    nnue_channels weights;
    for (int first = 0; first < CHANNELS; first += NEURONS)
        pos->board.tables->kernels->dense_layer(
            hidden, NEURONS, head->policy[first / NEURONS], &head->policy_biases[first],
            -NEURON_CEILING, &weights.at[(first + pos->turn * HALF_CHANNELS) % CHANNELS]);
    return weights;
}

void qs_nnue_policy(nnue_state *self, const position *pos, const int16_t *points, int count,
                    int32_t *logits)
{
    nnue_channels weights = policy_head(self, pos);
    uint16_t sources[MAX_POINTS];
    for (int i = 0; i < count; i++) {
        QS_ASSERT(grid_at(&pos->board.grid, points[i]) == QS_EMPTY);
        sources[i] = self->stack.entries[pos->ply].sources[points[i]];
    }
    pos->board.tables->kernels->dot_activations(self->stack.channels, sources, count, &weights,
                                                logits);

    const int16_t *nearness[2];
    for (int ago = 0; ago < 2; ago++) {
        static const int16_t nothing[POINT_LIMIT];
        const int16_t *by_offset =
            self->stack.network->sides[pos->turn].nearness[ago] + POINT_LIMIT;
        int recent = position_now(pos)->recent[ago];
        nearness[ago] = recent == QS_NO_POINT ? nothing : by_offset - recent;
    }
    for (int i = 0; i < count; i++) {
        int logit = (logits[i] >> POLICY_SHIFT) + nearness[0][points[i]] + nearness[1][points[i]];
        logits[i] = clamp_int(logit, -MAX_POLICY, MAX_POLICY);
    }
}
#endif
