/* The NNUE's input features. One feature is what an empty point sees along one line: the stones and
 * the free space for four points each way, and the shape that a stone of each colour would make
 * there under the rules. Mirror images are the same feature. */
#ifndef QS_GOMOKU_NNUE_FEATURES_H
#define QS_GOMOKU_NNUE_FEATURES_H

#include "gomoku/board/shapes.h"

enum {
    FEATURE_SIDE = 4,
    FEATURE_HALVES = (2 << FEATURE_SIDE) - 1,
    FEATURE_PATTERNS = FEATURE_HALVES * (FEATURE_HALVES + 1) / 2,
    NO_PATTERN = -1,

    /* For both colours together, a half-line is that of the colour with the nearest stone. */
    JOINT_HALVES = 2 * FEATURE_HALVES - (FEATURE_SIDE + 1),
    JOINT_PATTERNS = JOINT_HALVES * (JOINT_HALVES + 1) / 2,
    WINDOW_HALVES = 172, /* the same for a window's five points, under the rules with the most */

    MAX_FEATURES = 3226, /* a pattern has few shapes under one rule */
};

/* Each of these has input weights of its own. In Renju the two colours play different games. */
enum {
    VARIANT_FREESTYLE,
    VARIANT_STANDARD,
    VARIANT_RENJU_BLACK,
    VARIANT_RENJU_WHITE,
    VARIANT_CARO,
    VARIANTS
};

static inline int variant_of(qs_rules rules, int colour)
{
    if (rules == QS_RENJU)
        return VARIANT_RENJU_BLACK + colour;
    return is_caro(rules)         ? VARIANT_CARO
           : rules == QS_STANDARD ? VARIANT_STANDARD
                                  : VARIANT_FREESTYLE;
}

/* A feature from one colour's side. Its weights are the sum of one row for each of these. */
typedef struct feature_view {
    int16_t pattern; /* of its own stones; NO_PATTERN if it sees none, and then no shape counts */
    int16_t shape;
    int16_t joint_pattern;
} feature_view;

typedef struct feature {
    feature_view of[2];
} feature;

typedef struct feature_table {
    uint16_t before[SIDE_PATTERNS], after[SIDE_PATTERNS]; /* their sum is an index into numbers */
    uint16_t numbers[WINDOW_HALVES * WINDOW_HALVES];
    int count;
    feature features[MAX_FEATURES];
} feature_table;

void qs_features_derive(feature_table *table, const shape_table *shapes);

/* The number of the feature in a window's middle. */
static inline uint16_t feature_in(const feature_table *table, uint64_t window)
{
    return table->numbers[table->before[window % SIDE_PATTERNS] +
                          table->after[(window >> 2 * (WINDOW_SIDE + 1)) % SIDE_PATTERNS]];
}

#endif
