#include "go/net/network.h"

#include <quinstone/score.h>

#include "base/arena.h"
#include "base/memory.h"
#include "go/net/katago_inputs.h"
#include "net/runner.h"

#if QS_NETWORKS
enum { VALUE_ONE = 1 << VALUE_BITS, MAX_POINTS_AHEAD = 4 * MAX_POINTS };
enum { LOG2_E_Q16 = 94548, KOMI_BEYOND_SIDE = 11 };

_Static_assert((int)GLOBAL_ONE == VALUE_ONE, "the global features are values as they are");

qs_status qs_go_network_open(const network_file *file, go_network *network)
{
    go_network opened;
    qs_status status = qs_resnet_open(file, &opened);
    if (status != QS_OK)
        return status;
    bool is_katago = opened.design == DESIGN_KATAGO;
    tensor_shape ends[2] = {{BY_PIXEL, CHANNEL_BLOCK}, {GLOBAL, CHANNEL_BLOCK}};
    bool fits = is_katago
                    ? !opened.partition_count
                    : opened.design == DESIGN_QUINSTONE && !opened.inputs[GLOBAL_SLOT].channels;
    for (int slot = PIXEL_SLOT; slot <= (is_katago ? GLOBAL_SLOT : PIXEL_SLOT); slot++)
        fits &= opened.inputs[slot].channels == ends[slot].channels &&
                opened.outputs[slot].channels == ends[slot].channels &&
                opened.outputs[slot].rows_by == ends[slot].rows_by;
    if (!fits)
        return QS_ERROR_WEIGHTS_VERSION;
    *network = opened;
    return QS_OK;
}

size_t qs_go_network_scratch(const go_network *network)
{
    if (!network->weights)
        return 0;
    return arena_cost(sizeof(go_inputs)) + qs_runner_size(network, QS_MAX_SIZE, QS_MAX_SIZE);
}

/* From -QS_SURE to QS_SURE, by the log-odds of owning a point. */
static int ownership_of(int logit, int unit)
{
    return (fixed_millionths(qs_fixed_logistic(logit, unit)) - QS_MILLION / 2) /
           (QS_MILLION / 2 / QS_SURE);
}

static int16_t policy_logit(int64_t logit)
{
    return (int16_t)(logit < -INT16_MAX ? -INT16_MAX : logit > INT16_MAX ? INT16_MAX : logit);
}

/* Far beyond what a trained network gives, and small enough for any sum or product here. */
static int bounded(int32_t value)
{
    return clamp_int(value, -MAX_POINTS_AHEAD * VALUE_ONE, MAX_POINTS_AHEAD * VALUE_ONE);
}

static void read_heads(const runner *run, const uint16_t *pixels, const go_position *position,
                       go_output *output)
{
    /* Version 1 has sums of 16 bits, with 11 after the point, and a policy in coarser steps. */
    const bool is_version1 = run->network->version == 1;
    const int grain = is_version1 ? POLICY_DOUBLING / 8 : 1;
    const int64_t policy_step = grain * VALUE_ONE / (POLICY_DOUBLINGS * POLICY_DOUBLING);
    const go_board *board = position->board;
    int sign = position->turn == QS_BLACK ? 1 : -1, owned = 0;
    int64_t extra_lead = 0, pass_logit = 0, variance = VALUE_ONE / 4; /* in squared points */
    for (int y = 0; y < board->height; y++) {
        for (int point = QS_POINT(0, y); point < QS_POINT(board->width, y); point++) {
            const int32_t *raw = run->slots[PIXEL_SLOT] + pixels[point] * CHANNEL_BLOCK;
            int head[HEAD_OUTPUTS];
            for (int i = 0; i < HEAD_OUTPUTS; i++)
                head[i] = is_version1 ? (int16_t)raw[i] * (VALUE_ONE >> 11) : bounded(raw[i]);
            int ownership = ownership_of(head[HEAD_OWNERSHIP], VALUE_ONE);
            output->ownership[point] = (int16_t)(sign * ownership);
            output->policy_logits[point] = policy_logit(head[HEAD_POLICY] / policy_step * grain);
            owned += ownership;
            extra_lead += head[HEAD_LEAD];
            pass_logit += head[HEAD_PASS_POLICY];
            variance += max_int(head[HEAD_VARIANCE], 0);
        }
    }
    output->pass_logit =
        policy_logit(pass_logit / (policy_step * board->width * board->height) * grain);
    int lead = 100 * owned / QS_SURE + (int)(100 * extra_lead / LEADS_PER_POINT / VALUE_ONE);
    output->lead = sign * clamp_int(lead, -100 * MAX_POINTS_AHEAD, 100 * MAX_POINTS_AHEAD);
    output->lead_scale = (int)qs_isqrt((uint64_t)(variance * 100 * 100 / VALUE_ONE));
    output->win_rate = qs_fixed_logistic(output->lead - position->komi, output->lead_scale);
}

