/* A network's layers for 64-bit ARM. */
#include "base/memory.h"
#include "kernels/kernels.h"

#if QS_NEON && QS_NETWORKS
#include <arm_neon.h>

#define KERNEL static

typedef int32_t ints __attribute__((vector_size(16)));
typedef uint32_t words __attribute__((vector_size(16)));
typedef int16_t shorts __attribute__((vector_size(16)));

/* A word's two products are kept apart until the end, as no instruction multiplies and pairs. */
typedef struct dots {
    int32x4_t low, high;
} dots;

static ints least(ints a, ints b)
{
    return vminq_s32(a, b);
}

static ints greatest(ints a, ints b)
{
    return vmaxq_s32(a, b);
}

static ints scaled(ints values, ints multipliers)
{
    int32x2_t low =
        vshrn_n_s64(vmull_s32(vget_low_s32(values), vget_low_s32(multipliers)), SCALE_BITS);
    return vshrn_high_n_s64(low, vmull_high_s32(values, multipliers), SCALE_BITS);
}

static shorts narrowed(ints first, ints second)
{
    return vuzp1q_s16((shorts)first, (shorts)second);
}

static shorts widened(ints bytes, int which)
{
    words order = (words){0, 4, 8, 12} * 0x01010101 + 0x01010000 + (unsigned)which * 0x02020202;
    return (shorts)vqtbl1q_u8((uint8x16_t)bytes, (uint8x16_t)order) >> 8;
}

static dots add_dots(dots sums, shorts weights, shorts pairs)
{
    return (dots){vmlal_s16(sums.low, vget_low_s16(weights), vget_low_s16(pairs)),
                  vmlal_high_s16(sums.high, weights, pairs)};
}

static words dots_total(dots sums)
{
    return (words)vpaddq_s32(sums.low, sums.high);
}

#include "kernels/vector_layers.inc"

static void multiply(const product *job)
{
    multiply_with(add_dots, *job);
}

static void convolve(const convolution *job)
{
    convolve_with(multiply, job);
}

const layer_kernels qs_neon_layers = {activate, quantise, convolve};
#endif
