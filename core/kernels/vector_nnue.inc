/* The NNUE's kernels for vectors of any width. The file of each instruction set includes this after
 * vector_layers.inc, having also defined:
 *
 *   least_shorts, greatest_shorts  lane by lane
 *   saturated_sums                 lane by lane, as unsigned numbers
 *   rounded_products               each product over 2^15, rounded to the nearest
 *   words_total                    the sum of all lanes
 *
 * It then passes its instruction for adding to dots to run_policy and run_dense. */

enum {
    CHANNEL_VECTORS = CHANNELS / SLICE,
    LINE_VECTORS = LINE_CHANNELS / SLICE,
    NEURON_VECTORS = NEURONS / LANES,
    /* A dense layer keeps eight sums going, so that no multiply-add waits for the last. */
    PAIRS_AT_ONCE = 8 / NEURON_VECTORS,
};

typedef uint16_t wrapping_shorts __attribute__((vector_size(sizeof(shorts))));
typedef int16_t half_shorts __attribute__((vector_size(sizeof(shorts) / 2)));
typedef dots dot_adder(dots sums, shorts weights, shorts pairs);

INLINE_KERNEL shorts vector_at(const int16_t *values, int index)
{
    return (shorts)load_ints(values + index * SLICE);
}

INLINE_KERNEL void set_vector(int16_t *values, int index, shorts vector)
{
    __builtin_memcpy(values + index * SLICE, &vector, sizeof vector);
}

INLINE_KERNEL shorts plus(shorts a, shorts b)
{
    return (shorts)((wrapping_shorts)a + (wrapping_shorts)b);
}

INLINE_KERNEL shorts minus(shorts a, shorts b)
{
    return (shorts)((wrapping_shorts)a - (wrapping_shorts)b);
}

INLINE_KERNEL shorts clamped_shorts(shorts values, int16_t floor, int16_t ceiling)
{
    return least_shorts(greatest_shorts(values, (shorts){0} + floor), (shorts){0} + ceiling);
}

INLINE_KERNEL shorts clipped_relu(shorts values)
{
    return clamped_shorts(values, 0, CHANNEL_CEILING);
}

INLINE_KERNEL shorts excess(shorts values, shorts thresholds)
{
    return minus(greatest_shorts(values, thresholds), thresholds);
}

INLINE_KERNEL void add_to_line(nnue_line *line, int index, shorts gain)
{
    set_vector(line->at, index, plus(vector_at(line->at, index), gain));
}

INLINE_KERNEL void vacate(nnue_view view, int slot, shorts *gains)
{
    const int16_t *point = view.points[slot].at;
    const point_links *links = &view.links[slot];
    UNROLLED
    for (int i = 0; i < CHANNEL_VECTORS; i++)
        gains[i] = -clipped_relu(vector_at(point, i));
    for (int d = 0; d < LINES_PER_POINT; d++) {
        UNROLLED
        for (int i = 0; i < LINE_VECTORS; i++) {
            shorts thresholds = vector_at(view.rows[links->rows[d]].thresholds.at, i);
            shorts sent = excess(vector_at(point + CHANNELS, i), thresholds);
            add_to_line(&view.lines[links->lines[d]], i, minus((shorts){0}, sent));
        }
    }
}

INLINE_KERNEL void change_feature(nnue_view view, feature_change change, int slot, shorts *gains)
{
    const point_links *links = &view.links[slot];
    const nnue_row *old_row = &view.rows[view.links[change.old_slot].rows[change.direction]];
    const nnue_row *new_row = &view.rows[links->rows[change.direction]];
    shorts before[LINE_VECTORS], after[LINE_VECTORS];
    UNROLLED
    for (int i = 0; i < CHANNEL_VECTORS + LINE_VECTORS; i++) {
        shorts was = vector_at(view.points[change.old_slot].at, i);
        shorts is =
            minus(plus(was, vector_at(new_row->terms.at, i)), vector_at(old_row->terms.at, i));
        set_vector(view.points[slot].at, i, is);
        if (i < CHANNEL_VECTORS) {
            gains[i] = plus(gains[i], minus(clipped_relu(is), clipped_relu(was)));
        } else {
            before[i - CHANNEL_VECTORS] = was;
            after[i - CHANNEL_VECTORS] = is;
        }
    }
    /* The changed line comes first. On the others the thresholds are the same, and cancel. */
    UNROLLED
    for (int turn = 0; turn < LINES_PER_POINT; turn++) {
        int d = change.direction ^ turn;
        const nnue_row *row = &view.rows[links->rows[d]];
        nnue_line *line = &view.lines[links->lines[d]];
        UNROLLED
        for (int i = 0; i < LINE_VECTORS; i++) {
            shorts thresholds = vector_at(row->thresholds.at, i);
            shorts old_thresholds = turn ? thresholds : vector_at(old_row->thresholds.at, i);
            add_to_line(line, i,
                        minus(excess(after[i], thresholds), excess(before[i], old_thresholds)));
        }
    }
}

