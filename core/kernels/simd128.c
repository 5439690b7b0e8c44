/* The kernels for WebAssembly's 128-bit SIMD. */
#include "kernels/kernels.h"

#if QS_SIMD128
#include <wasm_simd128.h>

enum { LANES = 8, PARTS = CHANNELS / LANES };

static unsigned any_flags(const flag_plane *plane, int width, int height)
{
    v128_t any = wasm_i64x2_const_splat(0);
    for (int x = 0; x < width; x += 16)
        for (int y = 0; y < height; y++)
            any = wasm_v128_or(any, wasm_v128_or(wasm_v128_load(&plane->at[QS_POINT(x, y)]),
                                                 wasm_v128_load(&plane->at[QS_POINT(x + 8, y)])));
    uint64_t half = (uint64_t)(wasm_i64x2_extract_lane(any, 0) | wasm_i64x2_extract_lane(any, 1));
    half |= half >> 32;
    return (uint16_t)(half | half >> 16);
}

static uint32_t sixteen_with_flags(const uint16_t *points, v128_t wanted)
{
    /* Narrowing saturates, so a lane that is not zero stays so. */
    v128_t kept = wasm_i8x16_narrow_i16x8(wasm_v128_and(wasm_v128_load(points), wanted),
                                          wasm_v128_and(wasm_v128_load(points + 8), wanted));
    return (uint32_t)wasm_i8x16_bitmask(wasm_i8x16_eq(kept, wasm_i8x16_const_splat(0))) ^ 0xffff;
}

static int find_flags(const flag_plane *plane, int width, int height, unsigned flags,
                      int16_t *points)
{
    v128_t wanted = wasm_i16x8_splat((int16_t)flags);
    point_set found;
    for (int y = 0; y < height; y++)
        found.rows[y] = sixteen_with_flags(&plane->at[QS_POINT(0, y)], wanted);
    for (int y = 0; y < height && width > 16; y++)
        found.rows[y] |= sixteen_with_flags(&plane->at[QS_POINT(16, y)], wanted) << 16;
    return set_list(&found, height, points);
}

static int argmax(const int32_t *values, int count)
{
    int whole = count / 4 * 4;
    v128_t in_tail = wasm_i32x4_gt(wasm_i32x4_splat(count - whole), wasm_i32x4_const(0, 1, 2, 3));
    v128_t best =
        wasm_v128_bitselect(wasm_v128_load(values + whole), wasm_i32x4_splat(INT32_MIN), in_tail);
    for (int i = 0; i < whole; i += 4)
        best = wasm_i32x4_max(best, wasm_v128_load(values + i));
    best = wasm_i32x4_max(best, wasm_i32x4_shuffle(best, best, 2, 3, 0, 1));
    best = wasm_i32x4_max(best, wasm_i32x4_shuffle(best, best, 1, 0, 3, 2));
    for (int i = 0;; i += 4) {
        uint32_t equal =
            (uint32_t)wasm_i32x4_bitmask(wasm_i32x4_eq(best, wasm_v128_load(values + i)));
        if (equal)
            return i + lowest_bit(equal);
    }
}

/* A comparison gives -1 where it holds, so counting subtracts. */
static v128_t count_above(v128_t count, v128_t values)
{
    return wasm_i16x8_sub(count, wasm_i16x8_gt(values, wasm_i16x8_const_splat(0)));
}

static v128_t count_below(v128_t count, v128_t values)
{
    return wasm_i16x8_sub(count, wasm_i16x8_shr(values, 15));
}

static v128_t influence_values(influence_rule rule, v128_t value, v128_t positive, v128_t negative,
                               v128_t degree)
{
    v128_t zero = wasm_i16x8_const_splat(0);
    if (rule == INFLUENCE_ERODE)
        return wasm_i16x8_add(
            wasm_i16x8_max(wasm_i16x8_add(value, wasm_i16x8_sub(positive, degree)), zero),
            wasm_i16x8_min(wasm_i16x8_add(value, wasm_i16x8_sub(degree, negative)), zero));
    if (rule == INFLUENCE_ZOBRIST)
        return wasm_i16x8_add(value, wasm_i16x8_sub(positive, negative));
    v128_t rise = wasm_v128_and(positive, wasm_i16x8_eq(count_below(negative, value), zero));
    v128_t fall = wasm_v128_and(negative, wasm_i16x8_eq(count_above(positive, value), zero));
    return wasm_i16x8_add(value, wasm_i16x8_sub(rise, fall));
}

static void influence_pass(influence_rule rule, const int16_t *from, const int16_t *degrees,
                           int stride, int count, int16_t *to)
{
    const int steps[] = {-1, 1, -stride, stride};
    v128_t zero = wasm_i16x8_const_splat(0);
    for (int i = 0; i < count; i += 8) {
        v128_t positive = zero, negative = zero, degree = wasm_v128_load(degrees + i);
        for (int side = 0; side < 4; side++) {
            positive = count_above(positive, wasm_v128_load(from + i + steps[side]));
            negative = count_below(negative, wasm_v128_load(from + i + steps[side]));
        }
        v128_t values =
            influence_values(rule, wasm_v128_load(from + i), positive, negative, degree);
        wasm_v128_store(to + i, wasm_v128_and(values, wasm_i16x8_gt(degree, zero)));
    }
}

