/* A residual convolutional network (He, Zhang, Ren and Sun, 2016) as a file of weights describes
 * it: a list of layers that pass tensors to each other through numbered slots. Every layer does
 *
 *     slots[output] = operation(activation(slots[input] * scales + biases))
 *
 * or adds that to its output, which makes a skip connection. kernels/layers.h has the arithmetic,
 * runner.h runs the list, and docs/networks.md has the file's layout. */
#ifndef QS_NET_RESNET_H
#define QS_NET_RESNET_H

#include "base/config.h"
#include "kernels/layers.h"
#include "net/network_file.h"

/* The inputs are in the first two slots at the start, and the outputs at the end. */
enum { PIXEL_SLOT, GLOBAL_SLOT, SLOTS = 12, MAX_PARTITIONS = 3 };

typedef enum layer_operation {
    CONVOLVE, /* on a tensor that is not by pixel, a dense layer */
    COPY,     /* added to a tensor by pixel, one by region or a global one is broadcast */
    POOL_REGIONS,
    POOL_WITH_MAXIMUM,
    POOL_FOR_VALUE,
    LAYER_OPERATIONS,
} layer_operation;

enum { STEP_BITS = 32 };

/* The arrays are little-endian numbers of 32 bits, but for the weights. */
typedef struct layer {
    layer_operation operation;
    activation_function activation;
    int input, output; /* slots */
    bool accumulates;
    int input_channels, output_channels;
    const uint8_t *scales, *biases; /* for each input channel; either may be null */

    int partition; /* for POOL_REGIONS */

    int side, weight_bits;
    /* For each output channel, what a weight of 1 stands for, with STEP_BITS after the point. With
     * none, the inputs and the sums are whole numbers that are taken as they are. */
    const uint8_t *steps;
    const uint8_t *weights;
} layer;

/* What a tensor has a row for. The regions of partition i are BY_REGION + i. */
enum { NO_TENSOR, GLOBAL, BY_PIXEL, BY_REGION };

typedef struct tensor_shape {
    int rows_by, channels;
} tensor_shape;

/* The shape that a layer leaves in its output slot, or NO_TENSOR if it does not fit the slots. */
tensor_shape qs_layer_output(const layer *step, const tensor_shape slots[SLOTS]);

/* In a file, the body starts with these fields, of 16 bits each, and then the name. */
enum { AT_DESIGN, AT_LAYER_COUNT, AT_PIXEL_INPUTS, AT_GLOBAL_INPUTS, AT_PARTITIONS, BODY_FIELDS };
enum { NAME_BYTES = 62, BODY_HEADER_BYTES = 2 * BODY_FIELDS + NAME_BYTES };

/* A layer starts with these, of 16 bits each. Its arrays follow, in the order of the struct. */
enum {
    AT_OPERATION,
    AT_ACTIVATION,
    AT_INPUT,
    AT_OUTPUT,
    AT_FLAGS,
    AT_INPUT_CHANNELS,
    AT_OUTPUT_CHANNELS,
    AT_PARTITION,
    AT_SIDE,
    AT_WEIGHT_BITS,
    LAYER_FIELDS,
};
enum { ACCUMULATES = 1, HAS_SCALES = 2, HAS_BIASES = 4, HAS_STEPS = 8, LAYER_FLAGS = 15 };

/* It points into the caller's bytes. */
typedef struct resnet {
    const uint8_t *weights; /* the file's body, or null for no network */
    size_t size;
    int design; /* what the inputs and outputs mean, which is for the game to say */
#if QS_NETWORKS
    int version;
    const char *name; /* printable ASCII, and perhaps empty */
    int layer_count, partition_count;
    const uint8_t *curve;
    tensor_shape inputs[2], outputs[2]; /* in PIXEL_SLOT and GLOBAL_SLOT */

    /* Worked out from the layers */
    uint64_t weight_count;
    int weight_bits;               /* the most in any layer */
    int widest_input, widest_side; /* of any layer */
    struct {
        int16_t global, by_pixel;
    } slot_channels[SLOTS]; /* the most that each holds; regions count as pixels */
#endif
} resnet;

/* Checks all that the runner relies on. After an error `network` is unchanged. */
qs_status qs_resnet_open(const network_file *file, resnet *network);

/* Reads the layers in order. It starts as {network}. */
typedef struct layer_reader {
    const resnet *network;
    int index;
    size_t offset; /* after the body's header */
    uint8_t widened_biases[4 * CHANNEL_BLOCK];
} layer_reader;

/* The layer lasts until the next call. False at the end, or if the layer is not whole and sound. */
bool qs_layer_next(layer_reader *reader, layer *step);

#endif
