#include "record/formats/losses.h"

#include "record/sgf_points.h"

enum { NO_LOSS = FEATURE_COUNT };

static int feature_of(const tree_property *property)
{
    static const struct {
        char name[3];
        uint8_t feature;
    } known[] = {
        {"GM", NO_LOSS},
        {"FF", NO_LOSS},
        {"CA", NO_LOSS},
        {"SZ", NO_LOSS},
        {"AP", NO_LOSS},
        {"ST", NO_LOSS},
        {"RU", RULES},
        {"KR", RULES},
        {"KM", KOMI_OR_HANDICAP},
        {"HA", KOMI_OR_HANDICAP},
        {"PB", NAMES},
        {"PW", NAMES},
        {"C", COMMENTS},
        {"GC", COMMENTS},
        {"PL", NO_LOSS},
        {"LB", MARKS},
        {"MA", MARKS},
        {"N", COMMENTS},
        {"GB", NO_LOSS},
        {"GW", NO_LOSS},
    };
    for (int i = 0; i < COUNT_OF(known); i++)
        if (qs_slice_is(name_of(property), known[i].name))
            return known[i].feature;
    return qs_sgf_set_up_colour(property) != OFF_BOARD ? STONES : OTHERS;
}

void qs_report_losses(const qs_record *record, unsigned kept, qs_listener *listener, void *context)
{
    static const char names[FEATURE_COUNT][32] = {
        "variations",       "set-up stones",  "the colours of the moves", "passes",
        "comments",         "players' names", "the board's size",         "the rules",
        "komi or handicap", "marks",          "other properties",
    };
    bool is_present[FEATURE_COUNT + 1] = {[BOARD_SIZE] = true};
    int turn = QS_BLACK;
    int32_t node = ROOT;
    do {
        const qs_record_node *info = &node_at(record, node)->info;
        bool is_dropped = info->move == QS_PASS && !(kept >> PASSES & 1);
        is_present[VARIATIONS] |= info->next_sibling != NO_NODE;
        is_present[PASSES] |= is_dropped;
        if (info->colour != QS_EMPTY && !is_dropped) {
            is_present[COLOURS] |= info->colour != turn;
            turn = opponent(turn);
        }
        FOR_EACH_PROPERTY (property, record, node)
            is_present[feature_of(property)] = true;
    } while ((node = first_child(record, node)));
    for (int feature = 0; feature < FEATURE_COUNT; feature++)
        if (is_present[feature] && !(kept >> feature & 1))
            listener(context, &(qs_note){QS_OK, names[feature], NULL, QS_NO_PLACE});
}
