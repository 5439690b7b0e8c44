#include "opening/properties.h"

#include "record/sgf_points.h"

#if !QS_SMALL

enum { MAX_SWAPS = 8, OPENING_MOVES = 6 };

void qs_write_opening(qs_record *record, const qs_opening *opening)
{
    static const char names[][3] = {"OR", "OS", "OD", "OF"};
    for (int i = 0; i < COUNT_OF(names); i++)
        qs_tree_remove(record, ROOT, names[i]);
    if (opening->rule == QS_FREE_OPENING)
        return;
    qs_tree_set(record, ROOT, "OR", "%s", qs_opening_rule_title(opening->rule));
    char swaps[MAX_SWAPS] = "";
    for (int i = 0, count = 0; i < opening->action_count && count + 1 < MAX_SWAPS; i++) {
        qs_action action = opening->actions[i];
        if (action.kind == QS_SWAP_COLOURS || action.kind == QS_KEEP_COLOURS)
            swaps[count++] = action.kind == QS_SWAP_COLOURS ? 'R' : '-';
        else if (opening->rule == QS_SWAP2 && i == 3)
            swaps[count++] = '+';
        else if (action.kind == QS_DECLARE)
            qs_tree_set(record, ROOT, "OD", "%d", action.value);
        else if (action.kind == QS_OFFER)
            qs_sgf_add_point(record, ROOT, "OF", action.value);
    }
    if (*swaps)
        qs_tree_set(record, ROOT, "OS", "%s", swaps);
}

static int read_offers(const qs_record *record, qs_point offers[QS_MAX_OFFERS])
{
    const tree_property *listed = qs_tree_property(record, ROOT, "OF");
    int count = 0;
    if (!listed)
        return 0;
    FOR_EACH_VALUE (value, record, listed) {
        point_set one = {0};
        int16_t points[MAX_POINTS];
        if (count < QS_MAX_OFFERS &&
            qs_sgf_read_points(text_of(value), &record->board, &one) == QS_OK &&
            set_list(&one, record->board.height, points))
            offers[count++] = points[0];
    }
    return count;
}

qs_status qs_read_opening(const qs_record *record, qs_opening *opening)
{
    const qs_board_options *board = &record->board;
    qs_opening_rule rule = QS_TARAGUCHI_10;
    while (rule && (QS_IS_GO(board->rules) ||
                    !qs_slice_is(qs_tree_root_text(record, "OR"), qs_opening_rule_title(rule))))
        rule--;
    row_game game;
    qs_row_init(&game, board->rules, board->width, board->height, board->k);
    qs_status status = qs_opening_begin(opening, rule, &game);
    if (status != QS_OK || !rule)
        return status;

    int16_t moves[OPENING_MOVES];
    char swaps[MAX_SWAPS];
    qs_point offers[QS_MAX_OFFERS];
    text_out out = {swaps, sizeof swaps};
    qs_put_slice(&out, qs_tree_root_text(record, "OS"));
    qs_put_end(&out);
    opening_story story = {moves, 0, *swaps ? swaps : NULL, 0, offers, read_offers(record, offers)};
    qs_slice_integer(qs_tree_root_text(record, "OD"), &story.declared);
    for (int32_t node = ROOT; story.move_count < OPENING_MOVES && (node = next_move(record, node));)
        moves[story.move_count++] = (int16_t)node_at(record, node)->info.move;
    return qs_opening_retell(opening, &game, &story);
}

#endif
