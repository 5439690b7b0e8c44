/* Every kernel that the processor can run against its scalar twin, on any bits at all. It needs
 * only core/kernels/, so that scripts/check-neon can build it for another processor. */
#include <stdio.h>
#include <string.h>

#include "base/random.h"
#include "kernels/kernels.h"

enum { ROUNDS = 2000, ROWS = 8, MAX_CHANGES = 40, INFLUENCE_STRIDE = 16, INFLUENCE_COUNT = 64 };
enum { LINES = 60, LAYER_ROUNDS = 150, LONGEST_SIDE = 10, PIXELS = LONGEST_SIDE * LONGEST_SIDE };
enum { WIDEST = 2 * CHANNEL_BLOCK, SCRATCH_BYTES = 128 << 10 };

static uint64_t random_state;

static int below(int limit)
{
    return random_below(&random_state, limit);
}

static void scatter(void *numbers, size_t size, int most)
{
    for (size_t i = 0; i < size / 2; i++)
        ((int16_t *)numbers)[i] = (int16_t)(below(2 * most + 1) - most);
}

static int any_spread(void)
{
    return (1 << below(16)) - 1;
}

typedef struct results {
    nnue_point slots[ROWS + MAX_CHANGES];
    nnue_line lines[2 * LINES];
    _Alignas(64) int32_t activated[PIXELS * WIDEST], convolved[PIXELS * WIDEST];
    _Alignas(64) int16_t quantised[PIXELS * WIDEST];
    value_range range;
    int32_t dots[ROWS];
    int16_t gains[CHANNELS];
    uint16_t pooled[LINE_CHANNELS];
    int16_t neurons[NEURONS], points[MAX_POINTS], influence[INFLUENCE_COUNT];
    int flags, flagged, greatest;
} results;

static void run_nnue(const nnue_kernels *tested, results *out)
{
    nnue_row rows[ROWS];
    scatter(rows, sizeof rows, any_spread());
    scatter(out->slots, ROWS * sizeof *out->slots, any_spread());
    scatter(out->lines, LINES * sizeof *out->lines, any_spread());
    point_links links[ROWS + MAX_CHANGES];
    for (int i = 0; i < ROWS * LINES_PER_POINT; i++) {
        links[i % ROWS].rows[i / ROWS] = (uint16_t)below(ROWS);
        links[i % ROWS].lines[i / ROWS] = (uint8_t)below(LINES);
    }
    feature_change changes[MAX_CHANGES];
    for (int i = 0; i < MAX_CHANGES; i++) {
        changes[i] = (feature_change){(uint16_t)below(ROWS), (uint16_t)below(LINES_PER_POINT)};
        links[ROWS + i] = links[changes[i].old_slot];
        links[ROWS + i].rows[changes[i].direction] = (uint16_t)below(ROWS);
    }
    nnue_view view = {rows, out->slots, links, out->lines + LINES};
    nnue_move move = {0, ROWS, below(MAX_CHANGES + 1), changes, LINES, out->lines};
    tested->update(view, move, out->gains);
    for (int i = 0; i < LINES; i++)
        view.lines[i].at[1] = INT16_MAX; /* so that one sum saturates */
    tested->pool_lines(view.lines, below(LINES + 1), out->pooled);

    nnue_point weights;
    scatter(&weights, sizeof weights, NEURON_CEILING);
    tested->policy(view, (uint16_t[ROWS]){3, 1, 4, 1, 5}, ROWS, &weights, out->dots);

    weight_pairs pairs[ALL_CHANNELS / 2];
    scatter(pairs, sizeof pairs, any_spread());
    int inputs = 8 + 8 * below(ALL_CHANNELS / 8), floor = -below(2) * NEURON_CEILING;
    tested->dense((dense_weights){pairs, rows->terms.at, inputs, floor}, weights.at, out->neurons);
}

static void scatter_words(int32_t *numbers, int count)
{
    int shift = below(16);
    for (int i = 0; i < count; i++)
        numbers[i] = (int32_t)random_next(&random_state) >> shift;
}

static void run_activation(const layer_kernels *tested, results *out)
{
    static int32_t inputs[PIXELS * WIDEST], scales[WIDEST], biases[WIDEST];
    static int16_t curve[CURVE_ENTRIES];
    int rows = 1 + below(5), width = CHANNEL_BLOCK * (1 + below(2));
    scatter_words(inputs, rows * width);
    scatter_words(scales, width);
    scatter_words(biases, width);
    scatter(curve, sizeof curve, INT16_MAX);
    activation job = {inputs, rows, width, .curve = (uint8_t *)curve, .outputs = out->activated};
    job.scales = below(2) ? (uint8_t *)scales : NULL;
    job.biases = below(2) ? (uint8_t *)biases : NULL;
    job.function = (activation_function)below(ACTIVATION_FUNCTIONS);
    out->range = tested->activate(&job);
    int low = -below(4096), multiplier = 1 + below(1 << below(29));
    tested->quantise(
        &(quantisation){inputs, rows * width, multiplier, {low, low + 4095}, out->quantised});
}

