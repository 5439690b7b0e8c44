/* Reads the parts of a KataGo network in the order of its file, and writes a layer for each. Every
 * part starts with a name, which means nothing, and then its sizes. */
#include "host/katago/convert.h"

#include "base/integer.h"
#include "base/memory.h"
#include "go/net/heads.h"
#include "go/net/katago_inputs.h"
#include "host/katago/quantise.h"

#if QS_NETWORKS
/* The model versions that changed the layout. Those before the first have other inputs. */
enum {
    FIRST_VERSION = 8,
    NAMES_ACTIVATIONS = 11,
    GIVES_MULTIPLIERS = 13,
    HAS_PASS_LAYER = 15,
    LAST_VERSION = 16,
};

/* Slots. Each block that is nested in another takes one more from TRUNK on. */
enum { BRANCH = GLOBAL_SLOT + 1, POOLED, HIDDEN, TRUNK };

enum { USUAL_SCORE_POINTS = 20 };

typedef struct converter {
    layer_writer writer;
    tokens *in;
    int version;
    float scales[CHANNEL_BLOCK], biases[CHANNEL_BLOCK]; /* of the global outputs */
} converter;

static const float_norm no_norm;

static void require_sound(converter *self, bool holds)
{
    tokens_require(self->in, holds, QS_ERROR_WEIGHTS_DAMAGED);
}

static void require_known(converter *self, bool holds)
{
    tokens_require(self->in, holds, QS_ERROR_WEIGHTS_VERSION);
}

static int read_channels(converter *self)
{
    int channels = qs_tokens_count(self->in);
    require_sound(self, channels > 0);
    require_known(self, channels <= MAX_CHANNELS);
    return self->in->status == QS_OK ? channels : 0;
}

/* Later versions choose new kinds of layers by these. */
static void read_zeros(converter *self, int count)
{
    while (count--)
        require_known(self, qs_tokens_count(self->in) == 0);
}

static float_filter read_filter(converter *self, bool is_matrix, int inputs)
{
    qs_tokens_word(self->in);
    float_filter filter = {1, .input_parts = 1};
    if (!is_matrix) {
        filter.side = qs_tokens_count(self->in);
        require_known(self, qs_tokens_count(self->in) == filter.side && filter.side % 2 &&
                                filter.side <= MAX_FILTER_SIDE);
    }
    filter.inputs = read_channels(self);
    filter.outputs = read_channels(self);
    require_sound(self, filter.inputs == inputs);
    for (int dilations = is_matrix ? 0 : 2; dilations; dilations--)
        require_known(self, qs_tokens_count(self->in) == 1);
    if (self->in->status != QS_OK)
        return (float_filter){1, .input_parts = 1};
    int count = filter.side * filter.side * filter.inputs * filter.outputs;
    filter.weights = qs_tokens_floats(self->in, (size_t)count);
    return filter;
}

static float_filter read_convolution(converter *self, int inputs)
{
    return read_filter(self, false, inputs);
}

static float_filter read_matrix(converter *self, int inputs)
{
    return read_filter(self, true, inputs);
}

static float_filter read_matrix_after_pooling(converter *self, int channels)
{
    float_filter matrix = read_matrix(self, 3 * channels);
    matrix.input_parts = 3;
    return matrix;
}

static activation_function read_activation(converter *self)
{
    qs_tokens_word(self->in);
    if (self->version < NAMES_ACTIVATIONS)
        return RELU;
    token kind = qs_tokens_word(self->in);
    if (qs_token_is(kind, "ACTIVATION_RELU"))
        return RELU;
    if (qs_token_is(kind, "ACTIVATION_MISH"))
        return CURVED_RELU;
    require_known(self, qs_token_is(kind, "ACTIVATION_IDENTITY"));
    return IDENTITY;
}

