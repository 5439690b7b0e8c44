#include <quinstone/life.h>

#include "web/bridge/record.h"

static void reply_life_line(const char *key, const qs_life_line *line)
{
    reply_object(key);
    reply_number("colour", line->colour);
    reply_points("moves", line->moves, line->length);
    reply_text("result", qs_life_status_name(line->result));
    reply_number("koWinner", line->ko_winner);
    reply_bool("best", line->is_best);
    reply_bool("exact", line->exact);
    reply_text("text", line->text);
    reply_end();
}

static void reply_life(const qs_life *life, const qs_board *board)
{
    reply_number("target", life->target);
    reply_number("colour", life->colour);
    reply_text("status", qs_life_status_name(life->status));
    reply_number("move", life->move);
    reply_bool("exact", life->exact);
    reply_text("text", life->text);
    reply_life_line("attack", life->attack);
    reply_life_line("defence", life->defence);
    reply_list("lines");
    for (int i = 0; i < life->line_count; i++)
        reply_life_line(NULL, life->lines[i]);
    reply_end();
    reply_bytes("marks", life->marks, (size_t)QS_POINT(0, qs_board_describe(board)->height));
    reply_number("nodes", (double)life->nodes);
}

qs_status EXPORT(life)(void)
{
    qs_point tried[QS_MAX_LIFE_LINES];
    qs_life_request request = {
        sizeof request,
        .has_target = arg_int("hasTarget"),
        .target = arg_int("target"),
        .lines = arg_int("lines"),
        .tried_count = arg_int("tried"),
        .tried = tried,
        .nodes = (uint64_t)arg_number("nodes"),
        .time_ms = (int64_t)arg_number("timeMs"),
        .should_stop = is_stopped,
    };
    if (request.tried_count > QS_MAX_LIFE_LINES)
        return QS_ERROR_ARGUMENT;
    if (request.tried_count)
        arg_list("tried", tried);
    qs_board *board = arg_board();
    const qs_life *life;
    qs_status status = qs_engine_life(the_engine(), board, &request, &life);
    if (status != QS_OK)
        return status;
    reply_life(life, board);
    if ((status = record_from_board(board)) == QS_OK)
        status = qs_life_annotate(life, the_record, qs_record_node_after(the_record, INT32_MAX));
    return status == QS_OK ? reply_sgf(the_record) : status;
}
