/* The network for five in a row: its weights, and the tables that one rule set derives from them.
 * It is an NNUE, an efficiently updatable neural network (Nasu, 2018), with a value head and a
 * policy head.
 *
 *   feature transformer  each empty point has 64 channels: a bias, plus one row of weights for each
 *                        colour's feature on each of its four lines (features.h, accumulator.h)
 *   pooling              the sum of all points' channels, each after a clipped ReLU
 *   hidden layer         64 to 32, which both heads share (evaluate.h)
 *   value head           32 to 32 to 1
 *   policy head          32 to 64; a point's logit is the dot product of those with its channels
 *
 * No layer knows a direction or a place, so the board's eight symmetries hold exactly. */
#ifndef QS_GOMOKU_NNUE_NETWORK_H
#define QS_GOMOKU_NNUE_NETWORK_H

#include "gomoku/board/patterns.h"
#include "gomoku/nnue/features.h"
#include "net/network_file.h"

/* The first half of a row's channels is for the colour whose feature it is. */
typedef struct variant_weights {
    int16_t patterns[FEATURE_PATTERNS][CHANNELS];
    int16_t shapes[SHAPE_COUNT][CHANNELS];
    /* The hidden layer's, by the threat levels of this side, to move, and of the other. */
    int16_t biases[THREAT_LEVELS][THREAT_LEVELS][NEURONS];
    int16_t nearness[2][NEARNESS_PLACES]; /* as in weight_set, but by POLICY_SCALE */
} variant_weights;

typedef struct head_weights {
    weight_pairs hidden[CHANNELS / 2];
    weight_pairs value_hidden[NEURONS / 2];
    weight_pairs policy[CHANNELS / NEURONS][NEURONS / 2];
    int16_t value_hidden_biases[NEURONS];
    int16_t policy_biases[CHANNELS];
    int16_t channel_biases[HALF_CHANNELS]; /* none above 0, so a blank point is inactive */
    int16_t value[NEURONS];
    int16_t value_bias;
} head_weights;

/* The body of a file. */
typedef struct nnue_weights {
    variant_weights variants[VARIANTS];
    head_weights head;
} nnue_weights;

typedef struct side_tables {
    uint16_t rows[HALF_LINES * HALF_LINES]; /* by this colour's part of shape_indices */
    int16_t biases[THREAT_LEVELS][THREAT_LEVELS][NEURONS];
    int16_t nearness[2][2 * POINT_LIMIT]; /* by moves ago, and POINT_LIMIT + offset */
} side_tables;

/* Searches only read it, so threads share it. */
typedef struct nnue_tables {
    _Alignas(64) head_weights head;
    side_tables sides[2];
    nnue_channels rows[2 * MAX_FEATURES];
} nnue_tables;

/* Finds a file's nnue_weights. */
qs_status qs_nnue_open(const network_file *file, const uint8_t **body);

void qs_nnue_derive(nnue_tables *network, const uint8_t *body, const pattern_tables *tables);

#endif