/* With the activation that always follows it. */
static float_norm read_norm(converter *self, int channels)
{
    qs_tokens_word(self->in);
    require_sound(self, read_channels(self) == channels);
    float_norm norm = {channels, .has_statistics = true, .epsilon = qs_tokens_number(self->in)};
    norm.has_scales = qs_tokens_count(self->in);
    norm.has_biases = qs_tokens_count(self->in);
    norm.means = qs_tokens_floats(self->in, (size_t)channels);
    norm.variances = qs_tokens_floats(self->in, (size_t)channels);
    if (norm.has_scales)
        norm.scales = qs_tokens_floats(self->in, (size_t)channels);
    if (norm.has_biases)
        norm.biases = qs_tokens_floats(self->in, (size_t)channels);
    norm.activation = read_activation(self);
    return norm;
}

static float_norm read_bias(converter *self, int channels)
{
    qs_tokens_word(self->in);
    require_sound(self, read_channels(self) == channels);
    return (float_norm){channels, .has_biases = true,
                        .biases = qs_tokens_floats(self->in, (size_t)channels)};
}

static void convolve(converter *self, const float_norm *norm, const float_filter *filter, int from,
                     int to, bool accumulates)
{
    qs_write_convolution(&self->writer, (layer){CONVOLVE, IDENTITY, from, to, accumulates}, norm,
                         filter);
}

/* Adds a matrix's product with a global tensor to every pixel of another. */
static void add_global_bias(converter *self, const float_filter *matrix, int from, int to)
{
    int channels = padded_channels(matrix->outputs);
    convolve(self, &no_norm, matrix, from, HIDDEN, false);
    qs_write_layer(&self->writer, (layer){COPY, IDENTITY, HIDDEN, to, true, channels, channels},
                   &no_norm);
}

static void pool(converter *self, layer_operation operation, const float_norm *norm)
{
    int channels = padded_channels(norm->channels);
    qs_write_layer(&self->writer,
                   (layer){operation, IDENTITY, BRANCH, POOLED, false, channels, 3 * channels},
                   norm);
}

/* A branch from the trunk is pooled, and gives a bias to `to`. Returns how many channels it pools.
 */
static int convert_global_pooling(converter *self, const float_norm *norm, int trunk, int to,
                                  int to_channels)
{
    float_filter branch = read_convolution(self, norm->channels);
    convolve(self, norm, &branch, trunk, BRANCH, false);
    float_norm branch_norm = read_norm(self, branch.outputs);
    pool(self, POOL_WITH_MAXIMUM, &branch_norm);
    float_filter matrix = read_matrix_after_pooling(self, branch.outputs);
    require_sound(self, matrix.outputs == to_channels);
    add_global_bias(self, &matrix, POOLED, to);
    return branch.outputs;
}

/* A block is two convolutions, with global pooling or other blocks or nothing between them. */
static void convert_blocks(converter *self, int count, int trunk, int channels)
{
    const int middle = trunk + 1;
    require_known(self, !count || middle < SLOTS);
    for (; count && self->in->status == QS_OK; count--) {
        token kind = qs_tokens_word(self->in);
        bool pools = qs_token_is(kind, "gpool_block");
        bool nests = qs_token_is(kind, "nested_bottleneck_block");
        require_known(self, pools || nests || qs_token_is(kind, "ordinary_block"));
        qs_tokens_word(self->in);
        int inner_count = nests ? qs_tokens_count(self->in) : 0;

        float_norm norm = read_norm(self, channels);
        float_filter first = read_convolution(self, channels);
        convolve(self, &norm, &first, trunk, middle, false);
        if (pools)
            convert_global_pooling(self, &norm, trunk, middle, first.outputs);
        convert_blocks(self, inner_count, middle, first.outputs);
        norm = read_norm(self, first.outputs);
        float_filter second = read_convolution(self, first.outputs);
        require_sound(self, second.outputs == channels);
        convolve(self, &norm, &second, middle, trunk, true);
    }
}

