/* The losses of model.py and their gradient, by back-propagation through one sample at a time. On a
 * processor that is many times as fast as PyTorch, which takes a whole batch through each layer.
 * gradient.py calls it. */
#include <math.h>
#include <string.h>

#include "train/gomoku/batches.h"

#ifdef __AVX512F__
enum { LANES = 16 };
#else
enum { LANES = 8 };
#endif
typedef float lanes __attribute__((vector_size(LANES * sizeof(float)), aligned(sizeof(float))));
typedef int32_t lane_mask __attribute__((vector_size(sizeof(lanes))));

#define FOR_EACH_PART(part, parts) UNROLLED for (int(part) = 0; (part) < (parts); (part)++)
#define FOR_EACH_SIDE(side) FOR_EACH_PART (side, 2)
#define WHERE(condition, values) ((lanes)((condition) & (lane_mask)(values)))

/* In vectors, for one colour. */
enum {
    POOLED = CHANNELS / 2 / LANES,
    LINED = LINE_CHANNELS / 2 / LANES,
    BOTH = POOLED + LINED,
    UNITS = NEURONS / LANES,
};

typedef struct float_row {
    lanes terms[BOTH], thresholds[LINED], gates[LINED];
} float_row[2]; /* Black's half, then White's */

enum { HEADS = 2 * HEAD_BUCKETS }; /* by the side to move, and whether it is threatened */

typedef struct float_head {
    lanes hidden[HEADS][ALL_CHANNELS * UNITS], value_hidden[HEADS][NEURONS * UNITS];
    lanes policy[HEADS][NEURONS * 2 * BOTH];
    lanes value_hidden_biases[HEADS][UNITS], policy_biases[HEADS][2 * BOTH];
    lanes risk[HEADS][UNITS], value[UNITS];
    lanes biases[2][THREAT_LEVELS][THREAT_LEVELS][UNITS]; /* these two by the side to move */
    float nearness[2][2][NEARNESS_PLACES + 1];
    float value_bias;
} float_head;

typedef struct float_network {
    float_row *rows;
    float_head *head;
} float_network;

typedef struct loss_terms {
    float value, policy, risk;
} loss_terms;

static const float CEILING = (float)CHANNEL_CEILING / (1 << CHANNEL_BITS);
static const float TOP = (float)NEURON_CEILING / (1 << NEURON_BITS);
static const float POOL_SCALE = 1.0F / 16, LINE_SCALE = 0.5F, LINE_BIAS = -0.5F;
static const float NEGLIGIBLE_CHANCE = 1e-4F; /* such a move passes no gradient back */
/* model.py explains these. */
static const float RISK_QUANTILE = 0.9F, MAX_FALL = 3, USUAL_FALL[HEAD_BUCKETS] = {0.65F, 1.6F};
static const float EXPECTED_EMPHASIS = 0.4F, MIN_EMPHASIS = 0.15F;
static const float EMPHASIS_PER_GAIN = 12, EMPHASIS_PER_LOSS = 3;

/* What the forward pass over a sample leaves for the backward pass, and that pass's slopes. */
typedef struct pass {
    const batch_entry *entry;
    const batch_point *points;
    int head;
    lanes sums[MAX_POINTS][2][BOTH];
    lanes gated[MAX_POINTS][2][LINED];
    lanes lines[MAX_BOARD_LINES][2][LINED], line_slopes[MAX_BOARD_LINES][2][LINED];
    lanes inputs[2 * BOTH], hidden[UNITS], hidden_slopes[UNITS];
    lanes value_neurons[UNITS];
    float value_logit, surprise;
    lanes query[2][BOTH], pool_slopes[2][BOTH];
    float move_slopes[MAX_POINTS];
} pass;

static inline lanes clamped(lanes values, float floor, float ceiling)
{
    values = WHERE(values > floor, values) + WHERE(values <= floor, (lanes){0} + floor);
    return WHERE(values < ceiling, values) + WHERE(values >= ceiling, (lanes){0} + ceiling);
}

static inline lanes through_clamp(lanes values, float floor, float ceiling, lanes slopes)
{
    return WHERE((values > floor) & (values < ceiling), slopes);
}

static inline float total(lanes v)
{
    typedef float quad __attribute__((vector_size(4 * sizeof(float))));
    quad parts[LANES / 4], sum = {0};
    memcpy(parts, &v, sizeof parts);
    FOR_EACH_PART (i, LANES / 4)
        sum += parts[i];
    return (sum[0] + sum[2]) + (sum[1] + sum[3]);
}

