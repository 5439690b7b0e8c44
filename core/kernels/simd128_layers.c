/* A network's layers for WebAssembly's SIMD. */
#include "base/memory.h"
#include "kernels/kernels.h"

#if QS_SIMD128 && QS_NETWORKS
#include <wasm_simd128.h>

#define KERNEL static

typedef int32_t ints __attribute__((vector_size(16)));
typedef uint32_t words __attribute__((vector_size(16)));
typedef int16_t shorts __attribute__((vector_size(16)));
typedef words dots;

static ints least(ints a, ints b)
{
    return wasm_i32x4_min(a, b);
}

static ints greatest(ints a, ints b)
{
    return wasm_i32x4_max(a, b);
}

static ints scaled(ints values, ints multipliers)
{
    v128_t low = wasm_u64x2_shr(wasm_i64x2_extmul_low_i32x4(values, multipliers), SCALE_BITS);
    v128_t high = wasm_u64x2_shr(wasm_i64x2_extmul_high_i32x4(values, multipliers), SCALE_BITS);
    return wasm_i32x4_shuffle(low, high, 0, 2, 4, 6);
}

static shorts narrowed(ints first, ints second)
{
    return (shorts)wasm_i16x8_narrow_i32x4(first, second);
}

static shorts widened(ints bytes, int which)
{
    v128_t doubled = which ? wasm_i8x16_shuffle(bytes, bytes, 2, 2, 3, 3, 6, 6, 7, 7, 10, 10, 11,
                                                11, 14, 14, 15, 15)
                           : wasm_i8x16_shuffle(bytes, bytes, 0, 0, 1, 1, 4, 4, 5, 5, 8, 8, 9, 9,
                                                12, 12, 13, 13);
    return (shorts)doubled >> 8;
}

static dots add_dots(dots sums, shorts weights, shorts pairs)
{
    return sums + (dots)wasm_i32x4_dot_i16x8((v128_t)weights, (v128_t)pairs);
}

static words dots_total(dots sums)
{
    return sums;
}

static shorts least_shorts(shorts a, shorts b)
{
    return (shorts)wasm_i16x8_min((v128_t)a, (v128_t)b);
}

static shorts greatest_shorts(shorts a, shorts b)
{
    return (shorts)wasm_i16x8_max((v128_t)a, (v128_t)b);
}

static shorts saturated_sums(shorts a, shorts b)
{
    return (shorts)wasm_u16x8_add_sat((v128_t)a, (v128_t)b);
}

static shorts rounded_products(shorts a, shorts b)
{
    return (shorts)wasm_i16x8_q15mulr_sat((v128_t)a, (v128_t)b);
}

static uint32_t words_total(words sums)
{
    return sums[0] + sums[1] + sums[2] + sums[3];
}

#include "kernels/vector_layers.inc"
#include "kernels/vector_nnue.inc"

static void multiply(const product *job)
{
    multiply_with(add_dots, *job);
}

static void convolve(const convolution *job)
{
    convolve_with(multiply, job);
}

const layer_kernels qs_simd128_layers = {activate, quantise, convolve};
DEFINE_NNUE_KERNELS(simd128, KERNEL, add_dots);
#endif
