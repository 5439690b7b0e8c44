/* A network's layers for vectors of any width. The file of each instruction set includes this after
 * it has defined:
 *
 *   KERNEL                 the attributes of a function
 *   ints, words, shorts    vectors of int32_t, uint32_t and int16_t
 *   least, greatest        lane by lane
 *   scaled                 scaled_by, lane by lane
 *   narrowed               two vectors of ints as one of shorts, in order
 *   widened                the first or last two bytes of each word, as shorts
 *   dots, dots_total       running sums of each word's two products, and their value
 *
 * It then passes its instruction for adding to dots to multiply_with, and that to convolve_with.
 *
 * 3x3 convolutions use Winograd's F(4x4, 3x3) (Lavin and Gray, "Fast Algorithms for Convolutional
 * Neural Networks", 2016), which takes a quarter of the multiplies. Its fractions are put off to
 * the end, so it is exact in integers. Filters are transformed anew each time, as that costs less
 * than fetching transformed ones, which are four times the size. */

#define INLINE_KERNEL KERNEL inline __attribute__((always_inline))

enum {
    LANES = sizeof(ints) / sizeof(int32_t),
    SLICE = 2 * LANES, /* the outputs that are worked on together, or the inputs in a vector */
};

/* Two vectors of sums for each row must leave enough registers for the rest. A browser's compiler
 * keeps more of them to itself. */
enum { ROWS_AT_ONCE = QS_SIMD128 ? 4 : 5 };

/* From a pair of inputs to a slice of outputs. */
typedef struct slice_weights {
    shorts half[2];
} slice_weights;

typedef struct slice_sums {
    words half[2];
} slice_sums;

/* Not by copy_bytes, which a sanitized build would check, and so not inline. */
INLINE_KERNEL ints load_ints(const void *from)
{
    ints values;
    __builtin_memcpy(&values, from, sizeof values);
    return values;
}

INLINE_KERNEL ints repeated(int32_t value)
{
    return (ints){0} + value;
}

INLINE_KERNEL shorts repeated_pair(const int16_t *pair)
{
    int32_t word;
    __builtin_memcpy(&word, pair, sizeof word);
    return (shorts)repeated(word);
}

INLINE_KERNEL ints wrapping_sums(ints a, ints b)
{
    return (ints)((words)a + (words)b);
}

INLINE_KERNEL ints clamped(ints values, int32_t low, int32_t high)
{
    return least(greatest(values, repeated(low)), repeated(high));
}

INLINE_KERNEL ints normalised(const activation *job, int row, int channel)
{
    ints values = load_ints(job->inputs + row * job->channels + channel);
    if (job->scales)
        values = scaled(values, load_ints(job->scales + 4 * channel));
    return job->biases ? wrapping_sums(values, load_ints(job->biases + 4 * channel)) : values;
}

INLINE_KERNEL ints applied(activation_function function, ints values)
{
    if (function == CLIPPED_RELU) {
        ints sums = (ints)((words)values << 16) >> 16;
        return clamped((sums + (1 << (CLIPPED_SHIFT - 1))) >> CLIPPED_SHIFT, 0, CLIPPED_CEILING);
    }
    return function == IDENTITY ? values : greatest(values, repeated(0));
}

/* No instruction set gathers faster than this plain loop. */
INLINE_KERNEL void look_up(const uint8_t *curve, int32_t *entries, int count)
{
    UNROLLED
    for (int i = 0; i < count; i++) {
        int16_t correction;
        __builtin_memcpy(&correction, curve + (ptrdiff_t)2 * entries[i], sizeof correction);
        entries[i] = correction;
    }
}

INLINE_KERNEL value_range activate_by(activation job, activation_function function)
{
    ints low = {0}, high = {0}, corrections[MAX_CHANNELS / LANES];
    int vectors = job.channels / LANES;
    for (int row = 0; row < job.rows; row++) {
        ints *outputs = (ints *)job.outputs + row * vectors;
        if (function == CURVED_RELU) {
            for (int i = 0; i < vectors; i++) {
                outputs[i] = normalised(&job, row, i * LANES);
                corrections[i] =
                    clamped(outputs[i] >> CURVE_SHIFT, -CURVE_ENTRIES / 2, CURVE_ENTRIES / 2 - 1);
            }
            look_up(job.curve + CURVE_ENTRIES, (int32_t *)corrections, job.channels);
        }
        for (int i = 0; i < vectors; i++) {
            outputs[i] = function == CURVED_RELU
                             ? wrapping_sums(applied(RELU, outputs[i]), corrections[i])
                             : applied(function, normalised(&job, row, i * LANES));
            low = least(low, outputs[i]);
            high = greatest(high, outputs[i]);
        }
    }
    value_range range = {0, 0};
    for (int i = 0; i < LANES; i++)
        range = (value_range){min_int(range.low, low[i]), max_int(range.high, high[i])};
    return range;
}

