/* The kernels in plain C. They define the output that the SIMD kernels must match. */
#include "kernels/kernels.h"
#include "kernels/table.inc"

#include "base/memory.h"

static uint64_t four_points(const flag_plane *plane, int point)
{
    uint64_t flags;
    copy_bytes(&flags, &plane->at[point], sizeof flags);
    return flags;
}

static unsigned any_flags(const flag_plane *plane, int width, int height)
{
    uint64_t any = 0;
    for (int x = 0; x < width; x += 4)
        for (int y = 0; y < height; y++)
            any |= four_points(plane, QS_POINT(x, y));
    any |= any >> 32;
    return (uint16_t)(any | any >> 16);
}

static int find_flags(const flag_plane *plane, int width, int height, unsigned flags,
                      int16_t *points)
{
    uint64_t wanted = flags * UINT64_C(0x0001000100010001);
    int count = 0;
    for (int y = 0; y < height; y++) {
        for (int first = QS_POINT(0, y); first < QS_POINT(width, y); first += 4) {
            if (!(four_points(plane, first) & wanted))
                continue;
            for (int point = first; point < first + 4; point++)
                if (plane->at[point] & flags)
                    points[count++] = (int16_t)point;
        }
    }
    return count;
}

static int argmax(const int32_t *values, int count)
{
    int best = 0;
    for (int i = 1; i < count; i++)
        if (values[i] > values[best])
            best = i;
    return best;
}

static int influence_value(influence_rule rule, int value, int positive, int negative, int degree)
{
    if (rule == INFLUENCE_ZOBRIST)
        return value + positive - negative;
    if (rule == INFLUENCE_DILATE)
        return value + (value >= 0 && !negative ? positive : 0) -
               (value <= 0 && !positive ? negative : 0);
    return value > 0 ? max_int(value - degree + positive, 0)
                     : min_int(value + degree - negative, 0);
}

static void influence_pass(influence_rule rule, const int16_t *from, const int16_t *degrees,
                           int stride, int count, int16_t *to)
{
    for (int i = 0; i < count; i++) {
        const int neighbours[] = {from[i - 1], from[i + 1], from[i - stride], from[i + stride]};
        int positive = 0, negative = 0;
        for (int side = 0; side < 4; side++) {
            positive += neighbours[side] > 0;
            negative += neighbours[side] < 0;
        }
        to[i] =
            (int16_t)(degrees[i] ? influence_value(rule, from[i], positive, negative, degrees[i])
                                 : 0);
    }
}

static int16_t clipped_relu(int16_t value)
{
    return (int16_t)clamp_int(value, 0, CHANNEL_CEILING);
}

static void update_half(const channel_update *update, int index, int first, int16_t *gains)
{
    const channel_change *change = &update->changes[index];
    int swapped = HALF_CHANNELS - first;
    const int16_t *before = update->stack[change->source].at + first;
    const int16_t *old_black = update->rows[change->old_rows.of[0]].at + first;
    const int16_t *new_black = update->rows[change->new_rows.of[0]].at + first;
    const int16_t *old_white = update->rows[change->old_rows.of[1]].at + swapped;
    const int16_t *new_white = update->rows[change->new_rows.of[1]].at + swapped;
    int16_t after[HALF_CHANNELS];
    for (int i = 0; i < HALF_CHANNELS; i++) {
        after[i] = (int16_t)(before[i] + new_black[i] + new_white[i] - old_black[i] - old_white[i]);
        gains[first + i] =
            (int16_t)(gains[first + i] + clipped_relu(after[i]) - clipped_relu(before[i]));
    }
    copy_bytes(update->results[index].at + first, after, sizeof after);
}

static void update_accumulator(channel_update update, const int32_t *pooled, int32_t *new_pooled)
{
    int16_t gains[CHANNELS];
    for (int i = 0; i < CHANNELS; i++)
        gains[i] = (int16_t)-clipped_relu(update.stack[update.vacated].at[i]);
    for (int index = 0; index < update.count; index++) {
        update_half(&update, index, 0, gains);
        update_half(&update, index, HALF_CHANNELS, gains);
    }
    for (int i = 0; i < CHANNELS; i++)
        new_pooled[i] = pooled[i] + gains[i];
}

static void dot_activations(const nnue_channels *stack, const uint16_t *sources, int count,
                            const nnue_channels *weights, int32_t *sums)
{
    for (int index = 0; index < count; index++) {
        int32_t sum = 0;
        for (int i = 0; i < CHANNELS; i++)
            sum += clipped_relu(stack[sources[index]].at[i]) * weights->at[i];
        sums[index] = sum;
    }
}

static void dense_layer(const int16_t *inputs, int count, const weight_pairs *weights,
                        const int16_t *biases, int floor, int16_t *outputs)
{
    uint32_t sums[NEURONS];
    for (int j = 0; j < NEURONS; j++)
        sums[j] = (uint32_t)biases[j] << DENSE_BITS;
    for (int i = 0; i < count; i += 2, weights++)
        for (int j = 0; j < NEURONS; j++)
            sums[j] += (uint32_t)(inputs[i] * weights->to[j][0]) +
                       (uint32_t)(inputs[i + 1] * weights->to[j][1]);
    for (int j = 0; j < NEURONS; j++)
        outputs[j] = (int16_t)clamp_int((int32_t)sums[j] >> DENSE_BITS, floor, NEURON_CEILING);
}

/* Keeps four partial sums for each output, as the vector kernels do, which lets a compiler follow.
 */
const kernels *qs_kernels_scalar(void)
{
    static const kernels scalar = KERNELS_NAMED(scalar);
    return &scalar;
}
