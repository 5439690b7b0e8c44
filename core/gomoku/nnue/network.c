#include "gomoku/nnue/network.h"

#include "base/memory.h"

/* A row in a file is a half for the colour whose view it is, and then a half for the other. */
typedef struct half_row {
    int16_t channels[CHANNELS / 2];
    /* Version 1 lacks these. */
    int16_t line_channels[LINE_CHANNELS / 2], thresholds[LINE_CHANNELS / 2],
        gates[LINE_CHANNELS / 2];
} half_row;

enum { HALF_ROW = sizeof(half_row) / sizeof(int16_t) };
enum { MAX_GATE = 255, GATE_SHIFT = 7 }; /* from a file's 7 fraction bits to all that fit */

/* Where the parts of a file's body start, counted in numbers. */
typedef struct body_layout {
    int row_width;
    int shapes, biases, nearness; /* within a variant, which starts with its patterns' rows */
    int variant_size;
    int head_count, risk_width;
    int heads, channel_biases, joint_patterns, end;
} body_layout;

static body_layout layout_of(int line_channels)
{
    int inputs = CHANNELS + line_channels;
    body_layout at = {.row_width = CHANNELS + 3 * line_channels};
    at.shapes = FEATURE_PATTERNS * at.row_width;
    at.biases = at.shapes + SHAPE_COUNT * at.row_width;
    at.nearness = at.biases + THREAT_LEVELS * THREAT_LEVELS * NEURONS;
    at.variant_size = at.nearness + 2 * NEARNESS_PLACES;
    at.head_count = line_channels ? VARIANTS * HEAD_BUCKETS : 1;
    at.risk_width = line_channels ? NEURONS : 0;
    at.heads = VARIANTS * at.variant_size;
    int head_size = (2 * inputs + NEURONS + 1) * NEURONS + inputs + at.risk_width;
    at.channel_biases = at.heads + at.head_count * head_size;
    at.joint_patterns = at.channel_biases + CHANNELS / 2 + NEURONS + 1;
    at.end = at.joint_patterns + (line_channels ? JOINT_PATTERNS * HALF_ROW : 0);
    return at;
}

qs_status qs_nnue_open(const network_file *file, nnue_weights *weights)
{
    int line_channels = file->version == 1 ? 0 : LINE_CHANNELS;
    if (file->kind != NETWORK_NNUE || file->size != 2 * (size_t)layout_of(line_channels).end)
        return QS_ERROR_WEIGHTS_VERSION;
    *weights = (nnue_weights){file->body, line_channels};
    return QS_OK;
}

#if QS_NETWORKS
/* Returns where the next numbers start. */
static int read_numbers(void *numbers, nnue_weights weights, int start, int count)
{
    unpack_numbers(numbers, weights.body + 2 * start, 2 * (size_t)count);
    return start + count;
}

/* A file has each field of all the heads together. */
static void derive_head(head_weights *head, nnue_weights weights, body_layout at, int number)
{
    int inputs = CHANNELS + weights.line_channels;
    const struct {
        void *numbers;
        int count;
    } fields[] = {
        {head->hidden, inputs * NEURONS}, {head->value_hidden, NEURONS * NEURONS},
        {head->policy, NEURONS * inputs}, {head->value_hidden_biases, NEURONS},
        {head->policy_biases, inputs},    {head->risk, at.risk_width},
    };
    zero_bytes(head, sizeof *head);
    for (int i = 0, start = at.heads; i < COUNT_OF(fields); i++) {
        int count = fields[i].count;
        read_numbers(fields[i].numbers, weights, start + number % at.head_count * count, count);
        start += at.head_count * count;
    }
}

