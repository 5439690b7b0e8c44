/* The data of the NNUE kernels. Sums wrap, so that even senseless weights give one answer. */
#ifndef QS_KERNELS_NNUE_H
#define QS_KERNELS_NNUE_H

#include <stdint.h>

enum {
    CHANNELS = 64,      /* that a point adds to the board's sum */
    LINE_CHANNELS = 32, /* that it sends to the lines through it */
    ALL_CHANNELS = CHANNELS + LINE_CHANNELS,
    LINES_PER_POINT = 4,

    CHANNEL_BITS = 7,                    /* after the binary point */
    CHANNEL_CEILING = 6 << CHANNEL_BITS, /* so that one move's changes add up within 16 bits */
    LINE_FLOOR = 1 << CHANNEL_BITS,
    LINE_CEILING = 13 << CHANNEL_BITS,

    NEURONS = 32,
    NEURON_BITS = 8,
    NEURON_CEILING = (8 << NEURON_BITS) - 1,
    DENSE_BITS = 10,
};

/* Of each kind of channel, the first half is Black's and the second White's. */
typedef struct nnue_point {
    _Alignas(64) int16_t at[ALL_CHANNELS];
} nnue_point;

typedef struct nnue_line {
    _Alignas(64) int16_t at[LINE_CHANNELS];
} nnue_line;

/* The weights of one feature, which is what a point sees along one line. */
typedef struct nnue_row {
    nnue_point terms;     /* a point's channels are the sum of these, over its four lines */
    nnue_line thresholds; /* the line gets what the point's line channels have above these */
    nnue_line gates;      /* the policy reads the line's sums through these; none is INT16_MIN */
} nnue_row;

typedef struct point_links {
    uint16_t rows[LINES_PER_POINT];
    uint8_t lines[LINES_PER_POINT];
} point_links;

/* The accumulator of one position. A slot is an index into both `points` and `links`. */
typedef struct nnue_view {
    const nnue_row *rows;
    nnue_point *points;
    const point_links *links;
    nnue_line *lines;
} nnue_view;

typedef struct feature_change {
    uint16_t old_slot, direction;
} feature_change;

/* One move, as the kernel sees it. Each change goes to a new slot, whose links are ready. */
typedef struct nnue_move {
    int vacated; /* the slot of the point played on, which no longer counts */
    int first_new_slot, count;
    const feature_change *changes;
    int line_count;
    const nnue_line *lines_before;
} nnue_move;

/* The weights from two neighbouring inputs to every neuron: the order that a multiply-add of
 * 16-bit pairs wants. */
typedef struct weight_pairs {
    int16_t to[NEURONS][2];
} weight_pairs;

typedef struct dense_weights {
    const weight_pairs *pairs;
    const int16_t *biases;
    int inputs; /* a multiple of 8 */
    int floor;  /* of the outputs, whose ceiling is NEURON_CEILING */
} dense_weights;

typedef struct nnue_kernels {
    /* Fills the new slots and the view's lines, and gives the change in the sum of all
     * points' activations. Those are the first CHANNELS, clamped between 0 and the ceiling. */
    void (*update)(nnue_view view, nnue_move move, int16_t gains[CHANNELS]);
    /* Adds up what lines have between LINE_FLOOR and LINE_CEILING. The sums saturate. */
    void (*pool_lines)(const nnue_line *lines, int count, uint16_t sums[LINE_CHANNELS]);
    /* For each slot, the dot product of weights within NEURON_CEILING with its activations, and
     * with the sum of its lines, each times its gates over 2^15, rounded. */
    void (*policy)(nnue_view view, const uint16_t *slots, int count, const nnue_point *weights,
                   int32_t *sums);
    void (*dense)(dense_weights layer, const int16_t *inputs, int16_t outputs[NEURONS]);
} nnue_kernels;

extern const nnue_kernels qs_scalar_nnue, qs_avx2_nnue, qs_avx_vnni_nnue, qs_avx512_nnue,
    qs_avx512_vnni_nnue, qs_neon_nnue, qs_neon_dot_nnue, qs_simd128_nnue;

#endif