/* KataGo's networks learnt from games that were near even. Told of a far larger komi, they may even
 * name the wrong winner. So they hear of less, by pairs of points, which keeps its parity. */
static int komi_told(const go_position *position)
{
    int most = 100 * (KOMI_BEYOND_SIDE + (position->board->width + position->board->height) / 2);
    int excess = (max_int(abs_int(position->komi) - most, 0) + 199) / 200 * 200;
    return position->komi + (position->komi < 0 ? excess : -excess);
}

static void write_katago_inputs(const runner *run, const uint16_t *pixels,
                                const go_position *position)
{
    katago_inputs inputs;
    go_position told = *position;
    told.komi = komi_told(position);
    qs_katago_inputs_fill(&inputs, &told);
    int32_t *planes = run->slots[PIXEL_SLOT];
    zero_bytes(planes, (size_t)(run->width * run->height * CHANNEL_BLOCK) * sizeof *planes);
    for (int plane = 0; plane < SPATIAL_FEATURES; plane++) {
        int16_t points[MAX_POINTS];
        for (int i = set_list(&inputs.spatial[plane], position->board->height, points); i--;)
            planes[pixels[points[i]] * CHANNEL_BLOCK + plane] = VALUE_ONE;
    }
    zero_bytes(run->slots[GLOBAL_SLOT], CHANNEL_BLOCK * sizeof *planes);
    copy_bytes(run->slots[GLOBAL_SLOT], inputs.global, sizeof inputs.global);
}

/* ln(1 + e^x). With p the logistic of -|x|, that is max(x, 0) + 2 artanh(p / (2 - p)). */
static int softplus(int x)
{
    fixed chance = qs_fixed_logistic(-abs_int(x), VALUE_ONE);
    fixed z = fixed_ratio(chance, 2 * FIXED_ONE - chance), square = fixed_multiply(z, z);
    fixed series = FIXED_ONE + fixed_multiply(square, FIXED_ONE / 3 + square / 5);
    return max_int(x, 0) + (int)(2 * fixed_multiply(z, series) >> (FIXED_BITS - VALUE_BITS));
}

static int16_t katago_logit(int32_t value)
{
    return policy_logit((int64_t)value * LOG2_E_Q16 / VALUE_ONE * POLICY_DOUBLING / VALUE_ONE);
}

