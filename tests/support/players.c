#include "tests/support/players.h"

#include "search/job.h"
#include "tests/support/oracle.h"

qs_board played_board(uint64_t *random, qs_rules rules, int width, int height, int k, int empty)
{
    qs_board board = empty_board(rules, width, height, k);
    for (int tries = 0; tries < 1000 && board.game.empty_points > empty; tries++) {
        qs_board_play(&board, random_empty_point(random, &board.game.grid));
        if (qs_board_result(&board) != QS_PLAYING)
            qs_board_undo(&board);
    }
    return board.game.empty_points > empty ? played_board(random, rules, width, height, k, empty)
                                           : board;
}

const qs_report *searched_by(qs_engine *engine, const qs_board *board, qs_player player,
                             qs_request request)
{
    player.struct_size = sizeof player;
    request.player = &player;
    return searched(engine, board, request);
}

int value_of_move(qs_board board, qs_point move)
{
    assert_int_equal(qs_board_play(&board, move), QS_OK);
    return board.game.result == QS_PLAYING ? -oracle_value(&board.game)
                                           : result_for(board.game.result, !board.game.turn);
}

int value_of_proof(qs_proof proven)
{
    assert_int_not_equal(proven, QS_UNPROVEN);
    return result_of_proof(proven);
}