/* Half the rounds have only the extremes, where Winograd's transforms are nearest to overflowing.
 */
static int16_t between(int low, int high, bool is_extreme)
{
    return (int16_t)(!is_extreme ? low + below(high - low + 1) : below(2) ? low : high);
}

static void run_convolution(const layer_kernels *tested, results *out)
{
    static _Alignas(64) int16_t inputs[PIXELS * WIDEST];
    static _Alignas(64) uint8_t scratch[SCRATCH_BLOCKS][SCRATCH_BYTES];
    static int16_t weights[MAX_FILTER_SIDE * MAX_FILTER_SIDE * WIDEST * WIDEST];
    static int32_t multipliers[WIDEST];
    convolution job = {inputs, .weights = (uint8_t *)weights, multipliers,
                       .outputs = out->convolved};
    job.side = (int[]){1, 3, 3, 5}[below(4)];
    job.width = 1 + below(job.side == 5 ? 6 : LONGEST_SIDE);
    job.height = 1 + below(job.side == 5 ? 6 : LONGEST_SIDE);
    job.input_channels = CHANNEL_BLOCK * (1 + below(2));
    job.output_channels = CHANNEL_BLOCK * (1 + below(2));
    job.weight_bits = 8 << below(2);
    job.accumulates = below(2);
    for (int block = 0; block < SCRATCH_BLOCKS; block++) /* a sanitizer sees the last one overrun */
        job.scratch[block] =
            scratch[block] + SCRATCH_BYTES -
            scratch_bytes(block, job.width, job.height, job.input_channels, job.side);

    bool is_extreme = below(2);
    job.has_byte_inputs = below(3) == 0;
    int span = job.has_byte_inputs ? CLIPPED_CEILING : input_span(job.side);
    int low = job.has_byte_inputs ? 0 : -between(0, span, is_extreme);
    int limit = job.weight_bits == 8 ? INT16_MAX : weight_limit(job.side);
    for (int i = 0; i < job.width * job.height * job.input_channels; i++)
        inputs[i] = (int16_t)(job.side == 5 && below(3) ? 0 : between(low, low + span, is_extreme));
    for (int i = job.side * job.side * job.input_channels * job.output_channels; i--;)
        weights[i] = between(-limit, limit, is_extreme);
    scatter_words(multipliers, WIDEST);
    scatter_words(out->convolved, COUNT_OF(out->convolved));
    tested->convolve(&job);
}

static void run_boards(const kernels *tested, results *out)
{
    flag_plane plane = {0};
    int width = 1 + below(25), height = 1 + below(25);
    for (int i = below(40); i > 0; i--) {
        int x = below(width), y = below(height);
        plane.at[QS_POINT(x, y)] |= (uint16_t)(1 << below(16));
    }
    out->flags = (int)tested->any_flags(&plane, width, height);
    out->flagged = tested->find_flags(&plane, width, height, (unsigned)below(65536), out->points);

    int32_t values[40 + KERNEL_SLACK];
    for (int i = 0; i < COUNT_OF(values); i++)
        values[i] = (below(2000) - 1500) * 64 + i;
    out->greatest = tested->argmax(values, 1 + below(40));

    int16_t from[INFLUENCE_COUNT + 2 * INFLUENCE_STRIDE], degrees[INFLUENCE_COUNT];
    scatter(from, sizeof from, 6);
    for (int i = 0; i < INFLUENCE_COUNT; i++)
        degrees[i] = (int16_t)(from[INFLUENCE_STRIDE + i] ? 4 : 4 * below(2));
    tested->influence_pass((influence_rule)below(3), from + INFLUENCE_STRIDE, degrees,
                           INFLUENCE_STRIDE, INFLUENCE_COUNT, out->influence);
}

static void run_round(const kernels *tested, int round, results *out)
{
    random_state = (uint64_t)round;
    run_nnue(tested->nnue, out);
    run_boards(tested, out);
    if (round < LAYER_ROUNDS) {
        run_activation(tested->layers, out);
        run_convolution(tested->layers, out);
    }
}

int main(void)
{
    const kernels *twins[MAX_KERNEL_SETS];
    int count = qs_kernels_available(twins);
    for (int round = 0; round < ROUNDS; round++) {
        static results found[MAX_KERNEL_SETS];
        for (int i = 0; i < count; i++) {
            run_round(twins[i], round, &found[i]);
            if (memcmp((char *)&found[0], (char *)&found[i], sizeof *found) != 0) {
                printf("the %s kernels differ in round %d\n", twins[i]->name, round);
                return 1;
            }
        }
    }
    for (int i = 0; i < count; i++)
        printf("%s%s", twins[i]->name, i < count - 1 ? " = " : "\n");
    return 0;
}
