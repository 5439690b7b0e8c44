#include "net/resnet.h"

#include "base/config.h"
#include "base/integer.h"
#include "net/version1.h"

#if QS_NETWORKS
static int field(const uint8_t *fields, int index)
{
    return (int)little_endian(fields + 2 * index, 2);
}

static bool is_channel_count(int count)
{
    return count > 0 && count <= MAX_CHANNELS && count % CHANNEL_BLOCK == 0;
}

static size_t weight_count(const layer *step)
{
    int count = step->side * step->side * step->input_channels * step->output_channels;
    return (size_t)count;
}

static bool is_sound(const layer *step)
{
    bool has_filters = step->side % 2 == 1 && step->side <= MAX_FILTER_SIDE &&
                       (step->weight_bits == 8 || step->weight_bits == 16);
    return step->operation < LAYER_OPERATIONS && step->activation < ACTIVATION_FUNCTIONS &&
           step->input < SLOTS && step->output < SLOTS && is_channel_count(step->input_channels) &&
           is_channel_count(step->output_channels) &&
           (step->operation == CONVOLVE ? has_filters : !step->side && !step->weight_bits);
}

/* Past the body's end it gives null, and so does every later call. */
static const uint8_t *take(layer_reader *reader, size_t size)
{
    size_t start = BODY_HEADER_BYTES + reader->offset, end = reader->network->size;
    bool fits = start <= end && size <= end - start;
    reader->offset = fits ? reader->offset + size : end;
    return fits ? reader->network->weights + start : NULL;
}

static bool read_layer(layer_reader *reader, layer *step)
{
    const uint8_t *fields = take(reader, 2 * (size_t)LAYER_FIELDS);
    if (!fields)
        return false;
    int flags = field(fields, AT_FLAGS);
    *step = (layer){
        .operation = (layer_operation)min_int(field(fields, AT_OPERATION), LAYER_OPERATIONS),
        .activation =
            (activation_function)min_int(field(fields, AT_ACTIVATION), ACTIVATION_FUNCTIONS),
        .input = field(fields, AT_INPUT),
        .output = field(fields, AT_OUTPUT),
        .accumulates = flags & ACCUMULATES,
        .input_channels = field(fields, AT_INPUT_CHANNELS),
        .output_channels = field(fields, AT_OUTPUT_CHANNELS),
        .partition = field(fields, AT_PARTITION),
        .side = field(fields, AT_SIDE),
        .weight_bits = field(fields, AT_WEIGHT_BITS),
    };
    if (flags > LAYER_FLAGS || !is_sound(step))
        return false;
    step->scales = flags & HAS_SCALES ? take(reader, 4 * (size_t)step->input_channels) : NULL;
    step->biases = flags & HAS_BIASES ? take(reader, 4 * (size_t)step->input_channels) : NULL;
    step->steps = flags & HAS_STEPS ? take(reader, 4 * (size_t)step->output_channels) : NULL;
    step->weights = take(reader, weight_count(step) * (size_t)(step->weight_bits / 8));
    return step->weights;
}

bool qs_layer_next(layer_reader *reader, layer *step)
{
    if (reader->index == reader->network->layer_count)
        return false;
    if (reader->network->version == 1)
        *step = qs_version1_layer(reader);
    else if (!read_layer(reader, step))
        return false;
    reader->index++;
    return true;
}

tensor_shape qs_layer_output(const layer *step, const tensor_shape slots[SLOTS])
{
    const tensor_shape from = slots[step->input], old = slots[step->output];
    tensor_shape made = from;
    bool fits = from.rows_by == BY_PIXEL;
    if (step->operation == CONVOLVE) {
        made.channels = step->output_channels;
        fits |= step->side == 1;
    } else if (step->operation == COPY) {
        made.rows_by = step->accumulates && old.rows_by == BY_PIXEL ? BY_PIXEL : from.rows_by;
        fits = true;
    } else {
        made = step->operation == POOL_REGIONS
                   ? (tensor_shape){BY_REGION + step->partition, from.channels}
                   : (tensor_shape){GLOBAL, 3 * from.channels};
        fits &= !step->accumulates;
    }
    fits &= from.channels == step->input_channels && made.channels == step->output_channels;
    fits &= !step->accumulates || (old.rows_by == made.rows_by && old.channels == made.channels);
    return fits ? made : (tensor_shape){NO_TENSOR};
}

