/* The data of the NNUE kernels. Sums wrap, so that even senseless weights give one answer. */
#ifndef QS_KERNELS_NNUE_H
#define QS_KERNELS_NNUE_H

#include <stdint.h>

enum {
    CHANNELS = 64,
    HALF_CHANNELS = CHANNELS / 2,
    CHANNEL_BITS = 7,                    /* after the binary point */
    CHANNEL_CEILING = 6 << CHANNEL_BITS, /* so that one move's changes add up within 16 bits */

    NEURONS = 32,
    NEURON_BITS = 8,
    NEURON_CEILING = (8 << NEURON_BITS) - 1,
    DENSE_BITS = 10,
};

/* One point's part of the accumulator: Black's half, then White's. The activation is a clipped
 * ReLU, which clamps each channel between 0 and the ceiling. */
typedef struct nnue_channels {
    _Alignas(64) int16_t at[CHANNELS];
} nnue_channels;

/* A row of the feature transformer's weights for each colour. White's counts with its halves
 * swapped. */
typedef struct row_pair {
    _Alignas(4) uint16_t of[2];
} row_pair;

typedef struct channel_change {
    uint32_t source;
    row_pair old_rows, new_rows;
} channel_change;

/* One move, as the kernel sees it. Sources are indices into `stack`. */
typedef struct channel_update {
    const nnue_channels *rows;
    const nnue_channels *stack;
    int vacated; /* the source of the point played on, which no longer counts */
    int count;
    const channel_change *changes;
    nnue_channels *results; /* one for each change */
} channel_update;

/* The weights from two neighbouring inputs to every neuron: the order that a multiply-add of
 * 16-bit pairs wants. */
typedef struct weight_pairs {
    int16_t to[NEURONS][2];
} weight_pairs;

#endif