KERNEL value_range activate(const activation *job)
{
    switch (job->function) {
    case RELU: return activate_by(*job, RELU);
    case CURVED_RELU: return activate_by(*job, CURVED_RELU);
    case CLIPPED_RELU: return activate_by(*job, CLIPPED_RELU);
    default: return activate_by(*job, IDENTITY);
    }
}

KERNEL void quantise(const quantisation *given)
{
    const quantisation job = *given;
    for (int i = 0; i < job.count; i += SLICE) {
        ints halves[2];
        UNROLLED
        for (int half = 0; half < 2; half++) {
            ints doubled =
                scaled(load_ints(job.inputs + i + half * LANES), repeated(2 * job.multiplier));
            halves[half] =
                clamped(wrapping_sums(doubled, repeated(1)) >> 1, job.limits.low, job.limits.high);
        }
        *(shorts *)(job.outputs + i) = narrowed(halves[0], halves[1]);
    }
}

/* ---- The matrix product, where most of the time goes ---- */

typedef struct product {
    const int16_t *rows;
    int count, channels;
    const slice_weights *weights; /* by pair of channels */
    slice_sums *sums;
    int stride; /* between the sums of two rows */
} product;

typedef dots dot_adder(dots sums, shorts weights, shorts pairs);
typedef void multiplier(const product *job);

/* The loops over the rows have a fixed length, as clang unrolls them before it knows `count`, and
 * would otherwise keep the sums in memory. */
INLINE_KERNEL void multiply_rows(dot_adder *add, const product *job, int first, int count)
{
    const ptrdiff_t channels = job->channels;
    const int16_t *inputs = job->rows + first * channels, *end = inputs + channels;
    dots sums[ROWS_AT_ONCE][2] = {0};
    for (const slice_weights *next = job->weights; inputs < end; inputs += 2, next++) {
        slice_weights weights = *next;
        UNROLLED
        for (int row = 0; row < ROWS_AT_ONCE; row++) {
            if (row >= count)
                continue;
            shorts pair = repeated_pair(inputs + row * channels);
            sums[row][0] = add(sums[row][0], weights.half[0], pair);
            sums[row][1] = add(sums[row][1], weights.half[1], pair);
        }
    }
    UNROLLED
    for (int row = 0; row < ROWS_AT_ONCE; row++)
        if (row < count)
            job->sums[(first + row) * job->stride] =
                (slice_sums){{dots_total(sums[row][0]), dots_total(sums[row][1])}};
}

INLINE_KERNEL void multiply_with(dot_adder *add, product job)
{
    int row = 0;
    for (; row + ROWS_AT_ONCE <= job.count; row += ROWS_AT_ONCE)
        multiply_rows(add, &job, row, ROWS_AT_ONCE);
    for (; row + 2 <= job.count; row += 2)
        multiply_rows(add, &job, row, 2);
    if (row < job.count)
        multiply_rows(add, &job, row, 1);
}

/* ---- Weights in, and outputs out ---- */

/* Half a slice's weights for a pair of inputs. `words` are those of input 0. */
INLINE_KERNEL shorts load_weights(const uint8_t *first_words, int weight_bits, int pair, int half)
{
    int word = weight_bits == 8 ? pair / 2 : pair;
    ints loaded = load_ints(first_words + (word * CHANNEL_BLOCK + half * LANES) * WORD_BYTES);
    return weight_bits == 8 ? widened(loaded, pair % 2) : (shorts)loaded;
}