/* Beyond the limit, Winograd's kernels would not agree with the scalar ones. */
static bool has_weights_in_range(const layer *step)
{
    int16_t low = 0, high = 0;
    size_t count = step->weight_bits == 16 ? weight_count(step) : 0;
    for (size_t i = 0; i < count; i++) {
        int16_t weight = (int16_t)(step->weights[2 * i] | step->weights[2 * i + 1] << 8);
        low = (int16_t)(weight < low ? weight : low);
        high = (int16_t)(weight > high ? weight : high);
    }
    return max_int(high, -low) <= weight_limit(step->side);
}

static void note_tensor(resnet *network, int slot, tensor_shape shape)
{
    int16_t *most = shape.rows_by == GLOBAL ? &network->slot_channels[slot].global
                                            : &network->slot_channels[slot].by_pixel;
    *most = (int16_t)max_int(*most, shape.channels);
}

/* Follows the shapes through the layers. What comes after the last is the curve, if one uses it. */
static bool check_layers(resnet *network)
{
    tensor_shape slots[SLOTS] = {network->inputs[PIXEL_SLOT], network->inputs[GLOBAL_SLOT]};
    note_tensor(network, PIXEL_SLOT, slots[PIXEL_SLOT]);
    note_tensor(network, GLOBAL_SLOT, slots[GLOBAL_SLOT]);
    layer_reader reader = {network};
    bool is_curved = false;
    for (layer step; qs_layer_next(&reader, &step);) {
        tensor_shape made = slots[step.output] = qs_layer_output(&step, slots);
        if (made.rows_by == NO_TENSOR || made.rows_by >= BY_REGION + network->partition_count ||
            !has_weights_in_range(&step))
            return false;
        note_tensor(network, step.output, made);
        network->weight_count += weight_count(&step);
        network->weight_bits = max_int(network->weight_bits, step.weight_bits);
        network->widest_input = max_int(network->widest_input, step.input_channels);
        network->widest_side = max_int(network->widest_side, step.side);
        is_curved |= step.activation == CURVED_RELU;
    }
    network->outputs[PIXEL_SLOT] = slots[PIXEL_SLOT];
    network->outputs[GLOBAL_SLOT] = slots[GLOBAL_SLOT];
    if (network->version == 1)
        return true;
    network->curve = take(&reader, is_curved ? 2 * CURVE_ENTRIES : 0);
    return reader.index == network->layer_count &&
           BODY_HEADER_BYTES + reader.offset == network->size;
}

static bool read_header(resnet *network)
{
    const uint8_t *body = network->weights;
    if (network->size < BODY_HEADER_BYTES || body[BODY_HEADER_BYTES - 1])
        return false;
    int by_pixel = field(body, AT_PIXEL_INPUTS), global = field(body, AT_GLOBAL_INPUTS);
    network->name = (const char *)body + 2 * (size_t)BODY_FIELDS;
    network->design = field(body, AT_DESIGN);
    network->layer_count = field(body, AT_LAYER_COUNT);
    network->partition_count = field(body, AT_PARTITIONS);
    network->inputs[PIXEL_SLOT] = (tensor_shape){BY_PIXEL, by_pixel};
    network->inputs[GLOBAL_SLOT] = (tensor_shape){global ? GLOBAL : NO_TENSOR, global};
    for (const char *letter = network->name; *letter; letter++)
        if (*letter < ' ' || *letter > '~')
            return false;
    return is_channel_count(by_pixel) && (!global || is_channel_count(global)) &&
           network->partition_count <= MAX_PARTITIONS;
}

qs_status qs_resnet_open(const network_file *file, resnet *network)
{
    resnet opened = {file->body, file->size, .version = file->version, .name = ""};
    if (file->kind != NETWORK_RESNET ||
        !(file->version == 1 ? qs_version1_open(&opened) : read_header(&opened)) ||
        !check_layers(&opened))
        return QS_ERROR_WEIGHTS_VERSION;
    *network = opened;
    return QS_OK;
}
#endif
