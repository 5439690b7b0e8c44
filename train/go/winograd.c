/* 3x3 convolutions and their gradients in floating point, by Winograd's F(4x4, 3x3) (Lavin and
 * Gray, 2016). On a processor that is much faster than PyTorch's own. winograd.py calls these
 * functions, and transforms the filters. Values are by sample, row, column and channel. */
#include "kernels/kernels.h"
#include "train/memory.h"

#define INLINE static inline __attribute__((always_inline))

#ifdef __AVX512F__
enum { LANES = 16 };
#elif defined(__AVX__)
enum { LANES = 8 };
#else
enum { LANES = 4 };
#endif

typedef float floats __attribute__((vector_size(4 * LANES), aligned(4)));

/* A group of tiles is small enough to stay in the cache. */
enum { GROUP = 24, TILES_AT_ONCE = 6, INPUTS_AT_ONCE = 4 };

typedef struct batch_shape {
    int32_t samples, height, width, inputs, outputs;
} batch_shape;

typedef float matrix[PATCH_SIDE][PATCH_SIDE];

static const matrix from_inputs = {{4, 0, -5, 0, 1, 0},  {0, -4, -4, 1, 1, 0}, {0, 4, -4, -1, 1, 0},
                                   {0, -2, -1, 2, 1, 0}, {0, 2, -1, -2, 1, 0}, {0, 4, 0, -5, 0, 1}};
static const matrix to_outputs = {
    {1, 1, 1, 1, 1, 0}, {0, 1, -1, 2, -2, 0}, {0, 1, 1, 4, 4, 0}, {0, 1, -1, 8, -8, 1}};

/* Multiplies the columns by a matrix or its transpose, and makes them rows. The matrix is constant,
 * so its zeros cost nothing. */
INLINE void turn(const matrix by, bool transposes, floats from[PATCH_SIDE][PATCH_SIDE],
                 floats to[PATCH_SIDE][PATCH_SIDE])
{
    UNROLLED
    for (int column = 0; column < PATCH_SIDE; column++) {
        UNROLLED
        for (int i = 0; i < PATCH_SIDE; i++) {
            floats sum = -(floats){0}; /* only the negative zero leaves every number as it is */
            UNROLLED
            for (int j = 0; j < PATCH_SIDE; j++)
                if ((transposes ? by[j][i] : by[i][j]) != 0)
                    sum += (transposes ? by[j][i] : by[i][j]) * from[j][column];
            to[column][i] = sum;
        }
    }
}

/* The pixels of a tile, or of its patch, as offsets; those outside the board have none. */
INLINE void locate(const batch_shape *shape, int tile, int side, int channels,
                   ptrdiff_t offsets[PATCH_SIDE][PATCH_SIDE])
{
    int across = tiles_along(shape->width), down = tiles_along(shape->height);
    int sample = tile / (across * down), margin = (side - TILE_SIDE) / 2;
    for (int row = 0; row < side; row++) {
        for (int column = 0; column < side; column++) {
            int x = tile % across * TILE_SIDE + column - margin;
            int y = tile / across % down * TILE_SIDE + row - margin;
            bool is_inside = sample < shape->samples && x >= 0 && x < shape->width && y >= 0 &&
                             y < shape->height;
            offsets[row][column] =
                is_inside ? ((ptrdiff_t)(sample * shape->height + y) * shape->width + x) * channels
                          : -1;
        }
    }
}

/* A transformed group is by point, tile and channel, with a gap so that points do not collide in
 * the cache. */
static ptrdiff_t point_stride(int channels)
{
    return GROUP * channels + 16;
}

/* Transforms a group of patches of inputs, or of tiles of the outputs' gradients. */
INLINE void gather(const batch_shape *shape, int first, int side, const float *values, int channels,
                   float *group)
{
    for (int tile = 0; tile < GROUP; tile++, group += channels) {
        ptrdiff_t offsets[PATCH_SIDE][PATCH_SIDE];
        locate(shape, first + tile, side, channels, offsets);
        for (int channel = 0; channel < channels; channel += LANES) {
            floats square[PATCH_SIDE][PATCH_SIDE], halfway[PATCH_SIDE][PATCH_SIDE];
            for (int y = 0; y < PATCH_SIDE; y++)
                for (int x = 0; x < PATCH_SIDE; x++)
                    square[y][x] = x >= side || y >= side || offsets[y][x] < 0
                                       ? (floats){0}
                                       : *(const floats *)(values + offsets[y][x] + channel);
            turn(side == PATCH_SIDE ? from_inputs : to_outputs, side != PATCH_SIDE, square,
                 halfway);
            turn(side == PATCH_SIDE ? from_inputs : to_outputs, side != PATCH_SIDE, halfway,
                 square);
            for (int y = 0; y < PATCH_SIDE; y++)
                for (int x = 0; x < PATCH_SIDE; x++)
                    *(floats *)(group + (y * PATCH_SIDE + x) * point_stride(channels) + channel) =
                        square[y][x];
        }
    }
}