/* The heads have the side to move's half of each kind of channel first. */
static inline int head_part(const pass *at, int colour, int part)
{
    int side = colour ^ at->entry->turn;
    return part + (part < POOLED ? side * POOLED : POOLED + side * LINED);
}

static inline void dense(const lanes *inputs, int count, const lanes *weights, const lanes *biases,
                         int parts, float floor, lanes *outputs)
{
    lanes sums[2 * BOTH];
    FOR_EACH_PART (j, parts)
        sums[j] = biases[j];
    for (int i = 0; i < count; i++)
        FOR_EACH_PART (j, parts)
            sums[j] += inputs[i / LANES][i % LANES] * weights[i * parts + j];
    FOR_EACH_PART (j, parts)
        outputs[j] = clamped(sums[j], floor, TOP);
}

static inline void dense_back(const lanes *inputs, int count, const lanes *weights,
                              const lanes *slopes, int parts, lanes *weight_slopes,
                              lanes *bias_slopes, lanes *input_slopes)
{
    FOR_EACH_PART (j, parts)
        bias_slopes[j] += slopes[j];
    for (int i = 0; i < count; i++) {
        lanes sum = {0};
        FOR_EACH_PART (j, parts) {
            sum += slopes[j] * weights[i * parts + j];
            weight_slopes[i * parts + j] += inputs[i / LANES][i % LANES] * slopes[j];
        }
        input_slopes[i / LANES][i % LANES] += total(sum);
    }
}

static lanes *hidden_biases(const pass *at, float_head *head)
{
    return head->biases[at->entry->turn][at->entry->threat_levels[0]][at->entry->threat_levels[1]];
}

static void trunk(pass *restrict at, float_network net)
{
    lanes pooled[2][BOTH] = {{{0}}};
    memset(at->lines, 0, (size_t)at->entry->line_count * sizeof *at->lines);
    for (int p = 0; p < at->entry->point_count; p++) {
        point_links links = at->points[p].links;
        FOR_EACH_SIDE(c)
        {
            lanes sums[BOTH] = {{0}};
            FOR_EACH_DIRECTION (d)
                FOR_EACH_PART (i, BOTH)
                    sums[i] += net.rows[links.rows[d]][c].terms[i];
            FOR_EACH_PART (i, BOTH)
                at->sums[p][c][i] = sums[i];
            FOR_EACH_PART (i, POOLED)
                pooled[c][i] += clamped(sums[i], 0, CEILING);
            FOR_EACH_DIRECTION (d) {
                FOR_EACH_PART (i, LINED) {
                    lanes excess = sums[POOLED + i] - net.rows[links.rows[d]][c].thresholds[i];
                    at->lines[links.lines[d]][c][i] += WHERE(excess > 0, LINE_SCALE * excess);
                }
            }
        }
    }
    FOR_EACH_SIDE(c)
    {
        for (int line = 0; line < at->entry->line_count; line++)
            FOR_EACH_PART (i, LINED)
                pooled[c][POOLED + i] += clamped(at->lines[line][c][i] + LINE_BIAS, 0, CEILING);
        FOR_EACH_PART (i, BOTH)
            at->inputs[head_part(at, c, i)] = clamped(POOL_SCALE * pooled[c][i], 0, TOP);
    }
    dense(at->inputs, ALL_CHANNELS, net.head->hidden[at->head], hidden_biases(at, net.head), UNITS,
          0, at->hidden);
}

static float entropy_term(float chance)
{
    return chance > 0 ? -chance * logf(chance) : 0;
}

/* Each head returns its loss, and passes `weight` times that back to the hidden layer. */
static float value_head(pass *at, const float_head *head, float weight, float_head *slopes)
{
    lanes *neurons = at->value_neurons, neuron_slopes[UNITS], sum = {0};
    dense(at->hidden, NEURONS, head->value_hidden[at->head], head->value_hidden_biases[at->head],
          UNITS, 0, neurons);
    FOR_EACH_PART (j, UNITS)
        sum += neurons[j] * head->value[j];
    float logit = total(sum) + head->value_bias, target = at->entry->win_probability;
    at->value_logit = logit;
    at->surprise = target - 1 / (1 + expf(-logit));
    float slope = -weight * at->surprise;
    slopes->value_bias += slope;
    FOR_EACH_PART (j, UNITS) {
        slopes->value[j] += slope * neurons[j];
        neuron_slopes[j] = through_clamp(neurons[j], 0, TOP, slope * head->value[j]);
    }
    dense_back(at->hidden, NEURONS, head->value_hidden[at->head], neuron_slopes, UNITS,
               slopes->value_hidden[at->head], slopes->value_hidden_biases[at->head],
               at->hidden_slopes);
    return fmaxf(logit, 0) + log1pf(expf(-fabsf(logit))) - target * logit - entropy_term(target) -
           entropy_term(1 - target);
}

