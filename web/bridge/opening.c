/* The opening rules. An opening crosses the bridge as its rule and its actions so far. */
#include <quinstone/opening.h>

#include "web/bridge/record.h"

/* Leaves the opening's stones on the board. */
static qs_status arg_opening(qs_opening *opening, qs_board **board)
{
    qs_board_options options = *qs_board_describe(arg_board());
    qs_action actions[QS_MAX_ACTIONS];
    int count = arg_int("actions") / 2;
    if (count > QS_MAX_ACTIONS)
        return QS_ERROR_ARGUMENT;
    arg_list("actions", &actions->kind);
    qs_status status = board_start(&options, board);
    if (status == QS_OK)
        status = qs_opening_start(opening, arg_int("rule"), *board);
    for (int i = 0; i < count && status == QS_OK; i++)
        status = qs_opening_act(opening, *board, actions[i]);
    return status;
}

static void reply_actions(const qs_action *actions, int count)
{
    reply_list("actions");
    for (int i = 0; i < count; i++) {
        reply_object(NULL);
        reply_number("kind", actions[i].kind);
        reply_number("value", actions[i].value);
        reply_end();
    }
    reply_end();
}

qs_status EXPORT(opening_describe)(void)
{
    qs_opening opening;
    qs_board *board;
    qs_status status = arg_opening(&opening, &board);
    if (status != QS_OK)
        return status;
    reply_number("allowed", opening.allowed);
    reply_number("player", opening.player);
    reply_number("nearest", opening.nearest);
    reply_number("farthest", opening.farthest);
    reply_number("mostDeclared", opening.most_declared);
    reply_number("offersDue", opening.offers_due);
    reply_points("offers", opening.offers, opening.offer_count);
    return QS_OK;
}

qs_status EXPORT(opening_advise)(void)
{
    qs_opening opening;
    qs_board *board;
    qs_player player;
    qs_request request = arg_request(&player);
    qs_advice advice = {sizeof advice};
    qs_status status = arg_opening(&opening, &board);
    if (status == QS_OK)
        status = qs_engine_advise(the_engine(), board, &opening, &request, &advice);
    reply_actions(advice.actions, advice.action_count);
    return status;
}

qs_status EXPORT(record_set_opening)(void)
{
    qs_opening opening;
    qs_board *board;
    qs_status status = arg_opening(&opening, &board);
    return status == QS_OK ? qs_record_set_opening(the_record, &opening) : status;
}

/* As far as the record keeps to its rule. */
qs_status EXPORT(record_opening)(void)
{
    qs_opening opening = {sizeof opening};
    qs_record_opening(the_record, &opening);
    reply_number("rule", opening.rule);
    reply_actions(opening.actions, opening.action_count);
    return QS_OK;
}

static void reply_name(const char *key, const qs_named_opening *named)
{
    reply_object(key);
    reply_text("code", named->code);
    reply_text("name", named->name);
    reply_text("characters", named->characters);
    reply_points("moves", named->moves, 3);
    reply_end();
}

qs_status EXPORT(opening_names)(void)
{
    reply_list("names");
    for (int i = 0; qs_opening_at(i); i++)
        reply_name(NULL, qs_opening_at(i));
    return QS_OK;
}

qs_status EXPORT(board_opening)(void)
{
    const qs_named_opening *named = qs_board_opening(arg_board());
    if (named)
        reply_name("named", named);
    return QS_OK;
}
