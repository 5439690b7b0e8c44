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

static shorts least_shorts(shorts a, shorts b)
{
    return vminq_s16(a, b);
}

static shorts greatest_shorts(shorts a, shorts b)
{
    return vmaxq_s16(a, b);
}

static shorts saturated_sums(shorts a, shorts b)
{
    return (shorts)vqaddq_u16((uint16x8_t)a, (uint16x8_t)b);
}

static shorts rounded_products(shorts a, shorts b)
{
    return vqrdmulhq_s16(a, b);
}

static uint32_t words_total(words sums)
{
    return vaddvq_u32(sums);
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

const layer_kernels qs_neon_layers = {activate, quantise, convolve};
DEFINE_NNUE_KERNELS(neon, KERNEL, add_dots);

#if QS_NEON_DOT
/* SDOT does sixteen products where the above do four, but only of bytes. That beats Winograd's
 * algorithm for 3x3 layers whose inputs and weights are bytes already. */
enum { PIXELS_AT_ONCE = 4, VECTORS = 4, RUN = 16 };

/* With a blank pixel all around, and room after for the last pixels at once. */
static void pad_inputs(const convolution *job, int8_t *padded)
{
    const int channels = job->input_channels, stride = job->width + 2;
    zero_bytes(padded, (size_t)((stride * (job->height + 2) + PIXELS_AT_ONCE) * channels));
    for (int y = 0; y < job->height; y++)
        for (int i = 0; i < job->width * channels; i++)
            padded[((y + 1) * stride + 1) * channels + i] =
                (int8_t)job->inputs[y * job->width * channels + i];
}

INLINE_KERNEL void add_byte_dots(int32x4_t sums[PIXELS_AT_ONCE][VECTORS], const int8_t *inputs,
                                 int channels, const int8_t *weights)
{
    const ptrdiff_t next_word = CHANNEL_BLOCK * WORD_BYTES;
    UNROLLED
    for (int i = 0; i < PIXELS_AT_ONCE * VECTORS; i++) {
        int8x16_t run = vld1q_s8(inputs + i % PIXELS_AT_ONCE * channels);
        const int8_t *from = weights + i / PIXELS_AT_ONCE * RUN;
        int32x4_t *sum = &sums[i % PIXELS_AT_ONCE][i / PIXELS_AT_ONCE];
        *sum = vdotq_laneq_s32(*sum, vld1q_s8(from), run, 0);
        *sum = vdotq_laneq_s32(*sum, vld1q_s8(from + next_word), run, 1);
        *sum = vdotq_laneq_s32(*sum, vld1q_s8(from + 2 * next_word), run, 2);
        *sum = vdotq_laneq_s32(*sum, vld1q_s8(from + 3 * next_word), run, 3);
    }
}

/* A row of a filter meets pixels that lie side by side, so it is one long run of inputs. */
static void convolve_bytes_at(const convolution *job, int x, int y, int first)
{
    const int channels = job->input_channels, lost = 32 - sum_bits(3);
    const int8_t *weights = (const int8_t *)job->weights + word_offset(job, first, 0, 0);
    int32x4_t sums[PIXELS_AT_ONCE][VECTORS] = {0};
    for (int row = 0; row < 3; row++) {
        const int8_t *inputs =
            (int8_t *)job->scratch[FOR_PATCHES] + ((y + row) * (job->width + 2) + x) * channels;
        for (int i = 0; i < 3 * channels; i += RUN, weights += RUN * CHANNEL_BLOCK)
            add_byte_dots(sums, inputs + i, channels, weights);
    }
    UNROLLED
    for (int i = 0; i < PIXELS_AT_ONCE * VECTORS; i++)
        if (x + i / VECTORS < job->width)
            store_outputs(job, y * job->width + x + i / VECTORS, first + i % VECTORS * LANES,
                          (ints)((words)sums[i / VECTORS][i % VECTORS] << lost) >> lost);
}

static void convolve_dot(const convolution *job)
{
    if (job->side != 3 || job->weight_bits != 8 || !job->has_byte_inputs) {
        convolve(job);
        return;
    }
    pad_inputs(job, job->scratch[FOR_PATCHES]);
    for (int first = 0; first < job->output_channels; first += VECTORS * LANES)
        for (int y = 0; y < job->height; y++)
            for (int x = 0; x < job->width; x += PIXELS_AT_ONCE)
                convolve_bytes_at(job, x, y, first);
}

const layer_kernels qs_neon_dot_layers = {activate, quantise, convolve_dot};
const nnue_kernels qs_neon_dot_nnue = {nnue_update, pool_lines, neon_policy, neon_dense};
#endif
#endif
