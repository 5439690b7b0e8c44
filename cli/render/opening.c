#include "cli/render/opening.h"

#include <stdlib.h>

#include "cli/render/json.h"
#include "support/boards.h"
#include "support/line_text.h"
#include "support/text.h"
#include "support/verdicts.h"

static const char *const action_names[] = {"place", "swap", "keep", "declare", "offer", "choose"};

static bool may(const qs_opening *opening, qs_action_kind kind)
{
    return opening->allowed >> kind & 1;
}

opening_text opening_task(const qs_opening *opening)
{
    opening_text out = {""};
    int due = opening->offers_due - opening->offer_count;
    int side = 2 * (opening->nearest ? opening->nearest - 1 : opening->farthest) + 1;
    if (may(opening, QS_SWAP_COLOURS))
        append_text(out.text, sizeof out.text, "swap or keep the colours%s",
                    may(opening, QS_PLACE)   ? ", or place two more stones"
                    : may(opening, QS_OFFER) ? ", or "
                                             : "");
    else if (may(opening, QS_PLACE))
        append_text(out.text, sizeof out.text, "place move %d, a %s stone%s",
                    opening->stone_count + 1, opening->stone_count % 2 ? "white" : "black",
                    side == 1 ? ", in the centre" : "");
    if (may(opening, QS_PLACE) && side > 1 && side < 25)
        append_text(out.text, sizeof out.text, ", %s the central %dx%d points",
                    opening->nearest ? "outside" : "within", side, side);
    if (may(opening, QS_OFFER))
        append_text(out.text, sizeof out.text, "offer %d%s fifth move%s", due,
                    opening->offer_count ? " more" : "", due == 1 ? "" : "s");
    if (may(opening, QS_DECLARE))
        append_text(out.text, sizeof out.text, "declare the number of fifth moves, from 1 to %d",
                    opening->most_declared);
    if (may(opening, QS_CHOOSE))
        append_text(out.text, sizeof out.text, "choose one of the fifth moves");
    return out;
}

opening_text actions_text(const qs_board *board, const qs_action *actions, int count)
{
    opening_text out = {""};
    for (int i = 0; i < count; i++) {
        qs_action_kind kind = actions[i].kind;
        if (!i || kind != actions[i - 1].kind)
            append_text(out.text, sizeof out.text, "%s%s", i ? ", " : "", action_names[kind]);
        if (kind == QS_DECLARE)
            append_text(out.text, sizeof out.text, " %d", actions[i].value);
        else if (kind != QS_SWAP_COLOURS && kind != QS_KEEP_COLOURS)
            append_text(out.text, sizeof out.text, " %s",
                        name_of_point(board, actions[i].value).text);
    }
    return out;
}

opening_text move_with_images(const qs_board *board, qs_point move)
{
    opening_text out = {""};
    qs_point images[7];
    append_text(out.text, sizeof out.text, "%s",
                move == QS_PASS ? "pass" : name_of_point(board, move).text);
    for (int i = 0, count = qs_board_symmetric_moves(board, move, images); i < count; i++)
        append_text(out.text, sizeof out.text, " = %s", name_of_point(board, images[i]).text);
    return out;
}

json_t *images_json(const qs_board *board, qs_point move)
{
    json_t *list = json_array();
    qs_point images[7];
    for (int i = 0, count = qs_board_symmetric_moves(board, move, images); i < count; i++)
        json_array_append_new(list, point_json(board, images[i]));
    return list;
}

void print_opening_name(const qs_board *board)
{
    const qs_named_opening *named = qs_board_opening(board);
    if (named)
        printf("Opening: %s, %s (%s)\n", named->code, named->name, named->characters);
}

json_t *opening_name_json(const qs_board *board)
{
    const qs_named_opening *named = qs_board_opening(board);
    return named ? json_pack("{s:s, s:s, s:s}", "code", named->code, "name", named->name,
                             "characters", named->characters)
                 : json_null();
}

static qs_line line_of(const qs_candidate *move)
{
    int plies = move->proven && move->score ? QS_SCORE_WIN - abs(move->score) : 0;
    return (qs_line){&move->move, 1, move->score, move->proven, plies, 1};
}

static bool lists_fifth_moves(const qs_opening *opening)
{
    return opening->rule >= QS_RIF && opening->stone_count == 4;
}

void print_advice(const qs_board *board, const qs_opening *opening, const qs_advice *advice)
{
    printf("Under %s, %s must %s.\n", qs_opening_rule_name(opening->rule),
           colour_name(opening->player != opening->black_player), opening_task(opening).text);
    if (advice->candidate_count)
        printf("\n%s, with Black's score and chance%s:\n",
               lists_fifth_moves(opening) ? "Fifth moves" : "Moves",
               opening->stone_count < 4 && opening->rule >= QS_RIF
                   ? " after the rest of the opening"
                   : "");
    for (int i = 0; i < advice->candidate_count; i++) {
        const qs_candidate *move = &advice->candidates[i];
        qs_line line = line_of(move);
        printf("%2d. %14s ", i + 1, score_text_of(&line).text);
        printf(line.proven ? "proven  " : "%5.0f%%  ", 100 * win_rate(&line));
        printf(move->offers ? "%s, declaring %d\n" : "%s\n",
               move_with_images(board, move->move).text, move->offers);
    }
    qs_line worth = {.score = advice->score < -20000  ? -20000
                              : advice->score > 20000 ? 20000
                                                      : advice->score};
    printf("\nAdvice: %s.\nBy estimate, the opening then gives Black %.0f%%.\n",
           actions_text(board, advice->actions, advice->action_count).text, 100 * win_rate(&worth));
}

static json_t *candidates_json(const qs_board *board, const qs_advice *advice)
{
    json_t *list = json_array();
    for (const qs_candidate *move = advice->candidates;
         move < advice->candidates + advice->candidate_count; move++)
        json_array_append_new(list, json_pack("{s:o, s:i, s:s?, s:o?, s:o}", "move",
                                              point_json(board, move->move), "score", move->score,
                                              "proven", proof_name(move->proven), "declare",
                                              move->offers ? json_integer(move->offers) : NULL,
                                              "symmetric", images_json(board, move->move)));
    return list;
}

json_t *advice_json(const qs_board *board, const qs_opening *opening, const qs_advice *advice)
{
    json_t *actions = json_array(), *offers = json_array(), *move = NULL;
    for (const qs_action *each = advice->actions; each < advice->actions + advice->action_count;
         each++) {
        bool has_point = each->kind == QS_PLACE || each->kind >= QS_OFFER;
        json_array_append_new(actions,
                              json_pack("{s:s, s:o?}", "action", action_names[each->kind], "value",
                                        has_point                  ? point_json(board, each->value)
                                        : each->kind == QS_DECLARE ? json_integer(each->value)
                                                                   : NULL));
        if (each->kind == QS_OFFER)
            json_array_append_new(offers, point_json(board, each->value));
        if (has_point && !move)
            move = point_json(board, each->value);
    }
    return json_pack("{s:s, s:o, s:s, s:s, s:o, s:o?, s:o, s:i, s:o, s:I}", "opening_rule",
                     qs_opening_rule_name(opening->rule), "opening", opening_name_json(board),
                     "colour", colour_key(opening->player != opening->black_player), "task",
                     opening_task(opening).text, "actions", actions, "move", move, "offers", offers,
                     "score", advice->score, "lines", candidates_json(board, advice), "nodes",
                     (json_int_t)advice->nodes);
}