/* By tap and pair of inputs. */
KERNEL void load_filters(const convolution *job, int first, slice_weights *filters)
{
    const int pairs = job->input_channels / 2, bits = job->weight_bits;
    for (int tap = 0; tap < job->side * job->side; tap++) {
        const uint8_t *from = job->weights + word_offset(job, first, tap, 0);
        for (int pair = 0; pair < pairs; pair++)
            *filters++ = (slice_weights){
                {load_weights(from, bits, pair, 0), load_weights(from, bits, pair, 1)}};
    }
}

INLINE_KERNEL void store_outputs(const convolution *job, int pixel, int first, ints sums)
{
    ints *outputs = (ints *)(job->outputs + pixel * job->output_channels + first);
    ints values = scaled(sums, load_ints(job->multipliers + first));
    *outputs = job->accumulates ? wrapping_sums(*outputs, values) : values;
}

/* ---- Direct convolution ---- */

/* Adds what a pair of inputs gives to the pixels around it. */
INLINE_KERNEL void scatter(const convolution *job, int x, int y, int pair, shorts inputs)
{
    const int reach = job->side / 2, pairs = job->input_channels / 2;
    const slice_weights *filters = job->scratch[FOR_FILTERS];
    slice_sums *all_sums = job->scratch[FOR_SUMS];
    int left = max_int(x - reach, 0), right = min_int(x + reach, job->width - 1);
    for (int to_y = max_int(y - reach, 0); to_y <= min_int(y + reach, job->height - 1); to_y++) {
        for (int to_x = left; to_x <= right; to_x++) {
            int tap = (y - to_y + reach) * job->side + x - to_x + reach;
            UNROLLED
            for (int half = 0; half < 2; half++)
                all_sums[to_y * job->width + to_x].half[half] +=
                    dots_total(add_dots((dots){0}, filters[tap * pairs + pair].half[half], inputs));
        }
    }
}

/* Wide filters come first in a network, where nearly all the inputs are zero. */
KERNEL void multiply_sparse(const convolution *given)
{
    const convolution job = *given;
    zero_bytes(job.scratch[FOR_SUMS], (size_t)(job.width * job.height) * sizeof(slice_sums));
    const int16_t *inputs = job.inputs;
    for (int y = 0; y < job.height; y++)
        for (int x = 0; x < job.width; x++)
            for (int pair = 0; pair < job.input_channels / 2; pair++, inputs += 2)
                if (inputs[0] | inputs[1])
                    scatter(&job, x, y, pair, repeated_pair(inputs));
}

KERNEL void convolve_directly(multiplier *multiply, const convolution *given)
{
    const convolution job = *given;
    slice_weights *filters = job.scratch[FOR_FILTERS];
    slice_sums *sums = job.scratch[FOR_SUMS];
    int pixels = job.width * job.height;
    for (int first = 0; first < job.output_channels; first += SLICE) {
        load_filters(given, first, filters);
        if (job.side == 1)
            multiply(&(product){job.inputs, pixels, job.input_channels, filters, sums, 1});
        else
            multiply_sparse(given);
        for (int pixel = 0; pixel < pixels; pixel++) {
            store_outputs(&job, pixel, first, (ints)sums[pixel].half[0]);
            store_outputs(&job, pixel, first + LANES, (ints)sums[pixel].half[1]);
        }
    }
}

/* ---- Winograd's convolution, at the points 0, 1, -1, 2, -2 and infinity ----
 *
 * Each transform is applied down the columns and then along the rows. Those of the filters and the
 * outputs together multiply by 24 each way. */

/* Only a tile's last row or column needs the point at infinity, so a tile that the board's edge
 * cuts short can do without it. In this order, the tiles that need a point lie together. */
enum { CUT_AT_RIGHT, WHOLE, CUT_BELOW, CUT_BOTH_WAYS, TILE_KINDS };
enum { INFINITE_POINT = PATCH_SIDE - 1, MOST_ALONG = (QS_MAX_SIZE + TILE_SIDE - 1) / TILE_SIDE };

typedef struct tiling {
    int starts[TILE_KINDS + 1];
    uint8_t x[MOST_ALONG * MOST_ALONG], y[MOST_ALONG * MOST_ALONG];
} tiling;

