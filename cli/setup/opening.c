#include "cli/setup/opening.h"

#include "cli/setup/setup.h"
#include "support/boards.h"
#include "support/text.h"

static _Noreturn void refuse_moves(const options *opts, qs_board *board, const char *source)
{
    qs_opening opening;
    qs_point last = QS_NO_POINT;
    while (qs_opening_infer(&opening, opts->opening_rule, board, opts->offers) != QS_OK &&
           qs_board_move_count(board)) {
        last = qs_board_move(board, qs_board_move_count(board) - 1);
        qs_board_undo(board);
    }
    const char *rule = qs_opening_rule_name(opts->opening_rule);
    if (last == QS_NO_POINT)
        die(BAD_USAGE, "--opening-rule needs a game that starts on an empty board, with 9 points a "
                       "side or more");
    while (opening_may(&opening, QS_KEEP_COLOURS))
        qs_opening_act(&opening, board, (qs_action){QS_KEEP_COLOURS});
    int side = 2 * (opening.nearest ? opening.nearest - 1 : opening.farthest) + 1;
    char place[64] = "in the centre";
    if (side > 1)
        snprintf(place, sizeof place, "%s the central %dx%d points",
                 opening.nearest ? "outside" : "within", side, side);
    die(BAD_INPUT, "%s, move %d, '%s': under %s it must be %s", source,
        qs_board_move_count(board) + 1, name_of_point(board, last).text, rule, place);
}

static void add_offers(qs_opening *opening, qs_board *board, const qs_point *offers, int count)
{
    if (opening->stone_count == 4 && !opening_may(opening, QS_OFFER))
        qs_opening_act(opening, board, (qs_action){QS_KEEP_COLOURS});
    if (!opening_may(opening, QS_OFFER))
        die(BAD_USAGE,
            "--offered needs four moves, and a rule under which fifth moves are offered");
    if (count > opening->offers_due)
        die(BAD_INPUT, "--offered has %d points, and the rule asks for %d", count,
            opening->offers_due);
    for (int i = 0; i < count; i++) {
        qs_status status = qs_opening_act(opening, board, (qs_action){QS_OFFER, offers[i]});
        if (status != QS_OK)
            die(BAD_INPUT, "--offered, point %d, '%s': %s", i + 1,
                name_of_point(board, offers[i]).text,
                status == QS_ERROR_OPENING_RULE ? "it is the mirror image of an earlier offer"
                                                : qs_status_text(status));
    }
}

/* Five stones do not tell which way the opening went. The way that leaves a decision is taken. */
static bool reach_last_swap(qs_opening *opening, qs_opening_rule rule, qs_board *board)
{
    enum { STONES = 5 };
    if (qs_board_move_count(board) != STONES || (rule != QS_SWAP2 && rule != QS_TARAGUCHI_10))
        return false;
    qs_point moves[STONES];
    for (int i = STONES; i--; qs_board_undo(board))
        moves[i] = qs_board_move(board, i);
    qs_opening retold;
    qs_opening_start(&retold, rule, board);
    for (int i = 0; i < STONES; i++) {
        if (!opening_may(&retold, QS_PLACE))
            qs_opening_act(&retold, board, (qs_action){QS_KEEP_COLOURS});
        if (qs_opening_act(&retold, board, (qs_action){QS_PLACE, moves[i]}) != QS_OK)
            qs_board_play(board, moves[i]);
    }
    *opening = retold.stone_count == STONES ? retold : *opening;
    return retold.stone_count == STONES;
}

qs_opening setup_opening(const options *opts, qs_board *board, const char *source)
{
    qs_opening opening = {0};
    qs_opening_rule rule = opts->opening_rule;
    if (opts->offers && rule != QS_YAMAGUCHI && rule != QS_SOOSYRV_8)
        die(BAD_USAGE,
            "--offers is for --opening-rule yamaguchi or soosyrv-8, where the number is declared");
    if (opts->offered && !rule)
        die(BAD_USAGE, "--offered needs --opening-rule");
    if (!rule)
        return opening;
    qs_point offers[MAX_LISTED_POINTS];
    int32_t count;
    die_unless_done(setup_points(board, "--offered", opts->offered, offers, &count));
    int declared = opts->offers ? opts->offers : count;
    if (rule == QS_SOOSYRV_8 && declared > 8)
        die(BAD_USAGE, "under soosyrv-8, at most 8 fifth moves are offered");
    if (qs_opening_infer(&opening, rule, board, declared) != QS_OK)
        refuse_moves(opts, board, source);
    if (is_command(opts, "analyze") && !count && reach_last_swap(&opening, rule, board))
        return opening;
    int moves = qs_board_move_count(board);
    if (moves == 4 && opening.stone_count == 3 && opening.allowed)
        die(BAD_USAGE, "under yamaguchi a number is declared before move 4; %s",
            is_command(opts, "analyze") ? "give it as --offers" : "give at most three moves");
    if (moves > opening.stone_count && opening.allowed)
        opening = (qs_opening){0};
    if (count)
        add_offers(&opening, board, offers, count);
    return opening;
}

const qs_named_opening *opening_named(const char *name)
{
    const qs_named_opening *each;
    for (int i = 0; (each = qs_opening_at(i)); i++)
        if (same_word(name, each->code) || same_word(name, each->name) ||
            same_word(name, each->characters))
            return each;
    die(BAD_USAGE, "--opening '%s': expected D1 to D13, I1 to I13, or a name such as Kagetsu",
        excerpt_of(name).text);
}