static void gather_patches(const batch_shape *shape, int first, const float *inputs, float *group)
{
    gather(shape, first, PATCH_SIDE, inputs, shape->inputs, group);
}

static void store_tiles(const batch_shape *shape, int first, const float *group, float *outputs)
{
    const int channels = shape->outputs;
    for (int tile = 0; tile < GROUP; tile++, group += channels) {
        ptrdiff_t offsets[PATCH_SIDE][PATCH_SIDE];
        locate(shape, first + tile, TILE_SIDE, channels, offsets);
        for (int channel = 0; channel < channels; channel += LANES) {
            floats square[PATCH_SIDE][PATCH_SIDE], halfway[PATCH_SIDE][PATCH_SIDE];
            for (int y = 0; y < PATCH_SIDE; y++)
                for (int x = 0; x < PATCH_SIDE; x++)
                    square[y][x] = *(const floats *)(group + channel +
                                                     (y * PATCH_SIDE + x) * point_stride(channels));
            turn(to_outputs, false, square, halfway);
            turn(to_outputs, false, halfway, square);
            for (int y = 0; y < TILE_SIDE; y++)
                for (int x = 0; x < TILE_SIDE; x++)
                    if (offsets[y][x] >= 0)
                        *(floats *)(outputs + offsets[y][x] + channel) = square[y][x];
        }
    }
}

/* The product of `left`, whose strides are given, and `right`. */
typedef struct product {
    const float *left, *right;
    float *result;
    int rows, depth, columns;
    int row_stride, depth_stride;
} product;

INLINE void multiply(product job, int rows_at_once, bool accumulates)
{
    for (int column = 0; column < job.columns; column += 2 * LANES) {
        for (int first = 0; first < job.rows; first += rows_at_once) {
            floats sums[TILES_AT_ONCE][2] = {0};
            const float *left = job.left + first * job.row_stride, *right = job.right + column;
            for (int i = job.depth; i; i--, left += job.depth_stride, right += job.columns) {
                /* Volatile, or GCC loads them again for every row. */
                floats pair[2] = {((const volatile floats *)right)[0],
                                  ((const volatile floats *)right)[1]};
                UNROLLED
                for (int j = 0; j < 2 * rows_at_once; j++)
                    sums[j / 2][j % 2] += left[(ptrdiff_t)(j / 2) * job.row_stride] * pair[j % 2];
            }
            UNROLLED
            for (int j = 0; j < 2 * rows_at_once; j++) {
                floats *to =
                    (floats *)(job.result + (first + j / 2) * job.columns + column) + j % 2;
                *to = accumulates ? *to + sums[j / 2][j % 2] : sums[j / 2][j % 2];
            }
        }
    }
}

static float *new_group(int channels)
{
    size_t size = (size_t)(PATCH_AREA * point_stride(channels)) * sizeof(float);
    return allocated(aligned_alloc(64, size));
}

static int tile_count(const batch_shape *shape)
{
    return shape->samples * tiles_along(shape->width) * tiles_along(shape->height);
}

/* The filters are transformed, and by point, input and output. Channels come in 32s. */
void winograd_convolve(const batch_shape *shape, const float *inputs, const float *filters,
                       float *outputs)
{
    const int from = shape->inputs, to = shape->outputs;
    float *patches = new_group(from), *sums = new_group(to);
    for (int first = 0; first < tile_count(shape); first += GROUP) {
        gather_patches(shape, first, inputs, patches);
        for (int point = 0; point < PATCH_AREA; point++)
            multiply((product){patches + point * point_stride(from), filters + point * from * to,
                               sums + point * point_stride(to), GROUP, from, to, from, 1},
                     TILES_AT_ONCE, false);
        store_tiles(shape, first, sums, outputs);
    }
    free(patches);
    free(sums);
}

/* Adds the gradient of the transformed filters to `filters`, given that of the outputs. */
void winograd_filter_gradient(const batch_shape *shape, const float *inputs, float *filters,
                              const float *outputs)
{
    const int from = shape->inputs, to = shape->outputs;
    float *patches = new_group(from), *sums = new_group(to);
    for (int first = 0; first < tile_count(shape); first += GROUP) {
        gather_patches(shape, first, inputs, patches);
        gather(shape, first, TILE_SIDE, outputs, to, sums);
        for (int point = 0; point < PATCH_AREA; point++)
            multiply((product){patches + point * point_stride(from),
                               sums + point * point_stride(to), filters + point * from * to, from,
                               GROUP, to, 1, from},
                     INPUTS_AT_ONCE, true);
    }
    free(patches);
    free(sums);
}
