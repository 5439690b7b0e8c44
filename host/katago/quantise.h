/* Writes layers whose numbers are KataGo's floats as the integer layers of net/resnet.h. */
#ifndef QS_HOST_KATAGO_QUANTISE_H
#define QS_HOST_KATAGO_QUANTISE_H

#include "host/katago/tokens.h"
#include "net/resnet.h"

/* It counts on when it has no more room, so that it can tell what it needs. */
typedef struct layer_writer {
    tokens in;
    uint8_t *out;
    size_t size, room;
    int weight_bits, layer_count;
    bool uses_mish;
} layer_writer;

/* The next bytes, set to zero. Null if they do not fit, or after an error. */
uint8_t *qs_writer_take(layer_writer *writer, size_t size);

static inline int padded_channels(int channels)
{
    return (channels + CHANNEL_BLOCK - 1) / CHANNEL_BLOCK * CHANNEL_BLOCK;
}

/* A batch normalisation or just a bias, and the activation after it. */
typedef struct float_norm {
    int channels; /* 0 for none */
    activation_function activation;
    bool has_statistics, has_scales, has_biases;
    double epsilon;
    floats means, variances, scales, biases;
} float_norm;

/* A convolution or, with a side of 1, a matrix. Its weights are by tap, input and output. */
typedef struct float_filter {
    int side, inputs, outputs;
    floats weights;
    int input_parts;  /* 3 after pooling, whose parts are padded one by one; else 1 */
    int first_output; /* where they go, if they share a block of channels with others */
} float_filter;

/* `step` has the operation, the slots and the channels. */
void qs_write_layer(layer_writer *writer, layer step, const float_norm *norm);

/* The same for CONVOLVE, which takes its channels from the filter. */
void qs_write_convolution(layer_writer *writer, layer step, const float_norm *norm,
                          const float_filter *filter);

/* A COPY of one block of channels, with these scales and biases. */
void qs_write_affine(layer_writer *writer, layer step, const float scales[CHANNEL_BLOCK],
                     const float biases[CHANNEL_BLOCK]);

/* The table for CURVED_RELU that makes it Mish (Misra, 2019). */
void qs_write_mish(layer_writer *writer);

#endif
