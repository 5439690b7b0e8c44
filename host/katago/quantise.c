/* The floats meet only the four operations, each rounded on its own, so every machine makes the
 * same file. That also suits WebAssembly, which has no mathematical library. */
#include "host/katago/quantise.h"

#include "base/integer.h"
#include "base/memory.h"

#if defined(__clang__)
#pragma STDC FP_CONTRACT OFF
#endif

/* A sum stays in range if the inputs' Euclidean norm is within this many times their span, even
 * were they all in line with the weights. Real sums are far from it. */
enum { SAFE_INPUT_NORM = 8 };

uint8_t *qs_writer_take(layer_writer *writer, size_t size)
{
    size_t start = writer->size;
    tokens_require(&writer->in, size <= INT32_MAX - start, QS_ERROR_WEIGHTS_SIZE);
    if (writer->in.status != QS_OK || (writer->size += size) > writer->room)
        return NULL;
    zero_bytes(writer->out + start, size);
    return writer->out + start;
}

/* By Newton's method, which falls towards the root from above. */
static double square_root(double x)
{
    double root = 1;
    while (root * root < x)
        root *= 2;
    for (double next; x > 0 && (next = (root + x / root) / 2) < root;)
        root = next;
    return x > 0 ? root : 0;
}

static double larger(double a, double b)
{
    return a > b ? a : b;
}

static int32_t rounded(double x)
{
    return (int32_t)(x < 0 ? x - 0.5 : x + 0.5);
}

/* A number that fixed point cannot hold makes the file one that we cannot run. */
static void put_fixed(layer_writer *writer, uint8_t *array, int index, double x, int bits)
{
    x *= 1 << bits;
    bool fits = x > -INT32_MAX && x < INT32_MAX;
    tokens_require(&writer->in, fits, QS_ERROR_WEIGHTS_VERSION);
    put_little_endian(array + 4 * index, (uint32_t)(fits ? rounded(x) : 0), 4);
}

static void write_fields(layer_writer *writer, const layer *step, int flags)
{
    const int fields[LAYER_FIELDS] = {
        [AT_OPERATION] = (int)step->operation,
        [AT_ACTIVATION] = (int)step->activation,
        [AT_INPUT] = step->input,
        [AT_OUTPUT] = step->output,
        [AT_FLAGS] = flags | (step->accumulates ? ACCUMULATES : 0),
        [AT_INPUT_CHANNELS] = step->input_channels,
        [AT_OUTPUT_CHANNELS] = step->output_channels,
        [AT_SIDE] = step->side,
        [AT_WEIGHT_BITS] = step->weight_bits,
    };
    tokens_require(&writer->in,
                   max_int(step->input_channels, step->output_channels) <= MAX_CHANNELS &&
                       ++writer->layer_count <= (int)UINT16_MAX,
                   QS_ERROR_WEIGHTS_VERSION);
    uint8_t *bytes = qs_writer_take(writer, 2 * (size_t)LAYER_FIELDS);
    for (int i = 0; bytes && i < LAYER_FIELDS; i++)
        put_little_endian(bytes + 2 * i, (uint64_t)fields[i], 2);
}

static double next_or(layer_writer *writer, bool is_there, floats *array, float otherwise)
{
    if (is_there)
        qs_floats_read(array, &writer->in, &otherwise, 1);
    return otherwise;
}

/* The statistics are folded into the scales and the biases. */
static void write_norm(layer_writer *writer, float_norm norm)
{
    size_t size = 4 * (size_t)padded_channels(norm.channels);
    uint8_t *scales = qs_writer_take(writer, size), *biases = qs_writer_take(writer, size);
    for (int i = 0; scales && biases && i < norm.channels; i++) {
        double variance = next_or(writer, norm.has_statistics, &norm.variances, 1) + norm.epsilon;
        tokens_require(&writer->in, variance > 0, QS_ERROR_WEIGHTS_DAMAGED);
        double scale = next_or(writer, norm.has_scales, &norm.scales, 1) /
                       (variance > 0 ? square_root(variance) : 1);
        double shift = scale * next_or(writer, norm.has_statistics, &norm.means, 0);
        put_fixed(writer, scales, i, scale, SCALE_BITS);
        put_fixed(writer, biases, i, next_or(writer, norm.has_biases, &norm.biases, 0) - shift,
                  VALUE_BITS);
    }
}

void qs_write_layer(layer_writer *writer, layer step, const float_norm *norm)
{
    step.activation = norm->activation;
    writer->uses_mish |= step.activation == CURVED_RELU;
    write_fields(writer, &step,
                 (norm->channels ? HAS_SCALES | HAS_BIASES : 0) | (step.side ? HAS_STEPS : 0));
    write_norm(writer, *norm);
}

void qs_write_affine(layer_writer *writer, layer step, const float scales[CHANNEL_BLOCK],
                     const float biases[CHANNEL_BLOCK])
{
    step.input_channels = step.output_channels = CHANNEL_BLOCK;
    write_fields(writer, &step, HAS_SCALES | HAS_BIASES);
    uint8_t *bytes = qs_writer_take(writer, 2 * 4 * (size_t)CHANNEL_BLOCK);
    for (int i = 0; bytes && i < CHANNEL_BLOCK; i++) {
        put_fixed(writer, bytes, i, scales[i], SCALE_BITS);
        put_fixed(writer, bytes, CHANNEL_BLOCK + i, biases[i], VALUE_BITS);
    }
}