KERNEL void nnue_update(nnue_view view, nnue_move move, int16_t gains[CHANNELS])
{
    for (int line = 0; line < move.line_count; line++) {
        UNROLLED
        for (int i = 0; i < LINE_VECTORS; i++)
            set_vector(view.lines[line].at, i, vector_at(move.lines_before[line].at, i));
    }
    shorts sums[CHANNEL_VECTORS];
    vacate(view, move.vacated, sums);
    for (int i = 0; i < move.count; i++)
        change_feature(view, move.changes[i], move.first_new_slot + i, sums);
    UNROLLED
    for (int i = 0; i < CHANNEL_VECTORS; i++)
        set_vector(gains, i, sums[i]);
}

KERNEL void pool_lines(const nnue_line *lines, int count, uint16_t sums[LINE_CHANNELS])
{
    shorts totals[LINE_VECTORS] = {{0}};
    for (const nnue_line *line = lines; line < lines + count; line++) {
        UNROLLED
        for (int i = 0; i < LINE_VECTORS; i++) {
            shorts clamped = clamped_shorts(vector_at(line->at, i), LINE_FLOOR, LINE_CEILING);
            totals[i] = saturated_sums(totals[i], clamped - (int16_t)LINE_FLOOR);
        }
    }
    UNROLLED
    for (int i = 0; i < LINE_VECTORS; i++)
        set_vector((int16_t *)sums, i, totals[i]);
}

INLINE_KERNEL void run_policy(dot_adder *add, nnue_view view, const uint16_t *slots, int count,
                              const nnue_point *restrict weights, int32_t *restrict sums)
{
    for (int index = 0; index < count; index++) {
        const int16_t *point = view.points[slots[index]].at;
        const point_links *links = &view.links[slots[index]];
        dots sum = {0};
        UNROLLED
        for (int i = 0; i < CHANNEL_VECTORS; i++)
            sum = add(sum, vector_at(weights->at, i), clipped_relu(vector_at(point, i)));
        shorts gated[LINE_VECTORS] = {{0}};
        UNROLLED
        for (int d = 0; d < LINES_PER_POINT; d++) {
            const int16_t *line = view.lines[links->lines[d]].at;
            const int16_t *gates = view.rows[links->rows[d]].gates.at;
            UNROLLED
            for (int i = 0; i < LINE_VECTORS; i++)
                gated[i] =
                    plus(gated[i], rounded_products(vector_at(line, i), vector_at(gates, i)));
        }
        UNROLLED
        for (int i = 0; i < LINE_VECTORS; i++)
            sum = add(sum, vector_at(weights->at + CHANNELS, i), gated[i]);
        sums[index] = (int32_t)words_total(dots_total(sum));
    }
}

INLINE_KERNEL void run_dense(dot_adder *add, dense_weights layer, const int16_t *inputs,
                             int16_t outputs[NEURONS])
{
    dots sums[PAIRS_AT_ONCE][NEURON_VECTORS];
    UNROLLED
    for (int i = 0; i < PAIRS_AT_ONCE * NEURON_VECTORS; i++)
        sums[i / NEURON_VECTORS][i % NEURON_VECTORS] = (dots){0};
    for (int first = 0; first < layer.inputs / 2; first += PAIRS_AT_ONCE) {
        UNROLLED
        for (int i = 0; i < PAIRS_AT_ONCE; i++) {
            shorts pair = repeated_pair(inputs + 2 * (first + i));
            UNROLLED
            for (int j = 0; j < NEURON_VECTORS; j++)
                sums[i][j] =
                    add(sums[i][j], (shorts)load_ints(layer.pairs[first + i].to[j * LANES]), pair);
        }
    }
    ints neurons[NEURON_VECTORS];
    UNROLLED
    for (int j = 0; j < NEURON_VECTORS; j++) {
        half_shorts biases;
        __builtin_memcpy(&biases, layer.biases + j * LANES, sizeof biases);
        words total = (words) __builtin_convertvector(biases, ints) << DENSE_BITS;
        UNROLLED
        for (int i = 0; i < PAIRS_AT_ONCE; i++)
            total += dots_total(sums[i][j]);
        neurons[j] = least(greatest((ints)total >> DENSE_BITS, repeated(layer.floor)),
                           repeated(NEURON_CEILING));
    }
    UNROLLED
    for (int j = 0; j < NEURON_VECTORS; j += 2)
        set_vector(outputs, j / 2, narrowed(neurons[j], neurons[j + 1]));
}

/* The kernels of an instruction set, whose functions have these attributes. */
/* NOLINTBEGIN(bugprone-macro-parentheses): attributes cannot have any */
#define DEFINE_NNUE_KERNELS(set, attributes, add)                                                  \
    attributes void set##_policy(nnue_view view, const uint16_t *slots, int count,                 \
                                 const nnue_point *weights, int32_t *sums)                         \
    {                                                                                              \
        run_policy(add, view, slots, count, weights, sums);                                        \
    }                                                                                              \
    attributes void set##_dense(dense_weights layer, const int16_t *inputs, int16_t *outputs)      \
    {                                                                                              \
        run_dense(add, layer, inputs, outputs);                                                    \
    }                                                                                              \
    const nnue_kernels qs_##set##_nnue = {nnue_update, pool_lines, set##_policy, set##_dense}
/* NOLINTEND(bugprone-macro-parentheses) */
