/* The kernels for 64-bit ARM processors, with NEON. */
#include "kernels/kernels.h"

#if QS_NEON
#include <arm_neon.h>

enum { LANES = 8 };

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