/* Gives each output the finest step that keeps its weights and its sums within their limits, and
 * lists the reciprocals. */
static void choose_steps(layer_writer *writer, const layer *step, float_filter filter,
                         uint8_t *steps, float *reciprocals)
{
    float row[MAX_CHANNELS], largest[MAX_CHANNELS] = {0}, squares[MAX_CHANNELS] = {0};
    for (int left = filter.side * filter.side * filter.inputs; left; left--) {
        qs_floats_read(&filter.weights, &writer->in, row, filter.outputs);
        for (int i = 0; i < filter.outputs; i++) {
            float square = row[i] * row[i];
            largest[i] = square > largest[i] ? square : largest[i];
            squares[i] += square;
        }
    }
    const double one = (double)(UINT64_C(1) << STEP_BITS);
    int limit = step->weight_bits == 8 ? INT8_MAX : weight_limit(filter.side);
    double norm_limit = (double)(UINT64_C(1) << (sum_bits(filter.side) - 1)) /
                        (SAFE_INPUT_NORM * input_span(filter.side));
    for (int i = 0; i < filter.outputs; i++) {
        /* A larger step would overflow the kernels' multipliers. */
        tokens_require(&writer->in, squares[i] < 1e4F, QS_ERROR_WEIGHTS_VERSION);
        if (writer->in.status != QS_OK)
            return;
        double least =
            larger(square_root(largest[i]) / limit, square_root(squares[i]) / norm_limit);
        uint32_t whole = (uint32_t)(least * one) + 1;
        put_little_endian(steps + 4 * (filter.first_output + i), whole, 4);
        reciprocals[i] = (float)(one / whole);
    }
}

static void write_weights(layer_writer *writer, const layer *step, float_filter filter,
                          const float *reciprocals, uint8_t *weights)
{
    const convolution shape = {.input_channels = step->input_channels,
                               .side = step->side,
                               .weight_bits = step->weight_bits};
    const int part = filter.inputs / filter.input_parts, bytes = step->weight_bits / 8;
    float row[MAX_CHANNELS];
    for (int tap = 0; tap < filter.side * filter.side; tap++) {
        for (int from = 0; from < filter.inputs; from++) {
            qs_floats_read(&filter.weights, &writer->in, row, filter.outputs);
            int input = from / part * padded_channels(part) + from % part;
            for (int first = 0; first < filter.outputs; first += CHANNEL_BLOCK) {
                uint8_t *to = weights +
                              word_offset(&shape, filter.first_output + first, tap, input) +
                              input * bytes % WORD_BYTES;
                for (int i = first; i < min_int(first + CHANNEL_BLOCK, filter.outputs); i++) {
                    /* Shifted to be positive, so that the cast rounds without a branch. */
                    int weight = (int)((double)(row[i] * reciprocals[i]) + 32768.5) - 32768;
                    to[bytes - 1] = (uint8_t)(weight >> 8);
                    to[0] = (uint8_t)weight;
                    to += WORD_BYTES;
                }
            }
        }
    }
}

void qs_write_convolution(layer_writer *writer, layer step, const float_norm *norm,
                          const float_filter *filter)
{
    step.input_channels =
        filter->input_parts * padded_channels(filter->inputs / filter->input_parts);
    step.output_channels = padded_channels(filter->first_output + filter->outputs);
    step.side = filter->side;
    /* The small layers at the ends of a network deserve all the bits. */
    bool is_large = min_int(filter->inputs, filter->outputs) >= CHANNEL_BLOCK;
    step.weight_bits = is_large ? writer->weight_bits : 16;
    qs_write_layer(writer, step, norm);

    size_t outputs = (size_t)step.output_channels, taps = (size_t)step.side * (size_t)step.side;
    uint8_t *steps = qs_writer_take(writer, 4 * outputs);
    uint8_t *weights = qs_writer_take(writer, taps * (size_t)step.input_channels * outputs *
                                                  (size_t)(step.weight_bits / 8));
    float reciprocals[MAX_CHANNELS];
    if (weights)
        choose_steps(writer, &step, *filter, steps, reciprocals);
    if (weights && writer->in.status == QS_OK)
        write_weights(writer, &step, *filter, reciprocals, weights);
}

/* By its series, and squaring. */
static double exponential(double x)
{
    enum { HALVINGS = 10, TERMS = 8 };
    double sum = 1;
    for (int term = TERMS; term; term--)
        sum = 1 + sum * (x / (1 << HALVINGS)) / term;
    for (int i = 0; i < HALVINGS; i++)
        sum *= sum;
    return sum;
}

void qs_write_mish(layer_writer *writer)
{
    uint8_t *table = qs_writer_take(writer, 2 * (size_t)CURVE_ENTRIES);
    for (int i = 0; table && i < CURVE_ENTRIES; i++) {
        double x = (i + 0.5 - CURVE_ENTRIES / 2.0) / (1 << (VALUE_BITS - CURVE_SHIFT));
        double power = exponential(x), rise = power * (power + 2);
        double mish = x * rise / (rise + 2); /* x tanh(ln(1 + e^x)) */
        put_little_endian(table + 2 * i,
                          (uint16_t)rounded((mish - larger(x, 0)) * (1 << VALUE_BITS)), 2);
    }
}
