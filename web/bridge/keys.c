/* Positions by their keys under symmetry, cut to the 53 bits that JavaScript's numbers hold. */
#include "web/bridge/record.h"

static void reply_key(const char *key, const qs_board *board)
{
    reply_number(key, (double)(qs_board_key(board, NULL) >> 11));
}

/* Of the main line since its last set-up, from the end back. */
qs_status EXPORT(record_keys)(void)
{
    qs_board *board;
    qs_status status = board_for_record(&board);
    if (status != QS_OK)
        return status;
    qs_record_replay(the_record, qs_record_node_after(the_record, INT32_MAX), board, NULL, NULL);
    reply_list("keys");
    do
        reply_key(NULL, board);
    while (qs_board_undo(board) == QS_OK);
    return QS_OK;
}

/* Of a position, and after each of its moves. */
qs_status EXPORT(board_keys)(void)
{
    qs_board *board = arg_board();
    qs_point moves[QS_POINT_LIMIT];
    int count = qs_board_legal_moves(board, moves);
    reply_key("key", board);
    reply_list("after");
    for (int i = 0; i < count; i++) {
        if (qs_board_play(board, moves[i]) != QS_OK)
            continue;
        reply_object(NULL);
        reply_number("move", moves[i]);
        reply_key("key", board);
        reply_end();
        qs_board_undo(board);
    }
    return QS_OK;
}