static void read_katago_heads(const runner *run, const uint16_t *pixels,
                              const go_position *position, go_output *output)
{
    const go_board *board = position->board;
    int sign = position->turn == QS_BLACK ? 1 : -1;
    for (int y = 0; y < board->height; y++) {
        for (int point = QS_POINT(0, y); point < QS_POINT(board->width, y); point++) {
            const int32_t *head = run->slots[PIXEL_SLOT] + pixels[point] * CHANNEL_BLOCK;
            output->ownership[point] =
                (int16_t)(sign * ownership_of(bounded(head[KATAGO_OWNERSHIP]), VALUE_ONE / 2));
            output->policy_logits[point] = katago_logit(head[KATAGO_POLICY]);
        }
    }
    const int32_t *head = run->slots[GLOBAL_SLOT];
    output->pass_logit = katago_logit(head[KATAGO_PASS]);

    /* The softmax of three logits, as whether there is a result and then who wins. Superko under
     * area scoring always gives one. */
    int loss = bounded(head[KATAGO_LOSS]), edge = bounded(head[KATAGO_WIN]) - loss;
    bool must_end = position->rules.counts_area && position->rules.ko != QS_SIMPLE_KO;
    fixed ends =
        must_end
            ? FIXED_ONE
            : qs_fixed_logistic(loss + softplus(edge) - bounded(head[KATAGO_NO_RESULT]), VALUE_ONE);
    output->win_rate =
        fixed_multiply(ends, qs_fixed_logistic(sign * edge, VALUE_ONE)) + (FIXED_ONE - ends) / 2;

    int64_t lead = (int64_t)bounded(head[KATAGO_LEAD]) * ends / FIXED_ONE;
    int64_t deviation = (int64_t)softplus(bounded(head[KATAGO_SCORE_DEVIATION])) * DEVIATION_POINTS;
    int komi = komi_told(position);
    int most = 100 * board->width * board->height + abs_int(position->bonus);
    output->lead = clamp_int(sign * (int)(100 * lead / VALUE_ONE) + komi, -most, most);
    output->lead_scale = clamp_int((int)(100 * deviation / VALUE_ONE * 100 / DEVIATION_PERCENT), 1,
                                   100 * MAX_POINTS);
    if (komi != position->komi)
        output->win_rate = qs_fixed_logistic(output->lead - position->komi, output->lead_scale);
}

const go_output *qs_go_network_run(go_workspace *self, const go_network *network,
                                   const kernels *chosen, const go_position *position, int symmetry)
{
    QS_ASSERT(network->weights && self->scratch);
    arena scratch = {self->scratch, SIZE_MAX};
    go_inputs *inputs = arena_take(&scratch, sizeof *inputs);
    if (go_reads_komi(network))
        qs_go_inputs_map(inputs, position->board, symmetry);
    else
        qs_go_inputs_fill(inputs, chosen, position, symmetry);

    runner run;
    qs_runner_init(&run, network, inputs->width, inputs->height, scratch.next);
    if (go_reads_komi(network))
        write_katago_inputs(&run, inputs->pixels, position);
    else
        qs_go_inputs_widen(inputs, run.slots[PIXEL_SLOT]);
    qs_runner_run(&run, chosen->layers, inputs->partitions);

    zero_bytes(&self->output, sizeof self->output);
    (go_reads_komi(network) ? read_katago_heads : read_heads)(&run, inputs->pixels, position,
                                                              &self->output);
    return &self->output;
}

/* 2^(-drop / POLICY_DOUBLING), with 30 bits after the point, by a cubic that is right to 4 digits.
 */
static int32_t odds_below(int drop)
{
    int64_t x = drop % POLICY_DOUBLING, doublings = min_int(drop / POLICY_DOUBLING, 30);
    int64_t odds = 247472976 - 41998431 * x / POLICY_DOUBLING;
    odds = 742345457 - odds * x / POLICY_DOUBLING;
    return (int32_t)(((1 << 30) - odds * x / POLICY_DOUBLING) >> doublings);
}

void qs_go_policy(const go_output *output, const qs_move *moves, int count, int32_t *priors)
{
    int highest = INT16_MIN;
    for (int i = 0; i < count; i++) {
        priors[i] = moves[i] == QS_PASS ? output->pass_logit : output->policy_logits[moves[i]];
        highest = max_int(highest, priors[i]);
    }
    int64_t total = 0;
    for (int i = 0; i < count; i++)
        total += priors[i] = odds_below(highest - priors[i]);
    for (int i = 0; i < count; i++)
        priors[i] = (int32_t)((int64_t)priors[i] * QS_MILLION / total);
}
#else
qs_status qs_go_network_open(const network_file *file, go_network *network)
{
    (void)file, (void)network;
    return QS_ERROR_UNSUPPORTED;
}

size_t qs_go_network_scratch(const go_network *network)
{
    (void)network;
    return 0;
}

const go_output *qs_go_network_run(go_workspace *self, const go_network *network,
                                   const kernels *chosen, const go_position *position, int symmetry)
{
    (void)network, (void)chosen, (void)position, (void)symmetry;
    return &self->output;
}

void qs_go_policy(const go_output *output, const qs_move *moves, int count, int32_t *priors)
{
    (void)output, (void)moves;
    zero_bytes(priors, (size_t)count * sizeof *priors);
}
#endif
