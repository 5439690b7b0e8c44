/* A network's layers for x86-64 processors with AVX-512, with and without VNNI. */
#include "base/memory.h"
#include "kernels/kernels.h"

#if QS_AVX2 && QS_NETWORKS
#include <immintrin.h>

#define KERNEL __attribute__((target("avx512f,avx512bw"))) static
#define VNNI __attribute__((target("avx512f,avx512bw,avx512vnni"))) static

typedef int32_t ints __attribute__((vector_size(64)));
typedef uint32_t words __attribute__((vector_size(64)));
typedef int16_t shorts __attribute__((vector_size(64)));
typedef words dots;

KERNEL ints least(ints a, ints b)
{
    return (ints)_mm512_min_epi32((__m512i)a, (__m512i)b);
}

KERNEL ints greatest(ints a, ints b)
{
    return (ints)_mm512_max_epi32((__m512i)a, (__m512i)b);
}

KERNEL ints scaled(ints values, ints multipliers)
{
    __m512i even = _mm512_mul_epi32((__m512i)values, (__m512i)multipliers);
    __m512i odd = _mm512_mul_epi32(_mm512_shuffle_epi32((__m512i)values, _MM_PERM_DDBB),
                                   _mm512_shuffle_epi32((__m512i)multipliers, _MM_PERM_DDBB));
    return (ints)_mm512_mask_blend_epi32(0xaaaa, _mm512_srli_epi64(even, SCALE_BITS),
                                         _mm512_slli_epi64(odd, 32 - SCALE_BITS));
}

KERNEL shorts narrowed(ints first, ints second)
{
    return (shorts)_mm512_permutexvar_epi64(_mm512_setr_epi64(0, 2, 4, 6, 1, 3, 5, 7),
                                            _mm512_packs_epi32((__m512i)first, (__m512i)second));
}

KERNEL shorts widened(ints bytes, int which)
{
    words order = (words)_mm512_setr4_epi32(0, 4, 8, 12) * 0x01010101 + 0x01010000;
    return (shorts)_mm512_shuffle_epi8((__m512i)bytes,
                                       (__m512i)(order + (unsigned)which * 0x02020202)) >>
           8;
}

KERNEL dots add_dots(dots sums, shorts weights, shorts pairs)
{
    return sums + (dots)_mm512_madd_epi16((__m512i)weights, (__m512i)pairs);
}

VNNI dots add_dots_vnni(dots sums, shorts weights, shorts pairs)
{
    return (dots)_mm512_dpwssd_epi32((__m512i)sums, (__m512i)weights, (__m512i)pairs);
}

KERNEL words dots_total(dots sums)
{
    return sums;
}

KERNEL shorts least_shorts(shorts a, shorts b)
{
    return (shorts)_mm512_min_epi16((__m512i)a, (__m512i)b);
}

KERNEL shorts greatest_shorts(shorts a, shorts b)
{
    return (shorts)_mm512_max_epi16((__m512i)a, (__m512i)b);
}

KERNEL shorts saturated_sums(shorts a, shorts b)
{
    return (shorts)_mm512_adds_epu16((__m512i)a, (__m512i)b);
}

KERNEL shorts rounded_products(shorts a, shorts b)
{
    return (shorts)_mm512_mulhrs_epi16((__m512i)a, (__m512i)b);
}

KERNEL uint32_t words_total(words sums)
{
    /* _mm512_reduce_add_epi32 adds as signed numbers, which must not overflow. */
    sums += (words)_mm512_shuffle_i32x4((__m512i)sums, (__m512i)sums, 0x4e);
    sums += (words)_mm512_shuffle_i32x4((__m512i)sums, (__m512i)sums, 0xb1);
    sums += (words)_mm512_shuffle_epi32((__m512i)sums, _MM_PERM_BADC);
    return sums[0] + sums[1];
}

#include "kernels/vector_layers.inc"
#include "kernels/vector_nnue.inc"

KERNEL void multiply(const product *job)
{
    multiply_with(add_dots, *job);
}

VNNI void multiply_vnni(const product *job)
{
    multiply_with(add_dots_vnni, *job);
}

static void convolve(const convolution *job)
{
    convolve_with(multiply, job);
}

static void convolve_vnni(const convolution *job)
{
    convolve_with(multiply_vnni, job);
}

const layer_kernels qs_avx512_layers = {activate, quantise, convolve};
const layer_kernels qs_avx512_vnni_layers = {activate, quantise, convolve_vnni};
DEFINE_NNUE_KERNELS(avx512, KERNEL, add_dots);
DEFINE_NNUE_KERNELS(avx512_vnni, VNNI, add_dots_vnni);
#endif
