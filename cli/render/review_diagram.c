#include "cli/render/review_diagram.h"

#include "base/integer.h"
#include "support/draw/svg_board.h"

enum { SHOWN_MOVES = 7 };

/* The line ends before a pass, or a move on a point that has a stone in the diagram, as that of
 * the mistake has. */
static void draw_better_line(const canvas *on, const qs_reviewed_move *move)
{
    bool is_used[QS_POINT_LIMIT] = {0};
    if (move->move != QS_PASS)
        is_used[move->move] = true;
    for (int i = 0; i < min_int(move->better->length, SHOWN_MOVES); i++) {
        qs_point point = move->better->moves[i];
        if (point == QS_PASS || is_used[point] || qs_board_stone(on->board, point) != QS_EMPTY)
            return;
        is_used[point] = true;
        qs_colour colour = move->colour ^ i % 2;
        canvas_stone(on, point, colour, false);
        fprintf(on->out,
                "<text x='%d' y='%d' font-size='19' font-weight='bold' fill='%s'>%d</text>\n",
                canvas_x(on, point), canvas_y(on, point) + 7, stone_fill(!colour), i + 1);
    }
}

static void draw_fate_change(const canvas *on, const qs_fate_change *change)
{
    for (int i = 0; i < change->stone_count; i++)
        fprintf(on->out, "<path d='M%d %d%s' fill='none' stroke-width='3'/>\n",
                canvas_x(on, change->stones[i]), canvas_y(on, change->stones[i]),
                change->lives ? "m0-8l7 12h-14z' stroke='#3d8bfd"
                              : "m-6-6l12 12m0-12l-12 12' stroke='#e5484d");
}

void draw_mistake_diagram(FILE *out, const reviewed_game *game, int number, int x, int y, int side)
{
    const qs_reviewed_move *move = game->review->moves[number];
    qs_board *board = game->file->board;
    const qs_board_options *size = qs_board_describe(board);
    qs_record_replay(game->file->record, qs_record_node_at(game->file->record, move->node)->parent,
                     board, NULL, NULL);
    fprintf(out, "<g transform='translate(%d %d) scale(%.3f)'>\n", x, y,
            (double)side / canvas_side(board, 1));
    canvas on = canvas_start(out, board, move->text, 1);
    for (qs_point point = 0; point < QS_POINT(0, size->height); point++)
        if (QS_POINT_X(point) < size->width && qs_board_stone(board, point) != QS_EMPTY)
            canvas_stone(&on, point, qs_board_stone(board, point), false);
    for (int i = 0; i < move->fate_change_count; i++)
        draw_fate_change(&on, move->fate_changes[i]);
    if (move->move != QS_PASS)
        canvas_stone(&on, move->move, move->colour, true);
    draw_better_line(&on, move);
    if (move->move != QS_PASS)
        fprintf(out,
                "<circle cx='%d' cy='%d' r='14' fill='none' stroke='#b3261e' stroke-width='4'/>\n",
                canvas_x(&on, move->move), canvas_y(&on, move->move));
    canvas_caption(&on, move->text, on.width / 30 + 2);
    canvas_end(&on);
    fputs("</g>\n", out);
}
