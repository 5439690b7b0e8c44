/* The network for five in a row: its weights, and the tables that one rule set derives from them.
 * It is an NNUE, an efficiently updatable neural network (Nasu, 2018), with a value head and a
 * policy head.
 *
 *   feature transformer  each empty point has 96 channels: the sum of a row of weights for the
 *                        feature on each of its four lines (features.h, accumulator.h)
 *   lines                each row, column and diagonal sums 32 of its points' channels, each above
 *                        a threshold that depends on the point's feature along it
 *   pooling              the sums of all points' other 64 channels and of all lines' 32, each after
 *                        a clipped ReLU
 *   hidden layer         96 to 32, which both heads share (evaluate.h)
 *   value head           32 to 32 to 2: the value, and the risk that a search finds a lower one
 *   policy head          32 to 96; a point's logit is the dot product of those with its 64 channels
 *                        and with its lines' 32, which pass gates that depend on its features
 *
 * Threats combine along lines, so it is there that points are mixed, and not in squares. No layer
 * knows a direction or a place, so the board's eight symmetries hold exactly. */
#ifndef QS_GOMOKU_NNUE_NETWORK_H
#define QS_GOMOKU_NNUE_NETWORK_H

#include "gomoku/board/patterns.h"
#include "gomoku/nnue/features.h"
#include "net/network_file.h"

/* In each kind of input and of policy output, the side to move's half comes first. */
typedef struct head_weights {
    _Alignas(64) weight_pairs hidden[ALL_CHANNELS / 2];
    weight_pairs value_hidden[NEURONS / 2];
    weight_pairs policy[ALL_CHANNELS / NEURONS][NEURONS / 2];
    int16_t value_hidden_biases[NEURONS];
    int16_t policy_biases[ALL_CHANNELS];
    int16_t risk[NEURONS];
} head_weights;

/* A side that must answer a three asks other things of the same sums, so it has heads of its own.
 */
enum { HEAD_BUCKETS = 2 };

typedef struct side_tables {
    head_weights heads[HEAD_BUCKETS]; /* by whether it is threatened */
    /* The hidden layer's, by the threat levels of this side, to move, and of the other. */
    int16_t biases[THREAT_LEVELS][THREAT_LEVELS][NEURONS];
    int16_t nearness[2][2 * POINT_LIMIT]; /* by moves ago, and POINT_LIMIT + offset */
} side_tables;

/* Searches only read it, so threads share it. */
typedef struct nnue_tables {
    side_tables sides[2];
    int16_t channel_biases[CHANNELS / 2]; /* none above 0, so a blank point is inactive */
    int16_t value[NEURONS], value_bias;
    int score_percent; /* of its scores, that calibrates them as log-odds under these rules */
    feature_table features;
    nnue_row rows[MAX_FEATURES];
} nnue_tables;

/* A file's weights, where they lie. docs/training.md has the layout. */
typedef struct nnue_weights {
    const uint8_t *body; /* null for none */
    int line_channels;   /* none in version 1, where all sides and buckets also have one head */
} nnue_weights;

qs_status qs_nnue_open(const network_file *file, nnue_weights *weights);

void qs_nnue_derive(nnue_tables *network, nnue_weights weights, const pattern_tables *tables);

#endif
