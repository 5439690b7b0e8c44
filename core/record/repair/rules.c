/* A record's rule set, and in a row game its k. */
#include "record/repair/repair.h"
#include "record/rule_names.h"
#include "rules/row_game.h"

ending qs_row_ending(const qs_record *record, qs_rules rules, int width, int height, int k)
{
    row_game game;
    qs_row_init(&game, rules, min_int(width, QS_MAX_SIZE), min_int(height, QS_MAX_SIZE), k);
    for (int32_t node = ROOT; (node = next_move(record, node));) {
        const qs_record_node *info = &node_at(record, node)->info;
        if (info->move < 0 || info->colour != game.turn || raw_column(info->move) >= STRIDE ||
            qs_row_play(&game, QS_POINT(raw_column(info->move), raw_row(info->move))) != QS_OK)
            return NO_ENDING;
        if (game.result != QS_PLAYING)
            return next_move(record, node) ? TOO_EARLY : AT_LAST_MOVE;
    }
    return NO_ENDING;
}

static int normalise_k(record_input *in)
{
    qs_record *record = in->record;
    const tree_value *stated = qs_tree_value(record, ROOT, "KR");
    int k = in->options.k, longest = max_int(record->board.width, record->board.height);
    if (k && (stated || k != DEFAULT_K))
        qs_tree_set(record, ROOT, "KR", "%d", k);
    if (!k && !(stated && qs_slice_integer(text_of(stated), &k) && k > 0))
        k = 0;
    if (!k && (k = min_int(DEFAULT_K, longest)) != DEFAULT_K)
        qs_log_repair(record, NOWHERE, "k", "five do not fit in a row, so %d are taken to win", k);
    if (k > longest)
        qs_input_fail(in, QS_ERROR_BOARD_SIZE, stated ? stated->place : place_of(in, in->game),
                      "no row of %d fits on the %dx%d board", k, record->board.width,
                      record->board.height);
    return k;
}

static qs_rules assumed_rules(const qs_record *record)
{
    const qs_board_options *board = &record->board;
    qs_rules rules;
    slice event = qs_tree_root_text(record, "EV");
    if (board->k == DEFAULT_K && record->info.format == QS_PSQ && qs_row_rules_named(event, &rules))
        return rules;
    if (board->k == DEFAULT_K && slice_has(qs_tree_root_text(record, "AP"), "renju"))
        return QS_RENJU;
    bool outlasts_overline =
        qs_row_ending(record, QS_FREESTYLE, board->width, board->height, board->k) == TOO_EARLY &&
        qs_row_ending(record, QS_STANDARD, board->width, board->height, board->k) != TOO_EARLY;
    return outlasts_overline ? QS_STANDARD : QS_FREESTYLE;
}

void qs_normalise_row_rules(record_input *in)
{
    qs_record *record = in->record;
    qs_board_options *board = &record->board;
    if (qs_refuse_other_row_game(in))
        return;
    board->k = normalise_k(in);
    if (!qs_row_rules_named(qs_tree_root_text(record, "RU"), &board->rules)) {
        board->rules = assumed_rules(record);
        const tree_value *stated = qs_tree_value(record, ROOT, "RU");
        if (stated)
            qs_log_repair(record, stated->place, "rules",
                          "the rules %q are not known for a row game; %s is assumed",
                          text_of(stated), qs_rule_set(board->rules)->sgf_name);
        else
            qs_log_repair(record, NOWHERE, "rules", "no known rules are given; %s is assumed",
                          qs_rule_set(board->rules)->sgf_name);
    }
    if (board->rules == QS_RENJU && board->k != DEFAULT_K)
        qs_input_fail(in, QS_ERROR_UNSUPPORTED, place_of(in, in->game),
                      "Renju has rows of 5, not %d", board->k);
}

void qs_normalise_go_rules(record_input *in)
{
    qs_rules *rules = &in->record->board.rules, usual = in->options.usual_go_rules;
    *rules = QS_IS_GO(usual) ? usual : QS_RECORD_GO_RULES;
    const tree_value *stated = qs_tree_value(in->record, ROOT, "RU");
    if (!stated)
        return;
    slice text = qs_slice_trimmed(text_of(stated));
    for (qs_rules each = QS_JAPANESE; each <= QS_TROMP_TAYLOR; each++) {
        if (qs_slice_is(
                text, qs_rule_set(each)->sgf_name)) { /* as nearly always, so it should be quick */
            *rules = each;
            return;
        }
    }
    qs_rule_parts parts;
    if (!qs_go_rules_meant(text, rules, &parts))
        qs_log_repair(in->record, stated->place, "rules",
                      "the rules %q are unknown; %s are assumed", text,
                      qs_rule_set(*rules)->sgf_name);
    else if (!go_is_named(&parts, *rules))
        in->record->parts = parts;
}
