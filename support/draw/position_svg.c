#include "support/draw/position_svg.h"

#include "support/boards.h"
#include "support/draw/svg_board.h"

void print_position_svg(FILE *out, const qs_board *board, const char *caption)
{
    canvas on = canvas_start(out, board, caption, 1);
    qs_point last = qs_board_move(board, qs_board_move_count(board) - 1);
    for (qs_point point = 0; point < QS_POINT_LIMIT; point++) {
        qs_colour stone = qs_board_stone(board, point);
        if (stone != QS_EMPTY)
            canvas_stone(&on, point, stone, false);
        if (stone != QS_EMPTY && point == last)
            canvas_triangle(&on, point, stone);
        if (shown_foul(board, point))
            canvas_cross(&on, point, "#b3261e");
    }
    canvas_caption(&on, caption, 14);
    canvas_end(&on);
}
