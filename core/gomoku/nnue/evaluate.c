#include "gomoku/nnue/evaluate.h"

#include <quinstone/engine.h>

#include "base/memory.h"
#include "gomoku/board/movegen.h"

#if QS_NETWORKS
enum {
    POOL_BITS = 4, /* the hidden layer takes a sixteenth of each pooled sum */
    POLICY_BITS = 6,
    MAX_RISK = 4 * RISK_SCALE,
    INPUT_SHIFT = CHANNEL_BITS + POOL_BITS - NEURON_BITS,
    LINE_INPUT_SHIFT = INPUT_SHIFT + 1, /* a line counts at half its sum */
    POLICY_SHIFT = CHANNEL_BITS + NEURON_BITS - POLICY_BITS,
};
_Static_assert(POLICY_SCALE == 1 << POLICY_BITS, "the weights fix the policy's unit");

void qs_nnue_start(nnue_state *self, const nnue_tables *network, const position *pos)
{
    zero_bytes(self->cache, sizeof self->cache);
    qs_accumulator_refresh(&self->stack, network, pos);
}

/* Between Black's half first, as in the accumulator, and the side to move's, as in the heads. */
static nnue_point with_halves_for(int turn, const nnue_point *channels)
{
    enum { HALF = CHANNELS / 2, LINE_HALF = LINE_CHANNELS / 2 };
    nnue_point turned;
    for (int side = 0; side < 2; side++) {
        copy_bytes(turned.at + side * HALF, channels->at + (side ^ turn) * HALF,
                   HALF * sizeof *turned.at);
        copy_bytes(turned.at + CHANNELS + side * LINE_HALF,
                   channels->at + CHANNELS + (side ^ turn) * LINE_HALF,
                   LINE_HALF * sizeof *turned.at);
    }
    return turned;
}

static const head_weights *head_for(const nnue_state *self, const position *pos)
{
    return &self->stack.network->sides[pos->turn].heads[is_threatened(pos)];
}

static const int16_t *hidden_layer(nnue_state *self, const position *pos)
{
    accumulator *current = qs_accumulator_update(&self->stack, pos);
    if (current->has_hidden)
        return current->hidden;
    const nnue_kernels *run = pos->board.tables->kernels->nnue;
    uint16_t lines[LINE_CHANNELS];
    run->pool_lines(accumulator_view(&self->stack).lines, self->stack.line_count, lines);
    nnue_point pooled;
    for (int i = 0; i < CHANNELS; i++)
        pooled.at[i] = (int16_t)min_int(current->pooled[i] >> INPUT_SHIFT, NEURON_CEILING);
    for (int i = 0; i < LINE_CHANNELS; i++)
        pooled.at[CHANNELS + i] = (int16_t)min_int(lines[i] >> LINE_INPUT_SHIFT, NEURON_CEILING);

    int own = pos->turn, other = opponent(own);
    const nnue_tables *network = self->stack.network;
    const int16_t *biases = network->sides[own].biases[threat_level(position_threats(pos, own))]
                                                      [threat_level(position_threats(pos, other))];
    nnue_point inputs = with_halves_for(own, &pooled);
    run->dense((dense_weights){head_for(self, pos)->hidden, biases, ALL_CHANNELS, 0}, inputs.at,
               current->hidden);
    current->has_hidden = true;
    return current->hidden;
}

static int output_of(const int16_t *neurons, const int16_t *weights)
{
    int32_t sum = 0;
    for (int i = 0; i < NEURONS; i++)
        sum += neurons[i] * weights[i];
    return sum >> DENSE_BITS;
}

static void value_head(nnue_state *self, const position *pos, eval_cache_entry *out)
{
    const nnue_tables *network = self->stack.network;
    const head_weights *head = head_for(self, pos);
    int16_t neurons[NEURONS];
    dense_weights layer = {head->value_hidden, head->value_hidden_biases, NEURONS, 0};
    pos->board.tables->kernels->nnue->dense(layer, hidden_layer(self, pos), neurons);
    int logit = output_of(neurons, network->value) + network->value_bias;
    out->value = (int16_t)clamp_int(logit * QS_SCORE_PER_LOGIT >> NEURON_BITS, -MAX_EVAL, MAX_EVAL);
    out->risk = (int16_t)clamp_int(output_of(neurons, head->risk), -RISK_SCALE, MAX_RISK);
}

static const eval_cache_entry *cached_value(nnue_state *self, const position *pos)
{
    uint64_t key = position_key(pos);
    eval_cache_entry *cached = &self->cache[key % EVAL_CACHE_SIZE];
    uint16_t check = (uint16_t)(key >> 48 | 1);
    if (cached->check != check) {
        cached->check = check;
        value_head(self, pos, cached);
    }
    return cached;
}

int qs_nnue_evaluate(nnue_state *self, const position *pos)
{
    return cached_value(self, pos)->value;
}

int qs_nnue_risk(nnue_state *self, const position *pos)
{
    return cached_value(self, pos)->risk;
}

/* A weight for each channel: what matters in this position. */
static nnue_point policy_head(nnue_state *self, const position *pos)
{
    const head_weights *head = head_for(self, pos);
    const int16_t *hidden = hidden_layer(self, pos);
    nnue_point weights;
    for (int first = 0; first < ALL_CHANNELS; first += NEURONS) {
        dense_weights layer = {head->policy[first / NEURONS], &head->policy_biases[first], NEURONS,
                               -NEURON_CEILING};
        pos->board.tables->kernels->nnue->dense(layer, hidden, &weights.at[first]);
    }
    return with_halves_for(pos->turn, &weights);
}

void qs_nnue_policy(nnue_state *self, const position *pos, const int16_t *points, int count,
                    int32_t *logits)
{
    nnue_point weights = policy_head(self, pos);
    uint16_t slots[MAX_POINTS];
    for (int i = 0; i < count; i++) {
        QS_ASSERT(grid_at(&pos->board.grid, points[i]) == QS_EMPTY);
        slots[i] = self->stack.entries[pos->ply].slots[points[i]];
    }
    pos->board.tables->kernels->nnue->policy(accumulator_view(&self->stack), slots, count, &weights,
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
