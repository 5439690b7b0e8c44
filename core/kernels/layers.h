/* The arithmetic of a convolutional network's layers.
 *
 * A tensor has a row of 32-bit values for each pixel. A convolution first quantises its input to 16
 * bits, by a scale that suits the values at hand, and its weights have a scale for each output
 * channel. Its sums are exact, so a kernel may find them in any way that it likes:
 * scalar_layers.c adds up the products, and vector_layers.inc uses Winograd's algorithm. The limits
 * below are what keep that algorithm exact. */
#ifndef QS_KERNELS_LAYERS_H
#define QS_KERNELS_LAYERS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    VALUE_BITS = 16,    /* after a value's binary point */
    SCALE_BITS = 20,    /* after a multiplier's */
    CHANNEL_BLOCK = 32, /* every tensor has a multiple of this many channels */
    MAX_CHANNELS = 2048,
    MAX_FILTER_SIDE = 5,
};

/* Wraps, as do all sums of values: a senseless file gives the same nonsense everywhere. */
static inline int32_t scaled_by(int32_t value, int32_t multiplier)
{
    return (int32_t)((int64_t)value * multiplier >> SCALE_BITS);
}

/* The most by which a convolution's quantised inputs may differ from each other and from zero. The
 * transform of a tile multiplies that by up to 68, and must fit 16 bits. */
static inline int input_span(int side)
{
    return side == 3 ? INT16_MAX / 68 : 4095;
}

/* The transform of a filter multiplies its weights by up to 49. */
static inline int weight_limit(int side)
{
    return side == 3 ? INT16_MAX / 49 : 8191;
}

/* The width at which a convolution's sums wrap. Winograd's come out 64 times too large. */
static inline int sum_bits(int side)
{
    return side == 3 ? 26 : 32;
}

typedef enum activation_function {
    IDENTITY,
    RELU,
    CURVED_RELU,  /* ReLU plus a correction from a table, which can make Mish and its like */
    CLIPPED_RELU, /* for networks of whole numbers: from a 16-bit sum to a 7-bit value */
    ACTIVATION_FUNCTIONS,
} activation_function;

enum {
    CLIPPED_SHIFT = 7,
    CLIPPED_CEILING = 127,
    CURVE_SHIFT = 8, /* an entry of the table serves the values that agree but for these bits */
    CURVE_ENTRIES = 8192,
};

typedef struct value_range {
    int32_t low, high; /* zero is always between them */
} value_range;

/* Multiplies each channel by its scale, adds its bias, and applies a function. The arrays of bytes
 * are little-endian numbers in a file of weights. */
typedef struct activation {
    const int32_t *inputs;
    int rows, channels;
    const uint8_t *scales, *biases; /* 32 bits each; either may be null */
    activation_function function;
    const uint8_t *curve; /* 16 bits each, with zero's in the middle */
    int32_t *outputs;
} activation;

/* Multiplies values, rounds them and clamps them. */
typedef struct quantisation {
    const int32_t *inputs;
    int count;
    int32_t multiplier; /* below 2^30 */
    value_range limits;
    int16_t *outputs;
} quantisation;

/* Winograd's F(4x4, 3x3) makes a tile of outputs from a patch of inputs. */
enum { TILE_SIDE = 4, PATCH_SIDE = 6, PATCH_AREA = PATCH_SIDE * PATCH_SIDE };

static inline int tiles_along(int length)
{
    return (length + TILE_SIDE - 1) / TILE_SIDE;
}

/* The blocks of memory that a convolution works in, each aligned to a cache line. */
enum { FOR_PATCHES, FOR_SUMS, FOR_FILTERS, FOR_FILTER_ROW, SCRATCH_BLOCKS };

/* Pixels beyond the edge count as zero. With a side above 1, the grid is no larger than a board. */
typedef struct convolution {
    const int16_t *inputs;
    int width, height;
    int input_channels, output_channels;
    int side;        /* 1, 3 or 5 */
    int weight_bits; /* 8 or 16 */
    /* By block of outputs, tap, word and output. A word has 32 bits, and holds the weights of two
     * or four inputs in a row. */
    const uint8_t *weights;
    const int32_t *multipliers; /* from each channel's sums to its values */
    bool accumulates;           /* adds to the outputs */
    int32_t *outputs;
    bool has_byte_inputs; /* they are known to be within CLIPPED_CEILING */
    void *scratch[SCRATCH_BLOCKS];
} convolution;

enum { WORD_BYTES = 4 };

/* Where the word lies that has the weight of an input. */
static inline size_t word_offset(const convolution *job, int output, int tap, int input)
{
    size_t words = (size_t)(job->input_channels * job->weight_bits / 32);
    int run = output / CHANNEL_BLOCK * job->side * job->side + tap;
    size_t word = (size_t)run * words + (size_t)(input * job->weight_bits / 32);
    return (word * CHANNEL_BLOCK + (size_t)(output % CHANNEL_BLOCK)) * WORD_BYTES;
}

/* How far apart the transformed patches keep two of their points. The cache line between them stops
 * all from falling in one set of the cache. */
static inline size_t patch_stride(int tiles, int channels)
{
    return (size_t)tiles * (size_t)channels + 32;
}

/* Enough for any kernel, and for any convolution with no more pixels, channels or side. */
static inline size_t scratch_bytes(int block, int width, int height, int channels, int side)
{
    int tiles = tiles_along(width) * tiles_along(height);
    size_t tap = (size_t)channels * CHANNEL_BLOCK * sizeof(int16_t);
    switch (block) {
    case FOR_PATCHES: return PATCH_AREA * patch_stride(tiles, channels) * sizeof(int16_t);
    case FOR_SUMS: return (size_t)tiles * PATCH_AREA * CHANNEL_BLOCK * sizeof(int32_t);
    case FOR_FILTERS: return tap * (size_t)(side > 3 ? side * side : PATCH_SIDE * 3);
    default: return tap * PATCH_SIDE;
    }
}

typedef struct layer_kernels {
    value_range (*activate)(const activation *job);
    void (*quantise)(const quantisation *job);
    void (*convolve)(const convolution *job);
} layer_kernels;

extern const layer_kernels qs_scalar_layers, qs_avx2_layers, qs_avx_vnni_layers, qs_avx512_layers,
    qs_avx512_vnni_layers, qs_neon_layers, qs_neon_dot_layers, qs_simd128_layers;

#endif