/* Only its own weights learn from it. */
static float risk_head(const pass *at, const float_head *head, float weight, float_head *slopes)
{
    lanes sum = {0};
    FOR_EACH_PART (j, UNITS)
        sum += at->value_neurons[j] * head->risk[at->head][j];
    float fall = fminf(fmaxf(at->value_logit - at->entry->search_logit, -MAX_FALL), MAX_FALL);
    float error = fall / USUAL_FALL[at->entry->is_threatened] - 1 - total(sum);
    float slope = error > 0 ? -RISK_QUANTILE : 1 - RISK_QUANTILE;
    FOR_EACH_PART (j, UNITS)
        slopes->risk[at->head][j] += weight * slope * at->value_neurons[j];
    return -slope * error;
}

static float emphasis_of(float surprise)
{
    float rate = surprise > 0 ? EMPHASIS_PER_GAIN : EMPHASIS_PER_LOSS;
    return fmaxf(EXPECTED_EMPHASIS + rate * surprise, MIN_EMPHASIS);
}

static float move_logit(pass *restrict at, float_network net, int p)
{
    const batch_point *point = &at->points[p];
    lanes sum = {0};
    FOR_EACH_SIDE(c)
    {
        FOR_EACH_PART (i, POOLED)
            sum += at->query[c][i] * clamped(at->sums[p][c][i], 0, CEILING);
        FOR_EACH_PART (i, LINED) {
            lanes gated = {0};
            FOR_EACH_DIRECTION (d)
                gated += at->lines[point->links.lines[d]][c][i] *
                         net.rows[point->links.rows[d]][c].gates[i];
            at->gated[p][c][i] = gated;
            sum += at->query[c][POOLED + i] * gated;
        }
    }
    return total(sum) + net.head->nearness[at->entry->turn][0][point->places[0]] +
           net.head->nearness[at->entry->turn][1][point->places[1]];
}

/* Turns the moves' logits into the slopes of the first one's cross-entropy, and returns that. */
static float softmax_loss(float *logits, int count, float weight)
{
    float best = logits[0], most = best, sum = 0;
    for (int p = 0; p < count; p++)
        most = logits[p] > most ? logits[p] : most;
    for (int p = 0; p < count; p++)
        sum += logits[p] = expf(logits[p] - most);
    for (int p = 0; p < count; p++)
        logits[p] = logits[p] < NEGLIGIBLE_CHANCE * sum ? 0 : weight / sum * logits[p];
    logits[0] -= weight;
    return logf(sum) + most - best;
}

static float policy_head(pass *restrict at, float_network net, float weight, float_head *slopes)
{
    lanes query[2 * BOTH], by_head[2 * BOTH], by_colour[2][BOTH] = {{{0}}};
    dense(at->hidden, NEURONS, net.head->policy[at->head], net.head->policy_biases[at->head],
          2 * BOTH, -TOP, query);
    FOR_EACH_SIDE(c)
    FOR_EACH_PART (i, BOTH)
        at->query[c][i] = query[head_part(at, c, i)];
    for (int p = 0; p < at->entry->move_count; p++)
        at->move_slopes[p] = move_logit(at, net, p);
    float loss = softmax_loss(at->move_slopes, at->entry->move_count, weight);

    for (int p = 0; p < at->entry->move_count; p++) {
        float slope = at->move_slopes[p];
        for (int ago = 0; ago < 2; ago++)
            slopes->nearness[at->entry->turn][ago][at->points[p].places[ago]] += slope;
        FOR_EACH_SIDE(c)
        FOR_EACH_PART (i, BOTH)
            by_colour[c][i] += slope * (i < POOLED ? clamped(at->sums[p][c][i], 0, CEILING)
                                                   : at->gated[p][c][i - POOLED]);
    }
    FOR_EACH_SIDE(c)
    FOR_EACH_PART (i, BOTH)
        by_head[head_part(at, c, i)] = through_clamp(at->query[c][i], -TOP, TOP, by_colour[c][i]);
    dense_back(at->hidden, NEURONS, net.head->policy[at->head], by_head, 2 * BOTH,
               slopes->policy[at->head], slopes->policy_biases[at->head], at->hidden_slopes);
    return loss;
}