static void derive_side(side_tables *side, nnue_weights weights, body_layout at, int variant)
{
    for (int bucket = 0; bucket < HEAD_BUCKETS; bucket++)
        derive_head(&side->heads[bucket], weights, at, variant * HEAD_BUCKETS + bucket);
    int start = variant * at.variant_size;
    read_numbers(side->biases, weights, start + at.biases, at.nearness - at.biases);
    int16_t nearness[2][NEARNESS_PLACES];
    read_numbers(nearness, weights, start + at.nearness, 2 * NEARNESS_PLACES);
    for (int offset = -POINT_LIMIT; offset < POINT_LIMIT; offset++) {
        int place = nearness_place(offset);
        for (int ago = 0; ago < 2; ago++)
            side->nearness[ago][POINT_LIMIT + offset] =
                (int16_t)(place == OUT_OF_REACH ? 0 : nearness[ago][place]);
    }
}

static void add_numbers(int16_t *restrict sums, const uint8_t *restrict body, int start, int count)
{
    const uint8_t *bytes = body + 2 * start;
    for (int i = 0; i < count; i++)
        sums[i] = (int16_t)(sums[i] + (bytes[2 * i] | bytes[2 * i + 1] << 8));
}

/* Adds one colour's view of a feature to its row. A joint pattern has only that colour's half. */
static void add_view(int16_t halves[2][HALF_ROW], nnue_weights weights, body_layout at, int variant,
                     feature_view view, int colour)
{
    int half = at.row_width / 2;
    for (int side = 0; side < 2 && view.pattern != NO_PATTERN; side++) {
        int16_t *sums = halves[side ^ colour];
        int start = variant * at.variant_size + side * half;
        add_numbers(sums, weights.body, start + view.pattern * at.row_width, half);
        add_numbers(sums, weights.body, start + at.shapes + view.shape * at.row_width, half);
    }
    if (weights.line_channels)
        add_numbers(halves[colour], weights.body, at.joint_patterns + view.joint_pattern * HALF_ROW,
                    HALF_ROW);
}

static void set_half(nnue_row *row, int colour, const int16_t *numbers)
{
    half_row half;
    copy_bytes(&half, numbers, sizeof half);
    int first = colour * LINE_CHANNELS / 2;
    copy_bytes(&row->terms.at[colour * CHANNELS / 2], half.channels, sizeof half.channels);
    copy_bytes(&row->terms.at[CHANNELS + first], half.line_channels, sizeof half.line_channels);
    copy_bytes(&row->thresholds.at[first], half.thresholds, sizeof half.thresholds);
    for (int i = 0; i < COUNT_OF(half.gates); i++)
        row->gates.at[first + i] =
            (int16_t)(clamp_int(half.gates[i], -MAX_GATE, MAX_GATE) * (1 << GATE_SHIFT));
}

/* The network learns from short searches. Longer ones hold more games to a draw, except in Renju.
 * bench/calibration.py measures by how much. Version 1 keeps the scores that it always gave. */
static int score_percent_of(nnue_weights weights, qs_rules rules)
{
    return !weights.line_channels || rules == QS_RENJU ? 100 : 80;
}

void qs_nnue_derive(nnue_tables *network, nnue_weights weights, const pattern_tables *tables)
{
    body_layout at = layout_of(weights.line_channels);
    int next = read_numbers(network->channel_biases, weights, at.channel_biases, CHANNELS / 2);
    next = read_numbers(network->value, weights, next, NEURONS);
    read_numbers(&network->value_bias, weights, next, 1);
    network->score_percent = score_percent_of(weights, tables->rules);
    for (int colour = QS_BLACK; colour <= QS_WHITE; colour++)
        derive_side(&network->sides[colour], weights, at, variant_of(tables->rules, colour));
    qs_features_derive(&network->features, &tables->shapes);
    for (int number = 0; number < network->features.count; number++) {
        int16_t halves[2][HALF_ROW] = {{0}};
        for (int colour = QS_BLACK; colour <= QS_WHITE; colour++)
            add_view(halves, weights, at, variant_of(tables->rules, colour),
                     network->features.features[number].of[colour], colour);
        for (int colour = QS_BLACK; colour <= QS_WHITE; colour++)
            set_half(&network->rows[number], colour, halves[colour]);
    }
}
#endif