static v128_t part_of(const nnue_channels *point, int part)
{
    return wasm_v128_load(&point->at[part % PARTS * LANES]);
}

static v128_t clamped(v128_t values, int floor, int ceiling)
{
    return wasm_i16x8_min(wasm_i16x8_max(values, wasm_i16x8_splat((int16_t)floor)),
                          wasm_i16x8_splat((int16_t)ceiling));
}

static v128_t clipped_relu(v128_t values)
{
    return clamped(values, 0, CHANNEL_CEILING);
}

static v128_t both_rows(const nnue_channels *rows, row_pair pair, int part)
{
    return wasm_i16x8_add(part_of(&rows[pair.of[0]], part),
                          part_of(&rows[pair.of[1]], part + PARTS / 2));
}

static void update_accumulator(channel_update update, const int32_t *pooled, int32_t *new_pooled)
{
    v128_t losses[PARTS];
    UNROLLED
    for (int part = 0; part < PARTS; part++)
        losses[part] = clipped_relu(part_of(&update.stack[update.vacated], part));
    for (int i = 0; i < update.count; i++) {
        channel_change change = update.changes[i];
        UNROLLED
        for (int part = 0; part < PARTS; part++) {
            v128_t before = part_of(&update.stack[change.source], part);
            v128_t after = wasm_i16x8_add(before, both_rows(update.rows, change.new_rows, part));
            after = wasm_i16x8_sub(after, both_rows(update.rows, change.old_rows, part));
            wasm_v128_store(&update.results[i].at[part * LANES], after);
            v128_t loss = wasm_i16x8_sub(clipped_relu(before), clipped_relu(after));
            losses[part] = wasm_i16x8_add(losses[part], loss);
        }
    }
    UNROLLED
    for (int i = 0; i < CHANNELS; i += LANES) {
        v128_t low = wasm_i32x4_extend_low_i16x8(losses[i / LANES]);
        v128_t high = wasm_i32x4_extend_high_i16x8(losses[i / LANES]);
        wasm_v128_store(new_pooled + i, wasm_i32x4_sub(wasm_v128_load(pooled + i), low));
        wasm_v128_store(new_pooled + i + 4, wasm_i32x4_sub(wasm_v128_load(pooled + i + 4), high));
    }
}

static void dot_activations(const nnue_channels *stack, const uint16_t *sources, int count,
                            const nnue_channels *weights, int32_t *sums)
{
    for (int i = 0; i < count; i++) {
        v128_t sum = wasm_i32x4_const_splat(0);
        UNROLLED
        for (int part = 0; part < PARTS; part++) {
            v128_t active = clipped_relu(part_of(&stack[sources[i]], part));
            sum = wasm_i32x4_add(sum, wasm_i32x4_dot_i16x8(active, part_of(weights, part)));
        }
        sum = wasm_i32x4_add(sum, wasm_i32x4_shuffle(sum, sum, 2, 3, 0, 1));
        sums[i] = wasm_i32x4_extract_lane(sum, 0) + wasm_i32x4_extract_lane(sum, 1);
    }
}

static void dense_layer(const int16_t *inputs, int count, const weight_pairs *weights,
                        const int16_t *biases, int floor, int16_t *outputs)
{
    v128_t sums[NEURONS / 4];
    UNROLLED
    for (int j = 0; j < NEURONS; j += 4)
        sums[j / 4] = wasm_i32x4_shl(wasm_i32x4_load16x4(biases + j), DENSE_BITS);
    for (int i = 0; i < count; i += 2, weights++) {
        v128_t pair = wasm_v128_load32_splat(inputs + i);
        UNROLLED
        for (int j = 0; j < NEURONS; j += 4) {
            v128_t products = wasm_i32x4_dot_i16x8(pair, wasm_v128_load(weights->to[j]));
            sums[j / 4] = wasm_i32x4_add(sums[j / 4], products);
        }
    }
    UNROLLED
    for (int j = 0; j < NEURONS; j += LANES) {
        v128_t packed = wasm_i16x8_narrow_i32x4(wasm_i32x4_shr(sums[j / 4], DENSE_BITS),
                                                wasm_i32x4_shr(sums[j / 4 + 1], DENSE_BITS));
        wasm_v128_store(outputs + j, clamped(packed, floor, NEURON_CEILING));
    }
}

#include "kernels/table.inc"

const kernels *qs_kernels_simd128(void)
{
    static const kernels simd128 = KERNELS_NAMED(simd128);
    return &simd128;
}
#endif
