/* What a search sees at a leaf, term by term. */
#include <quinstone/evaluation.h>

#include "web/bridge/bridge.h"

static void reply_term(void *context, const qs_term *term)
{
    (void)context;
    reply_object(NULL);
    reply_text("name", term->name);
    reply_number("colour", term->colour);
    reply_number("first", term->first);
    reply_number("last", term->last);
    reply_number("value", term->value);
    reply_end();
}

qs_status EXPORT(evaluate)(void)
{
    qs_player player = {sizeof player, .kind = arg_int("player")};
    int32_t score = 0;
    reply_list("terms");
    qs_status status =
        qs_engine_evaluate(the_engine(), arg_board(), &player, &score, reply_term, NULL);
    reply_end();
    reply_number("score", score);
    return status;
}

qs_status EXPORT(greedy_scores)(void)
{
    int32_t attack[QS_POINT_LIMIT], defence[QS_POINT_LIMIT];
    qs_status status = qs_board_greedy_scores(arg_board(), NULL, attack, defence);
    if (status == QS_OK) {
        reply_points("attack", attack, QS_POINT_LIMIT);
        reply_points("defence", defence, QS_POINT_LIMIT);
    }
    return status;
}
