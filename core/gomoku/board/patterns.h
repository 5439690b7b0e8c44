/* The pattern tables. From the four line shapes that cross on a point, one lookup gives the threats
 * that a stone would make there, and the point's terms in the evaluation and the policy. */
#ifndef QS_GOMOKU_BOARD_PATTERNS_H
#define QS_GOMOKU_BOARD_PATTERNS_H

#include "gomoku/board/weights.h"
#include "kernels/kernels.h"

/* One colour's shapes on one point, four bits for each direction. */
typedef unsigned point_shapes;
enum {
    SHAPE_COMBINATIONS = SHAPE_COUNT << 12,
    SORTED_COMBINATIONS =
        SHAPE_COUNT * (SHAPE_COUNT + 1) * (SHAPE_COUNT + 2) * (SHAPE_COUNT + 3) / 24,
};

static inline shape shape_along(point_shapes shapes, int direction)
{
    return (shape)(shapes >> 4 * direction & 15);
}

static inline point_shapes with_shape(point_shapes shapes, int direction, shape replacement)
{
    return (shapes & ~(15U << 4 * direction)) | (unsigned)replacement << 4 * direction;
}

/* What a stone on a point would make. A point has every flag that applies. */
enum {
    MAKES_THREE = 1,
    MAKES_FOUR = 2,
    MAKES_DOUBLE_THREE = 4,
    MAKES_FOUR_THREE = 8,
    MAKES_OPEN_FOUR = 16, /* or two fours; never on a point that may be forbidden */
    MAKES_FIVE = 32,
    MAYBE_FOUL = 64, /* two threes, which only the rules can tell real from false */
    SURE_FOUL = 128,
};

/* The strongest of some threats: 0 for none, up to THREAT_LEVELS - 1 for a five. */
static inline int threat_level(unsigned threats)
{
    return highest_bit(2 * (threats % MAYBE_FOUL) + 1);
}

/* The four numbers are the terms of weights.h. */
typedef struct pattern_info {
    _Alignas(8) int16_t moving;
    int16_t waiting;
    int8_t attack, defence;
    uint8_t threats;
} pattern_info;

/* The indices into weight_set.pairs. False if the shapes are too weak to count in the evaluation,
 * which is thus independent of the board's size. */
bool qs_pattern_pairs(point_shapes shapes, int pairs[PAIRS_PER_POINT]);

pattern_info qs_pattern_compute(point_shapes shapes, const weight_set *weights, bool fouls);

/* All that is derived for one rule set. Searches only read it, so threads share it. */
typedef struct pattern_tables {
    qs_rules rules;
    const kernels *kernels;
    const weight_set *weights[2];
    shape_table shapes;
#if !QS_SMALL
    int8_t nearness[2][2][2 * POINT_LIMIT]; /* by colour, moves ago, and POINT_LIMIT + offset */
    uint16_t numbers[SHAPE_COMBINATIONS]; /* into `patterns`; the order of shapes does not count */
    pattern_info patterns[2][SORTED_COMBINATIONS];
    /* Most lookups want the threats alone. Both colours have the same, except in Renju. */
    const uint8_t *threats[2];
    uint8_t threat_storage[2][SHAPE_COMBINATIONS];
#endif
} pattern_tables;

void qs_patterns_derive(pattern_tables *tables, qs_rules rules, const kernels *chosen);

static inline pattern_info pattern_of(const pattern_tables *tables, int colour, point_shapes shapes)
{
#if QS_SMALL
    return qs_pattern_compute(shapes, tables->weights[colour], has_fouls(tables->rules, colour));
#else
    return tables->patterns[colour][tables->numbers[shapes]];
#endif
}

static inline unsigned threats_of(const pattern_tables *tables, int colour, point_shapes shapes)
{
#if QS_SMALL
    return pattern_of(tables, colour, shapes).threats;
#else
    return tables->threats[colour][shapes];
#endif
}

static inline int nearness_of(const pattern_tables *tables, int colour, int ago, int offset)
{
#if QS_SMALL
    const int16_t *weight = nearness_weight(tables->weights[colour], ago, offset);
    return weight ? *weight : 0;
#else
    return tables->nearness[colour][ago][POINT_LIMIT + offset];
#endif
}

#endif
