/* The NNUE's kernels in plain C. They define the output that vector_nnue.inc must match. */
#include "base/memory.h"
#include "kernels/kernels.h"

#if QS_NETWORKS || !QS_SMALL
static int16_t clipped_relu(int16_t value)
{
    return (int16_t)clamp_int(value, 0, CHANNEL_CEILING);
}

/* Adds a slot's part of the sums, or takes it away. */
static void count_slot(nnue_view view, int slot, int sign, int16_t *restrict gains)
{
    nnue_point point = view.points[slot];
    point_links links = view.links[slot];
    for (int i = 0; i < CHANNELS; i++)
        gains[i] = (int16_t)(gains[i] + sign * clipped_relu(point.at[i]));
    for (int d = 0; d < LINES_PER_POINT; d++) {
        nnue_line thresholds = view.rows[links.rows[d]].thresholds;
        int16_t *line = view.lines[links.lines[d]].at;
        for (int i = 0; i < LINE_CHANNELS; i++) {
            int16_t value = point.at[CHANNELS + i], threshold = thresholds.at[i];
            int16_t greater = (int16_t)max_int(value, threshold);
            line[i] = (int16_t)(line[i] + sign * (greater - threshold));
        }
    }
}

static void update(nnue_view view, nnue_move move, int16_t gains[CHANNELS])
{
    zero_bytes(gains, CHANNELS * sizeof *gains);
    copy_bytes(view.lines, move.lines_before, (size_t)move.line_count * sizeof *view.lines);
    count_slot(view, move.vacated, -1, gains);
    for (int index = 0; index < move.count; index++) {
        feature_change change = move.changes[index];
        int slot = move.first_new_slot + index;
        const nnue_row *old_row = &view.rows[view.links[change.old_slot].rows[change.direction]];
        const nnue_row *new_row = &view.rows[view.links[slot].rows[change.direction]];
        nnue_point point = view.points[change.old_slot];
        for (int i = 0; i < ALL_CHANNELS; i++)
            point.at[i] = (int16_t)(point.at[i] + new_row->terms.at[i] - old_row->terms.at[i]);
        view.points[slot] = point;
        count_slot(view, change.old_slot, -1, gains);
        count_slot(view, slot, 1, gains);
    }
}

static void pool_lines(const nnue_line *lines, int count, uint16_t sums[LINE_CHANNELS])
{
    int32_t wide[LINE_CHANNELS] = {0};
    for (const nnue_line *line = lines; line < lines + count; line++)
        for (int i = 0; i < LINE_CHANNELS; i++)
            wide[i] += clamp_int(line->at[i], LINE_FLOOR, LINE_CEILING) - LINE_FLOOR;
    for (int i = 0; i < LINE_CHANNELS; i++)
        sums[i] = (uint16_t)min_int(wide[i], UINT16_MAX);
}

static void policy(nnue_view view, const uint16_t *slots, int count, const nnue_point *weights,
                   int32_t *sums)
{
    for (int index = 0; index < count; index++) {
        point_links links = view.links[slots[index]];
        nnue_point inputs = {{0}};
        for (int i = 0; i < CHANNELS; i++)
            inputs.at[i] = clipped_relu(view.points[slots[index]].at[i]);
        int16_t *gated = inputs.at + CHANNELS;
        for (int d = 0; d < LINES_PER_POINT; d++) {
            const int16_t *line = view.lines[links.lines[d]].at;
            const int16_t *gates = view.rows[links.rows[d]].gates.at;
            for (int i = 0; i < LINE_CHANNELS; i++)
                gated[i] = (int16_t)(gated[i] + ((line[i] * gates[i] + (1 << 14)) >> 15));
        }
        uint32_t sum = 0;
        for (int i = 0; i < ALL_CHANNELS; i++)
            sum += (uint32_t)(inputs.at[i] * weights->at[i]);
        sums[index] = (int32_t)sum;
    }
}

static void dense(dense_weights layer, const int16_t *inputs, int16_t outputs[NEURONS])
{
    uint32_t sums[NEURONS];
    for (int j = 0; j < NEURONS; j++)
        sums[j] = (uint32_t)layer.biases[j] << DENSE_BITS;
    for (int i = 0; i < layer.inputs; i += 2)
        for (int j = 0; j < NEURONS; j++)
            sums[j] += (uint32_t)(inputs[i] * layer.pairs[i / 2].to[j][0]) +
                       (uint32_t)(inputs[i + 1] * layer.pairs[i / 2].to[j][1]);
    for (int j = 0; j < NEURONS; j++)
        outputs[j] =
            (int16_t)clamp_int((int32_t)sums[j] >> DENSE_BITS, layer.floor, NEURON_CEILING);
}

const nnue_kernels qs_scalar_nnue = {update, pool_lines, policy, dense};
#endif
