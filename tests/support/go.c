#include "tests/support/go.h"

#include <string.h>

qs_board *go_board_of(qs_rules rules, int width, int height)
{
    qs_board *board;
    qs_board_options options = {sizeof options, rules, width, height, 0};
    assert_int_equal(qs_board_create(&options, &board), QS_OK);
    return board;
}

char diagram_at(const qs_board *board, const char *diagram, qs_point point)
{
    int row = board->options.height - 1 - QS_POINT_Y(point);
    return diagram[row * (board->options.width + 1) + QS_POINT_X(point)];
}

qs_board *go_diagram(qs_rules rules, const char *diagram)
{
    int width = (int)strcspn(diagram, " ");
    qs_board *board = go_board_of(rules, width, ((int)strlen(diagram) + 1) / (width + 1));
    qs_board_set_komi(board, 0);
    FOR_EACH_POINT (point, board) {
        char stone = diagram_at(board, diagram, point);
        if (strchr("XxOo", stone))
            qs_board_set_stone(board, point, strchr("Xx", stone) ? QS_BLACK : QS_WHITE);
    }
    return board;
}

qs_point vertex(const char *name)
{
    qs_board *board = go_board_of(QS_JAPANESE, 25, 25);
    qs_point point;
    assert_int_equal(qs_board_read_point(board, &name, &point), QS_OK);
    qs_board_destroy(board);
    return point;
}

void play_go(qs_board *board, const char *moves)
{
    for (qs_point point; *moves;) {
        assert_int_equal(qs_board_read_point(board, &moves, &point), QS_OK);
        assert_int_equal(qs_board_play(board, point), QS_OK);
    }
}
