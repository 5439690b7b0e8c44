/* The kernels for x86-64 processors with AVX2 and BMI. */
#include "kernels/kernels.h"

#if QS_AVX2
#include <immintrin.h>

#define AVX2 __attribute__((target("avx2,bmi")))

AVX2 static __m256i load(const void *from)
{
    return _mm256_loadu_si256(from);
}

AVX2 static void store(void *to, __m256i values)
{
    _mm256_storeu_si256(to, values);
}

AVX2 static unsigned any_flags(const flag_plane *plane, int width, int height)
{
    __m256i any = _mm256_setzero_si256();
    for (int x = 0; x < width; x += 16)
        for (int y = 0; y < height; y++)
            any = _mm256_or_si256(any, load(&plane->at[QS_POINT(x, y)]));
    __m128i half = _mm_or_si128(_mm256_castsi256_si128(any), _mm256_extracti128_si256(any, 1));
    uint64_t quarter = (uint64_t)(_mm_cvtsi128_si64(half) | _mm_extract_epi64(half, 1));
    quarter |= quarter >> 32;
    return (uint16_t)(quarter | quarter >> 16);
}

AVX2 static uint32_t row_with_flags(const uint16_t *row, __m256i wanted)
{
    __m256i zero = _mm256_setzero_si256();
    __m256i left = _mm256_cmpeq_epi16(_mm256_and_si256(load(row), wanted), zero);
    __m256i right = _mm256_cmpeq_epi16(_mm256_and_si256(load(row + 16), wanted), zero);
    /* Packing interleaves the two halves; the permutation puts the columns back in order. */
    __m256i lacking = _mm256_permute4x64_epi64(_mm256_packs_epi16(left, right), 0xd8);
    return ~(uint32_t)_mm256_movemask_epi8(lacking);
}

AVX2 static int find_flags(const flag_plane *plane, int width, int height, unsigned flags,
                           int16_t *points)
{
    (void)width;
    __m256i wanted = _mm256_set1_epi16((int16_t)flags);
    point_set found;
    for (int y = 0; y < height; y++)
        found.rows[y] = row_with_flags(&plane->at[QS_POINT(0, y)], wanted);
    return set_list(&found, height, points);
}

AVX2 static int argmax(const int32_t *values, int count)
{
    int whole = count / 8 * 8;
    __m256i in_tail = _mm256_cmpgt_epi32(_mm256_set1_epi32(count - whole),
                                         _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7));
    __m256i best = _mm256_blendv_epi8(_mm256_set1_epi32(INT32_MIN), load(values + whole), in_tail);
    for (int i = 0; i < whole; i += 8)
        best = _mm256_max_epi32(best, load(values + i));
    best = _mm256_max_epi32(best, _mm256_permute2x128_si256(best, best, 1));
    best = _mm256_max_epi32(best, _mm256_shuffle_epi32(best, 0x4e));
    best = _mm256_max_epi32(best, _mm256_shuffle_epi32(best, 0xb1));
    for (int i = 0;; i += 8) {
        int equal = _mm256_movemask_epi8(_mm256_cmpeq_epi32(best, load(values + i)));
        if (equal)
            return i + lowest_bit((uint32_t)equal) / 4;
    }
}

AVX2 static __m256i influence_values(influence_rule rule, __m256i value, __m256i positive,
                                     __m256i negative, __m256i degree)
{
    __m256i zero = _mm256_setzero_si256();
    if (rule == INFLUENCE_ERODE) {
        __m256i above = _mm256_add_epi16(value, _mm256_sub_epi16(positive, degree));
        __m256i below = _mm256_add_epi16(value, _mm256_sub_epi16(degree, negative));
        return _mm256_add_epi16(_mm256_max_epi16(above, zero), _mm256_min_epi16(below, zero));
    }
    if (rule == INFLUENCE_DILATE) {
        __m256i no_rise =
            _mm256_or_si256(_mm256_cmpgt_epi16(zero, value), _mm256_cmpgt_epi16(negative, zero));
        __m256i no_fall =
            _mm256_or_si256(_mm256_cmpgt_epi16(value, zero), _mm256_cmpgt_epi16(positive, zero));
        positive = _mm256_andnot_si256(no_rise, positive);
        negative = _mm256_andnot_si256(no_fall, negative);
    }
    return _mm256_add_epi16(value, _mm256_sub_epi16(positive, negative));
}

AVX2 static void influence_pass(influence_rule rule, const int16_t *from, const int16_t *degrees,
                                int stride, int count, int16_t *to)
{
    const int steps[] = {-1, 1, -stride, stride};
    __m256i zero = _mm256_setzero_si256();
    for (int i = 0; i < count; i += 16) {
        __m256i positive = zero, negative = zero;
        for (int side = 0; side < 4; side++) {
            __m256i neighbour = load(from + i + steps[side]);
            positive = _mm256_sub_epi16(positive, _mm256_cmpgt_epi16(neighbour, zero));
            negative = _mm256_sub_epi16(negative, _mm256_cmpgt_epi16(zero, neighbour));
        }
        __m256i values =
            influence_values(rule, load(from + i), positive, negative, load(degrees + i));
        store(to + i, _mm256_sign_epi16(values, load(degrees + i)));
    }
}

#include "kernels/table.inc"

/* Only the networks gain from the later instruction sets. */
const kernels *qs_kernels_x86(x86_level level)
{
    static const kernels levels[] = {
        [X86_AVX2] = KERNELS_NAMED(avx2),
#if QS_AVX_VNNI
        [X86_AVX_VNNI] = KERNELS_NAMED(avx_vnni),
#endif
        [X86_AVX512] = KERNELS_NAMED(avx512),
        [X86_AVX512_VNNI] = KERNELS_NAMED(avx512_vnni),
    };
    return &levels[level];
}
#endif
