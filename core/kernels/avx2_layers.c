/* A network's layers for x86-64 processors with AVX2, and for those that add AVX-VNNI. */
#include "base/memory.h"
#include "kernels/kernels.h"

#if QS_AVX2 && QS_NETWORKS
#include <immintrin.h>

#define KERNEL __attribute__((target("avx2"))) static

typedef int32_t ints __attribute__((vector_size(32)));
typedef uint32_t words __attribute__((vector_size(32)));
typedef int16_t shorts __attribute__((vector_size(32)));
typedef words dots;

KERNEL ints least(ints a, ints b)
{
    return (ints)_mm256_min_epi32((__m256i)a, (__m256i)b);
}

KERNEL ints greatest(ints a, ints b)
{
    return (ints)_mm256_max_epi32((__m256i)a, (__m256i)b);
}

KERNEL ints scaled(ints values, ints multipliers)
{
    __m256i even = _mm256_mul_epi32((__m256i)values, (__m256i)multipliers);
    __m256i odd = _mm256_mul_epi32(_mm256_shuffle_epi32((__m256i)values, 0xf5),
                                   _mm256_shuffle_epi32((__m256i)multipliers, 0xf5));
    return (ints)_mm256_blend_epi32(_mm256_srli_epi64(even, SCALE_BITS),
                                    _mm256_slli_epi64(odd, 32 - SCALE_BITS), 0xaa);
}

KERNEL shorts narrowed(ints first, ints second)
{
    return (shorts)_mm256_permute4x64_epi64(_mm256_packs_epi32((__m256i)first, (__m256i)second),
                                            0xd8);
}

KERNEL shorts widened(ints bytes, int which)
{
    words order = (words){0, 4, 8, 12, 0, 4, 8, 12} * 0x01010101 + 0x01010000;
    return (shorts)_mm256_shuffle_epi8((__m256i)bytes,
                                       (__m256i)(order + (unsigned)which * 0x02020202)) >>
           8;
}

KERNEL dots add_dots(dots sums, shorts weights, shorts pairs)
{
    return sums + (dots)_mm256_madd_epi16((__m256i)weights, (__m256i)pairs);
}

KERNEL words dots_total(dots sums)
{
    return sums;
}

KERNEL shorts least_shorts(shorts a, shorts b)
{
    return (shorts)_mm256_min_epi16((__m256i)a, (__m256i)b);
}

KERNEL shorts greatest_shorts(shorts a, shorts b)
{
    return (shorts)_mm256_max_epi16((__m256i)a, (__m256i)b);
}

KERNEL shorts saturated_sums(shorts a, shorts b)
{
    return (shorts)_mm256_adds_epu16((__m256i)a, (__m256i)b);
}

KERNEL shorts rounded_products(shorts a, shorts b)
{
    return (shorts)_mm256_mulhrs_epi16((__m256i)a, (__m256i)b);
}

KERNEL uint32_t words_total(words sums)
{
    __m128i half = _mm_add_epi32(_mm256_castsi256_si128((__m256i)sums),
                                 _mm256_extracti128_si256((__m256i)sums, 1));
    half = _mm_add_epi32(half, _mm_shuffle_epi32(half, 0x4e));
    return (uint32_t)_mm_cvtsi128_si32(_mm_add_epi32(half, _mm_shuffle_epi32(half, 0xb1)));
}

#include "kernels/vector_layers.inc"
#include "kernels/vector_nnue.inc"

KERNEL void multiply(const product *job)
{
    multiply_with(add_dots, *job);
}

static void convolve(const convolution *job)
{
    convolve_with(multiply, job);
}

const layer_kernels qs_avx2_layers = {activate, quantise, convolve};
DEFINE_NNUE_KERNELS(avx2, KERNEL, add_dots);

#if QS_AVX_VNNI
#define VNNI __attribute__((target("avx2,avxvnni"))) static

VNNI dots add_dots_vnni(dots sums, shorts weights, shorts pairs)
{
    return (dots)_mm256_dpwssd_avx_epi32((__m256i)sums, (__m256i)weights, (__m256i)pairs);
}

VNNI void multiply_vnni(const product *job)
{
    multiply_with(add_dots_vnni, *job);
}

static void convolve_vnni(const convolution *job)
{
    convolve_with(multiply_vnni, job);
}

const layer_kernels qs_avx_vnni_layers = {activate, quantise, convolve_vnni};
DEFINE_NNUE_KERNELS(avx_vnni, VNNI, add_dots_vnni);
#endif
#endif