static void list_tiles(int width, int height, tiling *tiles)
{
    static const int kinds[2][2] = {{WHOLE, CUT_AT_RIGHT}, {CUT_BELOW, CUT_BOTH_WAYS}};
    int count = tiles->starts[0] = 0;
    for (int kind = 0; kind < TILE_KINDS; tiles->starts[++kind] = count) {
        for (int y = 0; y < height; y += TILE_SIDE) {
            for (int x = 0; x < width; x += TILE_SIDE) {
                if (kinds[y + TILE_SIDE > height][x + TILE_SIDE > width] == kind) {
                    tiles->x[count] = (uint8_t)x;
                    tiles->y[count++] = (uint8_t)y;
                }
            }
        }
    }
}

INLINE_KERNEL void transform_inputs(const shorts d[PATCH_SIDE], shorts *to, size_t stride)
{
    shorts even_1 = d[4] - d[2] * 4, odd_1 = d[3] - d[1] * 4;
    shorts even_2 = d[4] - d[2], odd_2 = d[3] - d[1];
    to[0 * stride] = (d[0] - d[2]) * 4 + even_2;
    to[1 * stride] = even_1 + odd_1;
    to[2 * stride] = even_1 - odd_1;
    to[3 * stride] = even_2 + odd_2 * 2;
    to[4 * stride] = even_2 - odd_2 * 2;
    to[5 * stride] = d[5] - d[3] - odd_2 * 4;
}

INLINE_KERNEL void transform_weights(shorts a, shorts b, shorts c, shorts *to, size_t stride)
{
    shorts even_1 = a + c, even_2 = a + c * 4;
    to[0 * stride] = a * 3;
    to[1 * stride] = even_1 + b;
    to[2 * stride] = even_1 - b;
    to[3 * stride] = even_2 + b * 2;
    to[4 * stride] = even_2 - b * 2;
    to[5 * stride] = c * 3;
}

INLINE_KERNEL void transform_sums(const words *m, size_t stride, words to[TILE_SIDE])
{
    words even_1 = (m[stride] + m[2 * stride]) * 4, odd_1 = (m[stride] - m[2 * stride]) * 4;
    words even_2 = m[3 * stride] + m[4 * stride], odd_2 = m[3 * stride] - m[4 * stride];
    to[0] = m[0] * 2 + even_2 - even_1;
    to[1] = odd_2 * 2 - odd_1;
    to[2] = even_2 * 4 - even_1;
    to[3] = (odd_2 + m[5 * stride]) * 8 - odd_1;
}

/* Divides by 24 * 24 = 9 * 64. No remainder is possible, so the 9 is a multiply by its inverse. */
INLINE_KERNEL ints without_gain(words sums)
{
    const uint32_t inverse_of_9 = 0x38e38e39;
    return (ints)(sums * inverse_of_9) >> 6;
}

/* The patch of the tile that starts at x and y, to `to` and every `stride` vectors after it. */
KERNEL void transform_patch(const convolution *job, int x, int y, shorts *to, size_t stride)
{
    static const shorts beyond_edge[MAX_CHANNELS / SLICE];
    const int vectors = job->input_channels / SLICE;
    const shorts *pixels[PATCH_SIDE][PATCH_SIDE];
    for (int column = 0; column < PATCH_SIDE; column++) {
        for (int row = 0; row < PATCH_SIDE; row++) {
            int from_x = x + column - 1, from_y = y + row - 1;
            bool is_inside =
                (unsigned)from_x < (unsigned)job->width && (unsigned)from_y < (unsigned)job->height;
            pixels[column][row] =
                is_inside ? (const shorts *)job->inputs + (from_y * job->width + from_x) * vectors
                          : beyond_edge;
        }
    }
    for (int i = 0; i < vectors; i++) {
        shorts halfway[PATCH_SIDE][PATCH_SIDE];
        UNROLLED
        for (int column = 0; column < PATCH_SIDE; column++) {
            const shorts *const *at = pixels[column];
            transform_inputs((shorts[]){at[0][i], at[1][i], at[2][i], at[3][i], at[4][i], at[5][i]},
                             &halfway[0][column], PATCH_SIDE);
        }
        UNROLLED
        for (size_t row = 0; row < PATCH_SIDE; row++)
            transform_inputs(halfway[row], to + row * PATCH_SIDE * stride + i, stride);
    }
}

