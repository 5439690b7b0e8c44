/* The kernels for WebAssembly's 128-bit SIMD. */
#include "kernels/kernels.h"

#if QS_SIMD128
#include <wasm_simd128.h>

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

#include "kernels/table.inc"

const kernels *qs_kernels_simd128(void)
{
    static const kernels simd128 = KERNELS_NAMED(simd128);
    return &simd128;
}
#endif
