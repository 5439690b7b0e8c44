/* The kernels for 64-bit ARM processors, with NEON. */
#include "kernels/kernels.h"

#if QS_NEON
#include <arm_neon.h>

#include "base/memory.h"

enum { LANES = 8, PARTS = CHANNELS / LANES };

static unsigned any_flags(const flag_plane *plane, int width, int height)
{
    uint16x8_t any = vdupq_n_u16(0);
    for (int x = 0; x < width; x += LANES)
        for (int y = 0; y < height; y++)
            any = vorrq_u16(any, vld1q_u16(&plane->at[QS_POINT(x, y)]));
    uint64x2_t halves = vreinterpretq_u64_u16(any);
    uint64_t half = vgetq_lane_u64(halves, 0) | vgetq_lane_u64(halves, 1);
    half |= half >> 32;
    return (uint16_t)(half | half >> 16);
}

static int find_flags(const flag_plane *plane, int width, int height, unsigned flags,
                      int16_t *points)
{
    const uint16x8_t bits = {1, 2, 4, 8, 16, 32, 64, 128};
    uint16x8_t wanted = vdupq_n_u16((uint16_t)flags);
    point_set found;
    for (int y = 0; y < height; y++) {
        found.rows[y] = 0;
        for (int x = 0; x < width; x += LANES) {
            uint16x8_t has = vtstq_u16(vld1q_u16(&plane->at[QS_POINT(x, y)]), wanted);
            found.rows[y] |= (uint32_t)vaddvq_u16(vandq_u16(has, bits)) << x;
        }
    }
    return set_list(&found, height, points);
}

static int argmax(const int32_t *values, int count)
{
    const int32x4_t lanes = {0, 1, 2, 3};
    int whole = count / 4 * 4;
    int32x4_t best = vbslq_s32(vcgtq_s32(vdupq_n_s32(count - whole), lanes),
                               vld1q_s32(values + whole), vdupq_n_s32(INT32_MIN));
    for (int i = 0; i < whole; i += 4)
        best = vmaxq_s32(best, vld1q_s32(values + i));
    int32_t greatest = vmaxvq_s32(best);
    int index = 0;
    while (values[index] != greatest)
        index++;
    return index;
}

/* A comparison gives -1 where it holds, so counting subtracts. */
static int16x8_t count_above(int16x8_t count, int16x8_t values)
{
    return vsubq_s16(count, vreinterpretq_s16_u16(vcgtzq_s16(values)));
}

static int16x8_t count_below(int16x8_t count, int16x8_t values)
{
    return vsubq_s16(count, vshrq_n_s16(values, 15));
}

static int16x8_t kept_if_zero(int16x8_t values, int16x8_t test)
{
    return vandq_s16(values, vreinterpretq_s16_u16(vceqzq_s16(test)));
}

static int16x8_t influence_values(influence_rule rule, int16x8_t value, int16x8_t positive,
                                  int16x8_t negative, int16x8_t degree)
{
    int16x8_t zero = vdupq_n_s16(0);
    if (rule == INFLUENCE_ERODE)
        return vmaxq_s16(value + positive - degree, zero) +
               vminq_s16(value + degree - negative, zero);
    if (rule == INFLUENCE_ZOBRIST)
        return value + positive - negative;
    return value + kept_if_zero(positive, count_below(negative, value)) -
           kept_if_zero(negative, count_above(positive, value));
}

static void influence_pass(influence_rule rule, const int16_t *from, const int16_t *degrees,
                           int stride, int count, int16_t *to)
{
    const int steps[] = {-1, 1, -stride, stride};
    int16x8_t zero = vdupq_n_s16(0);
    for (int i = 0; i < count; i += LANES) {
        int16x8_t positive = zero, negative = zero, degree = vld1q_s16(degrees + i);
        for (int side = 0; side < 4; side++) {
            positive = count_above(positive, vld1q_s16(from + i + steps[side]));
            negative = count_below(negative, vld1q_s16(from + i + steps[side]));
        }
        int16x8_t values = influence_values(rule, vld1q_s16(from + i), positive, negative, degree);
        vst1q_s16(to + i, vbslq_s16(vcgtzq_s16(degree), values, zero));
    }
}

