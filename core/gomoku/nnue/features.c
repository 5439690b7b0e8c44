#include "gomoku/nnue/features.h"

#include "base/assert.h"
#include "base/memory.h"

#if QS_NETWORKS
/* The distinct things to see on one side: Black's half-line in the low 16 bits, White's above. */
typedef struct half_list {
    int count;
    uint32_t halves[WINDOW_HALVES];
} half_list;

static int place_in(half_list *list, uint32_t halves)
{
    int place = 0;
    while (place < list->count && list->halves[place] != halves)
        place++;
    QS_ASSERT(place < WINDOW_HALVES);
    list->halves[place] = halves;
    list->count = max_int(list->count, place + 1);
    return place;
}

static int shortened(uint32_t halves, int colour)
{
    int half = (int)(halves >> 16 * colour) % AT_EDGE;
    return half > FEATURE_HALVES ? half % (1 << FEATURE_SIDE) + (1 << FEATURE_SIDE) : half;
}

static bool has_stone(int half)
{
    return half & (half - 1);
}

/* The colour's own half-lines come first, and then the other's that have a stone. */
static int joint_half(uint32_t halves, int colour)
{
    int other = shortened(halves, opponent(colour));
    if (!has_stone(other))
        return shortened(halves, colour) - 1;
    return FEATURE_HALVES + other - 2 - highest_bit((uint32_t)other);
}

static int16_t unordered_pair(int a, int b)
{
    return (int16_t)(max_int(a, b) * (max_int(a, b) + 1) / 2 + min_int(a, b));
}

static feature_view view_of(const shape_table *shapes, uint32_t before, uint32_t after, int colour)
{
    int first = shortened(before, colour), second = shortened(after, colour);
    feature_view view = {NO_PATTERN, SHAPE_DEAD,
                         unordered_pair(joint_half(before, colour), joint_half(after, colour))};
    if (has_stone(first) || has_stone(second)) {
        view.pattern = unordered_pair(first - 1, second - 1);
        view.shape = (int16_t)shape_at_index(shapes, before * HALF_LINES + after, colour);
    }
    return view;
}

/* Chains the features that have the same joint pattern. A link is one more than a number. */
typedef struct feature_chains {
    uint16_t first[JOINT_PATTERNS], next[MAX_FEATURES];
} feature_chains;

static uint16_t number_of(feature_table *table, feature_chains *chains, feature seen)
{
    uint16_t *link = &chains->first[seen.of[QS_BLACK].joint_pattern];
    while (*link && __builtin_memcmp(&table->features[*link - 1], &seen, sizeof seen) != 0)
        link = &chains->next[*link - 1];
    if (!*link) {
        QS_ASSERT(table->count < MAX_FEATURES);
        table->features[table->count++] = seen;
        *link = (uint16_t)table->count;
    }
    return (uint16_t)(*link - 1);
}

void qs_features_derive(feature_table *table, const shape_table *shapes)
{
    half_list list = {0};
    for (int side = 0; side < SIDE_PATTERNS; side++) {
        table->after[side] = (uint16_t)place_in(&list, shapes->after[side]);
        table->before[side] =
            (uint16_t)(place_in(&list, shapes->before[side] / HALF_LINES) * WINDOW_HALVES);
    }
    feature_chains chains = {{0}};
    table->count = 0;
    for (int i = 0; i < list.count; i++) {
        for (int j = 0; j <= i; j++) {
            uint32_t before = list.halves[i], after = list.halves[j];
            feature seen = {{view_of(shapes, before, after, QS_BLACK),
                             view_of(shapes, before, after, QS_WHITE)}};
            table->numbers[i * WINDOW_HALVES + j] = table->numbers[j * WINDOW_HALVES + i] =
                number_of(table, &chains, seen);
        }
    }
}
#endif