/* Returns the normalisation at its tip, which each head applies. */
static float_norm convert_trunk(converter *self)
{
    enum { OTHER_WIDTHS = 4, OPTIONS = 6 }; /* the blocks give their widths again */
    qs_tokens_word(self->in);
    int block_count = qs_tokens_count(self->in), channels = read_channels(self);
    for (int i = 0; i < OTHER_WIDTHS; i++)
        qs_tokens_count(self->in);
    read_zeros(self, self->version >= HAS_PASS_LAYER ? OPTIONS : 0);

    float_filter stem = read_convolution(self, SPATIAL_FEATURES);
    convolve(self, &no_norm, &stem, PIXEL_SLOT, TRUNK, false);
    float_filter from_global = read_matrix(self, GLOBAL_FEATURES);
    require_sound(self, stem.outputs == channels && from_global.outputs == channels);
    add_global_bias(self, &from_global, GLOBAL_SLOT, TRUNK);
    convert_blocks(self, block_count, TRUNK, channels);
    return read_norm(self, channels);
}

/* From POOLED to HIDDEN. Returns the bias and the activation, which the next layer applies. */
static float_norm convert_hidden_layer(converter *self, const float_filter *matrix)
{
    convolve(self, &no_norm, matrix, POOLED, HIDDEN, false);
    float_norm bias = read_bias(self, matrix->outputs);
    bias.activation = read_activation(self);
    return bias;
}

static void convert_policy_head(converter *self, const float_norm *tip)
{
    const int points = TRUNK + 1;
    qs_tokens_word(self->in);
    float_filter first = read_convolution(self, tip->channels);
    convolve(self, tip, &first, TRUNK, points, false);
    int pooled = convert_global_pooling(self, tip, TRUNK, points, first.outputs);
    float_norm norm = read_norm(self, first.outputs);
    float_filter to_points = read_convolution(self, first.outputs);
    convolve(self, &norm, &to_points, points, PIXEL_SLOT, false);

    float_filter to_pass = read_matrix_after_pooling(self, pooled);
    if (self->version >= HAS_PASS_LAYER) {
        norm = convert_hidden_layer(self, &to_pass);
        to_pass = read_matrix(self, norm.channels);
        convolve(self, &norm, &to_pass, HIDDEN, GLOBAL_SLOT, false);
    } else {
        convolve(self, &no_norm, &to_pass, POOLED, GLOBAL_SLOT, false);
    }
    require_sound(self,
                  to_points.outputs <= KATAGO_POLICIES && to_pass.outputs == to_points.outputs);
}

static void convert_global_outputs(converter *self, const float_norm *hidden, int first, int fewest,
                                   int most)
{
    float_filter matrix = read_matrix(self, hidden->channels);
    require_sound(self, matrix.outputs >= fewest && matrix.outputs <= most);
    matrix.first_output = first;
    convolve(self, hidden, &matrix, HIDDEN, GLOBAL_SLOT, true);
    float_norm bias = read_bias(self, matrix.outputs);
    if (self->in->status == QS_OK)
        qs_floats_read(&bias.biases, self->in, self->biases + first, matrix.outputs);
}

static void convert_value_head(converter *self, const float_norm *tip)
{
    enum { RESULTS = KATAGO_SCORE_MEAN - KATAGO_WIN, FEWEST_SCORES = 4 };
    qs_tokens_word(self->in);
    float_filter first = read_convolution(self, tip->channels);
    convolve(self, tip, &first, TRUNK, BRANCH, false);
    float_norm norm = read_norm(self, first.outputs);
    pool(self, POOL_FOR_VALUE, &norm);
    float_filter matrix = read_matrix_after_pooling(self, first.outputs);
    float_norm hidden = convert_hidden_layer(self, &matrix);
    convert_global_outputs(self, &hidden, KATAGO_WIN, RESULTS, RESULTS);
    convert_global_outputs(self, &hidden, KATAGO_SCORE_MEAN, FEWEST_SCORES, KATAGO_MAX_SCORES);
    for (int i = 0; i < CHANNEL_BLOCK; i++)
        self->biases[i] *= self->scales[i];
    qs_write_affine(&self->writer, (layer){COPY, IDENTITY, GLOBAL_SLOT, GLOBAL_SLOT}, self->scales,
                    self->biases);

    float_filter to_ownership = read_convolution(self, first.outputs);
    require_sound(self, to_ownership.outputs == 1);
    to_ownership.first_output = KATAGO_OWNERSHIP;
    convolve(self, &norm, &to_ownership, BRANCH, PIXEL_SLOT, true);
}