/* To `halfway`, by transformed row, column, pair of inputs and half of the slice. */
INLINE_KERNEL void transform_filter_columns(const convolution *job, int first, int bits,
                                            shorts *halfway)
{
    const int pairs = job->input_channels / 2;
    const size_t row_bytes = word_offset(job, 0, 3, 0);
    for (int column = 0; column < 3; column++) {
        const uint8_t *top = job->weights + word_offset(job, first, column, 0);
        for (int pair = 0; pair < pairs; pair += 2) {
            UNROLLED
            for (int i = 0; i < 4; i++)
                transform_weights(load_weights(top, bits, pair + i / 2, i % 2),
                                  load_weights(top + row_bytes, bits, pair + i / 2, i % 2),
                                  load_weights(top + 2 * row_bytes, bits, pair + i / 2, i % 2),
                                  halfway++, (size_t)pairs * 3 * 2);
        }
    }
}

/* Each point of the transformed patches times that of a slice's transformed filters. */
KERNEL void multiply_patches(multiplier *multiply, const convolution *job, int first,
                             const tiling *tiles)
{
    const int channels = job->input_channels;
    const int16_t *patches = job->scratch[FOR_PATCHES];
    shorts *halfway = job->scratch[FOR_FILTERS], *filter_row = job->scratch[FOR_FILTER_ROW];
    slice_sums *sums = job->scratch[FOR_SUMS];
    if (job->weight_bits == 8)
        transform_filter_columns(job, first, 8, halfway);
    else
        transform_filter_columns(job, first, 16, halfway);
    for (int row = 0; row < PATCH_SIDE; row++, halfway += 3 * channels) {
        for (int i = 0; i < channels; i++)
            transform_weights(halfway[i], halfway[channels + i], halfway[2 * channels + i],
                              filter_row + i, (size_t)channels);
        for (int column = 0; column < PATCH_SIDE; column++, sums++) {
            int start = column == INFINITE_POINT ? tiles->starts[WHOLE] : 0;
            int end = tiles->starts[row == INFINITE_POINT      ? CUT_BELOW
                                    : column == INFINITE_POINT ? CUT_BOTH_WAYS
                                                               : TILE_KINDS];
            multiply(&(product){patches + start * channels, end - start, channels,
                                (slice_weights *)(filter_row + column * channels),
                                sums + start * PATCH_AREA, PATCH_AREA});
            patches += patch_stride(tiles->starts[TILE_KINDS], channels);
        }
    }
}

/* Half a slice of the outputs of the tile that starts at x and y. */
INLINE_KERNEL void finish_tile(const convolution *job, int x, int y, int first, const words *sums)
{
    words halfway[PATCH_SIDE][TILE_SIDE], row_sums[TILE_SIDE];
    UNROLLED
    for (int column = 0; column < PATCH_SIDE; column++)
        transform_sums(sums + 2 * column, 2 * PATCH_SIDE, halfway[column]);
    for (int row = 0; row < min_int(TILE_SIDE, job->height - y); row++) {
        transform_sums(&halfway[0][row], TILE_SIDE, row_sums);
        UNROLLED
        for (int column = 0; column < TILE_SIDE; column++)
            if (x + column < job->width)
                store_outputs(job, (y + row) * job->width + x + column, first,
                              without_gain(row_sums[column]));
    }
}

KERNEL void finish_tiles(const convolution *given, int first, const tiling *tiles)
{
    const convolution job = *given;
    const slice_sums *sums = job.scratch[FOR_SUMS];
    for (int i = 0; i < tiles->starts[TILE_KINDS]; i++, sums += PATCH_AREA)
        for (int half = 0; half < 2; half++)
            finish_tile(&job, tiles->x[i], tiles->y[i], first + half * LANES, &sums->half[half]);
}

KERNEL void convolve_with(multiplier *multiply, const convolution *job)
{
    if (job->side != 3) {
        convolve_directly(multiply, job);
        return;
    }
    tiling tiles;
    list_tiles(job->width, job->height, &tiles);
    const int count = tiles.starts[TILE_KINDS], vectors = job->input_channels / SLICE;
    for (int i = 0; i < count; i++)
        transform_patch(job, tiles.x[i], tiles.y[i],
                        (shorts *)job->scratch[FOR_PATCHES] + i * vectors,
                        patch_stride(count, job->input_channels) / SLICE);
    for (int first = 0; first < job->output_channels; first += SLICE) {
        multiply_patches(multiply, job, first, &tiles);
        finish_tiles(job, first, &tiles);
    }
}
