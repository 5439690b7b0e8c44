#include "gomoku/board/patterns.h"

static void order_pair(int *greater, int *lesser)
{
    int low = min_int(*greater, *lesser);
    *greater = max_int(*greater, *lesser);
    *lesser = low;
}

/* The same shapes with the best in direction 0, and so on down. */
static point_shapes sorted(point_shapes shapes)
{
    int s[DIRECTIONS];
    for (int d = 0; d < DIRECTIONS; d++)
        s[d] = (int)shape_along(shapes, d);
    order_pair(&s[0], &s[1]);
    order_pair(&s[2], &s[3]);
    order_pair(&s[0], &s[2]);
    order_pair(&s[1], &s[3]);
    order_pair(&s[1], &s[2]);
    return (point_shapes)(s[0] | s[1] << 4 | s[2] << 8 | s[3] << 12);
}

bool qs_pattern_pairs(point_shapes shapes, int pairs[PAIRS_PER_POINT])
{
    shapes = sorted(shapes);
    for (int i = 0; i < PAIRS_PER_POINT; i++) {
        int better = (int)shape_along(shapes, i);
        pairs[i] = better * (better + 1) / 2 + (int)shape_along(shapes, i + 1);
    }
    return shape_along(shapes, 0) > SHAPE_ONE;
}

static unsigned find_threats(point_shapes shapes, bool fouls)
{
    int count[16] = {0};
    for (int d = 0; d < DIRECTIONS; d++)
        count[shape_along(shapes, d)]++;
    int threes = count[SHAPE_THREE] + count[SHAPE_WIDE_THREE];
    int fours = count[SHAPE_FOUR] + count[SHAPE_OPEN_FOUR];

    if (count[SHAPE_FIVE])
        return MAKES_FIVE;
    if (fouls && (count[SHAPE_FOUL] || fours > 1))
        return SURE_FOUL;
    unsigned threats = (threes ? MAKES_THREE : 0U) | (fours ? MAKES_FOUR : 0U);
    if (fouls && threes > 1)
        return threats | MAYBE_FOUL;
    if (threes > 1)
        threats |= MAKES_DOUBLE_THREE;
    if (fours && threes)
        threats |= MAKES_FOUR_THREE;
    if (fours > 1 || count[SHAPE_OPEN_FOUR])
        threats |= MAKES_OPEN_FOUR;
    return threats;
}

pattern_info qs_pattern_compute(point_shapes shapes, const weight_set *weights, bool fouls)
{
    int pairs[PAIRS_PER_POINT];
    bool valued = qs_pattern_pairs(shapes, pairs);
    int sums[TERMS] = {0};
    for (int term = 0; term < TERMS; term++)
        for (int i = 0; i < PAIRS_PER_POINT; i++)
            sums[term] += weights->pairs[term][i][pairs[i]];
    return (pattern_info){
        .moving = (int16_t)(valued ? sums[TERM_MOVING] : 0),
        .waiting = (int16_t)(valued ? sums[TERM_WAITING] : 0),
        .attack = (int8_t)clamp_int(sums[TERM_ATTACK], INT8_MIN, INT8_MAX),
        .defence = (int8_t)clamp_int(sums[TERM_DEFENCE], INT8_MIN, INT8_MAX),
        .threats = (uint8_t)find_threats(shapes, fouls),
    };
}

#if !QS_SMALL
/* Sorting the shapes never makes their index greater, so most entries are copies of earlier ones.
 */
static void derive_patterns(pattern_tables *tables)
{
    uint16_t count = 0;
    for (point_shapes shapes = 0; shapes < SHAPE_COMBINATIONS; shapes++) {
        point_shapes first = sorted(shapes);
        if (shape_along(first, 0) >= SHAPE_COUNT)
            continue;
        uint16_t number = tables->numbers[shapes] =
            first < shapes ? tables->numbers[first] : count++;
        for (int colour = QS_BLACK; colour <= QS_WHITE; colour++) {
            if (first == shapes)
                tables->patterns[colour][number] = qs_pattern_compute(
                    shapes, tables->weights[colour], has_fouls(tables->rules, colour));
            tables->threat_storage[colour][shapes] = tables->patterns[colour][number].threats;
        }
    }
}

static void derive_nearness(int8_t nearness[2][2 * POINT_LIMIT], const weight_set *weights)
{
    for (int ago = 0; ago < 2; ago++) {
        for (int offset = -POINT_LIMIT; offset < POINT_LIMIT; offset++) {
            const int16_t *weight = nearness_weight(weights, ago, offset);
            nearness[ago][POINT_LIMIT + offset] = (int8_t)(weight ? *weight : 0);
        }
    }
}
#endif

void qs_patterns_derive(pattern_tables *tables, qs_rules rules, const kernels *chosen)
{
    tables->rules = rules;
    tables->kernels = chosen;
    qs_shapes_derive(&tables->shapes, rules);
    for (int colour = QS_BLACK; colour <= QS_WHITE; colour++)
        tables->weights[colour] = &qs_weights[weight_set_of(rules, colour)];
#if !QS_SMALL
    derive_patterns(tables);
    for (int colour = QS_BLACK; colour <= QS_WHITE; colour++) {
        tables->threats[colour] = tables->threat_storage[rules == QS_RENJU ? colour : QS_BLACK];
        derive_nearness(tables->nearness[colour], tables->weights[colour]);
    }
#endif
}
