#include "support/draw/score_svg.h"

#include <stdlib.h>

#include "support/draw/svg_board.h"
#include "support/verdicts.h"

enum { MAX_SQUARE = 12 };

static void draw_point(const canvas *on, const qs_score *score, qs_point point)
{
    int x = canvas_x(on, point), y = canvas_y(on, point), marks = score->marks[point];
    qs_colour stone = qs_board_stone(on->board, point);
    if (stone != QS_EMPTY)
        canvas_stone(on, point, stone, marks & QS_MARK_DEAD);
    if (marks & (QS_MARK_BLACK_TERRITORY | QS_MARK_WHITE_TERRITORY)) {
        int half = MAX_SQUARE * abs(score->ownership[point]) / QS_SURE / 2;
        fprintf(on->out, "<rect x='%d' y='%d' width='%d' height='%d' fill='%s'/>\n", x - half,
                y - half, 2 * half, 2 * half,
                stone_fill(marks & QS_MARK_BLACK_TERRITORY ? QS_BLACK : QS_WHITE));
    }
    if (marks & QS_MARK_SEKI)
        canvas_triangle(on, point, stone);
    if (marks & QS_MARK_NO_POINT)
        canvas_cross(on, point, "#1d4f91");
    if (marks & QS_MARK_UNSEALED)
        fprintf(on->out,
                "<circle cx='%d' cy='%d' r='7' fill='none' stroke='#b3261e' stroke-width='2.5'/>\n",
                x, y);
}

void print_score_svg(FILE *out, const qs_board *board, const qs_score *score)
{
    char caption[64];
    snprintf(caption, sizeof caption, "%s %s", result_kind(score),
             result_text_of(score->lead).text);
    canvas on = canvas_start(out, board, caption, 1);
    for (int y = 0; y < qs_board_describe(board)->height; y++)
        for (int x = 0; x < qs_board_describe(board)->width; x++)
            draw_point(&on, score, QS_POINT(x, y));
    canvas_caption(&on, caption, 16);
    canvas_end(&on);
}