/* What follows the name. The options would ask for inputs that we lack, such as a player's rank. */
static void read_header(converter *self)
{
    enum { TD_SCORE, SCORE_MEAN, SCORE_DEVIATION, LEAD, MULTIPLIERS = 7, OPTIONS = 8 };
    self->version = qs_tokens_count(self->in);
    int spatial = qs_tokens_count(self->in), global = qs_tokens_count(self->in);
    if (self->in->status == QS_ERROR_WEIGHTS_DAMAGED)
        self->in->status = QS_ERROR_NOT_WEIGHTS;
    require_known(self, self->version >= FIRST_VERSION && self->version <= LAST_VERSION &&
                            spatial == SPATIAL_FEATURES && global == GLOBAL_FEATURES);
    float multipliers[MULTIPLIERS];
    for (int i = 0; i < MULTIPLIERS; i++)
        multipliers[i] = self->version >= GIVES_MULTIPLIERS ? (float)qs_tokens_number(self->in)
                                                            : USUAL_SCORE_POINTS;
    require_known(self, multipliers[SCORE_DEVIATION] == DEVIATION_POINTS);
    read_zeros(self, self->version >= HAS_PASS_LAYER ? OPTIONS : 0);
    for (int i = 0; i < CHANNEL_BLOCK; i++)
        self->scales[i] = 1;
    self->scales[KATAGO_SCORE_MEAN] = multipliers[SCORE_MEAN];
    self->scales[KATAGO_LEAD] = multipliers[LEAD];
}

static void write_header(uint8_t *body, token name, int layer_count)
{
    const int fields[BODY_FIELDS] = {[AT_DESIGN] = DESIGN_KATAGO,
                                     [AT_LAYER_COUNT] = layer_count,
                                     [AT_PIXEL_INPUTS] = padded_channels(SPATIAL_FEATURES),
                                     [AT_GLOBAL_INPUTS] = padded_channels(GLOBAL_FEATURES)};
    for (int i = 0; i < BODY_FIELDS; i++, body += 2)
        put_little_endian(body, (uint64_t)fields[i], 2);
    for (size_t i = 0, kept = 0; i < name.length && kept < NAME_BYTES - 1; i++)
        if (name.start[i] <= '~') /* which also drops a byte-order mark */
            body[kept++] = name.start[i];
}

qs_status qs_katago_convert(const uint8_t *file, size_t size, int weight_bits, uint8_t *out,
                            size_t room, size_t *needed)
{
    converter self = {{{file, size ? file + size : file}, out, 0, room, weight_bits}};
    self.in = &self.writer.in;
    qs_writer_take(&self.writer, FILE_HEADER_BYTES + BODY_HEADER_BYTES);
    token name = qs_tokens_word(self.in);
    read_header(&self);
    float_norm tip = convert_trunk(&self);
    convert_policy_head(&self, &tip);
    convert_value_head(&self, &tip);
    if (self.writer.uses_mish)
        qs_write_mish(&self.writer);
    size_t body_size = self.writer.size - FILE_HEADER_BYTES;
    qs_writer_take(&self.writer, FILE_CHECKSUM_BYTES);
    if (self.in->status != QS_OK)
        return self.in->status;
    if ((*needed = self.writer.size) > room)
        return QS_ERROR_MEMORY;
    write_header(out + FILE_HEADER_BYTES, name, self.writer.layer_count);
    qs_network_file_seal(out, NETWORK_RESNET, body_size);
    return QS_OK;
}
#else
qs_status qs_katago_convert(const uint8_t *file, size_t size, int weight_bits, uint8_t *out,
                            size_t room, size_t *needed)
{
    (void)file, (void)size, (void)weight_bits, (void)out, (void)room, (void)needed;
    return QS_ERROR_UNSUPPORTED;
}
#endif