static int16x8_t part_of(const nnue_channels *point, int part)
{
    return vld1q_s16(&point->at[part % PARTS * LANES]);
}

static int16x8_t clipped_relu(int16x8_t values)
{
    return vminq_s16(vmaxq_s16(values, vdupq_n_s16(0)), vdupq_n_s16(CHANNEL_CEILING));
}

static int16x8_t both_rows(const nnue_channels *rows, row_pair pair, int part)
{
    return vaddq_s16(part_of(&rows[pair.of[0]], part),
                     part_of(&rows[pair.of[1]], part + PARTS / 2));
}

static void update_accumulator(channel_update update, const int32_t *pooled, int32_t *new_pooled)
{
    int16x8_t gains[PARTS];
    UNROLLED
    for (int part = 0; part < PARTS; part++)
        gains[part] = vnegq_s16(clipped_relu(part_of(&update.stack[update.vacated], part)));
    for (int i = 0; i < update.count; i++) {
        channel_change change = update.changes[i];
        UNROLLED
        for (int part = 0; part < PARTS; part++) {
            int16x8_t before = part_of(&update.stack[change.source], part);
            int16x8_t after = vaddq_s16(before, both_rows(update.rows, change.new_rows, part));
            after = vsubq_s16(after, both_rows(update.rows, change.old_rows, part));
            vst1q_s16(&update.results[i].at[part * LANES], after);
            gains[part] += clipped_relu(after) - clipped_relu(before);
        }
    }
    UNROLLED
    for (int i = 0; i < CHANNELS; i += LANES) {
        int16x8_t gain = gains[i / LANES];
        vst1q_s32(new_pooled + i, vaddw_s16(vld1q_s32(pooled + i), vget_low_s16(gain)));
        vst1q_s32(new_pooled + i + 4, vaddw_high_s16(vld1q_s32(pooled + i + 4), gain));
    }
}

static void dot_activations(const nnue_channels *stack, const uint16_t *sources, int count,
                            const nnue_channels *weights, int32_t *sums)
{
    for (int i = 0; i < count; i++) {
        int32x4_t low = vdupq_n_s32(0), high = low;
        UNROLLED
        for (int part = 0; part < PARTS; part++) {
            int16x8_t active = clipped_relu(part_of(&stack[sources[i]], part));
            low = vmlal_s16(low, vget_low_s16(active), vget_low_s16(part_of(weights, part)));
            high = vmlal_high_s16(high, active, part_of(weights, part));
        }
        sums[i] = vaddvq_s32(vaddq_s32(low, high));
    }
}

static void dense_layer(const int16_t *inputs, int count, const weight_pairs *weights,
                        const int16_t *biases, int floor, int16_t *outputs)
{
    int32x4_t sums[NEURONS / 4];
    UNROLLED
    for (int j = 0; j < NEURONS / 4; j++)
        sums[j] = vshll_n_s16(vld1_s16(biases + 4 * j), DENSE_BITS);
    for (int i = 0; i < count; i += 2, weights++) {
        UNROLLED
        for (int j = 0; j < NEURONS / 4; j++) {
            int16x4x2_t pairs = vld2_s16(weights->to[4 * j]);
            sums[j] = vmlal_n_s16(sums[j], pairs.val[0], inputs[i]);
            sums[j] = vmlal_n_s16(sums[j], pairs.val[1], inputs[i + 1]);
        }
    }
    UNROLLED
    for (int j = 0; j < NEURONS / 4; j++) {
        int16x4_t neurons = vmax_s16(vqshrn_n_s32(sums[j], DENSE_BITS), vdup_n_s16((int16_t)floor));
        vst1_s16(outputs + 4 * j, vmin_s16(neurons, vdup_n_s16(NEURON_CEILING)));
    }
}

#include "kernels/table.inc"

const kernels *qs_kernels_neon(bool has_dot_product)
{
    static const kernels sets[] = {
        KERNELS_NAMED(neon),
#if QS_NEON_DOT
        KERNELS_NAMED(neon_dot),
#endif
    };
    return &sets[has_dot_product];
}
#endif