static void pooling_back(pass *restrict at, float_head *head, float_head *slopes)
{
    lanes input_slopes[2 * BOTH] = {{0}};
    FOR_EACH_PART (j, UNITS)
        at->hidden_slopes[j] = through_clamp(at->hidden[j], 0, TOP, at->hidden_slopes[j]);
    dense_back(at->inputs, ALL_CHANNELS, head->hidden[at->head], at->hidden_slopes, UNITS,
               slopes->hidden[at->head], hidden_biases(at, slopes), input_slopes);
    FOR_EACH_SIDE(c)
    {
        FOR_EACH_PART (i, BOTH) {
            int part = head_part(at, c, i);
            at->pool_slopes[c][i] = WHERE(at->inputs[part] < TOP, POOL_SCALE * input_slopes[part]);
        }
        for (int line = 0; line < at->entry->line_count; line++)
            FOR_EACH_PART (i, LINED)
                at->line_slopes[line][c][i] = through_clamp(
                    at->lines[line][c][i] + LINE_BIAS, 0, CEILING, at->pool_slopes[c][POOLED + i]);
    }
}

static void gates_back(pass *restrict at, float_row *rows, float_row *slopes)
{
    for (int p = 0; p < at->entry->move_count; p++) {
        point_links links = at->points[p].links;
        if (at->move_slopes[p] == 0)
            continue;
        FOR_EACH_SIDE(c)
        {
            FOR_EACH_PART (i, LINED) {
                lanes slope = at->move_slopes[p] * at->query[c][POOLED + i];
                FOR_EACH_DIRECTION (d) {
                    slopes[links.rows[d]][c].gates[i] += slope * at->lines[links.lines[d]][c][i];
                    at->line_slopes[links.lines[d]][c][i] +=
                        slope * rows[links.rows[d]][c].gates[i];
                }
            }
        }
    }
}

static void points_back(pass *restrict at, float_row *rows, float_row *slopes)
{
    for (int p = 0; p < at->entry->point_count; p++) {
        point_links links = at->points[p].links;
        float move_slope = p < at->entry->move_count ? at->move_slopes[p] : 0;
        FOR_EACH_SIDE(c)
        {
            const lanes *sums = at->sums[p][c];
            lanes terms[BOTH] = {{0}};
            FOR_EACH_PART (i, POOLED)
                terms[i] = through_clamp(sums[i], 0, CEILING,
                                         at->pool_slopes[c][i] + move_slope * at->query[c][i]);
            FOR_EACH_DIRECTION (d) {
                FOR_EACH_PART (i, LINED) {
                    lanes slope = WHERE(sums[POOLED + i] > rows[links.rows[d]][c].thresholds[i],
                                        LINE_SCALE * at->line_slopes[links.lines[d]][c][i]);
                    terms[POOLED + i] += slope;
                    slopes[links.rows[d]][c].thresholds[i] -= slope;
                }
            }
            FOR_EACH_DIRECTION (d)
                FOR_EACH_PART (i, BOTH)
                    slopes[links.rows[d]][c].terms[i] += terms[i];
        }
    }
}

/* Gives the sums of the samples' losses, and adds the gradient of their weighted sum to `slopes`.
 */
void batch_gradient(const batch *samples, const float_network *net, const loss_terms *weights,
                    const float_network *slopes, loss_terms *sums)
{
    static _Alignas(64) pass at;
    *sums = (loss_terms){0};
    at.points = samples->points;
    for (at.entry = samples->entries; at.entry < samples->entries + samples->count;
         at.points += at.entry++->point_count) {
        at.head = at.entry->turn * HEAD_BUCKETS + at.entry->is_threatened;
        trunk(&at, *net);
        memset(at.hidden_slopes, 0, sizeof at.hidden_slopes);
        at.surprise = 0;
        if (at.entry->has_value_target) {
            sums->value += value_head(&at, net->head, weights->value, slopes->head);
            sums->risk += risk_head(&at, net->head, weights->risk, slopes->head);
        }
        float emphasis = emphasis_of(at.surprise);
        if (at.entry->move_count)
            sums->policy +=
                emphasis * policy_head(&at, *net, emphasis * weights->policy, slopes->head);
        pooling_back(&at, net->head, slopes->head);
        gates_back(&at, net->rows, slopes->rows);
        points_back(&at, net->rows, slopes->rows);
    }
}
