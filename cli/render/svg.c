#include "cli/render/svg.h"

#include <stdlib.h>

#include "cli/render/count.h"
#include "rules/go_rules.h"

enum {
    STEP = 28,
    MARGIN = 42,
    CAPTION = 30,
    LEAST_WIDTH = 200,
    STONE_RADIUS = 13,
    LARGEST_SQUARE = 12
};

static const char *const inks[] = {"#1b1b1b", "#fafafa"};

typedef struct canvas {
    FILE *out;
    const qs_board *board;
    int width, height; /* of the board, in points */
} canvas;

static int x_of(qs_point point)
{
    return MARGIN + STEP * QS_POINT_X(point);
}

static int y_of(const canvas *on, qs_point point)
{
    return MARGIN + STEP * (on->height - 1 - QS_POINT_Y(point));
}

static void draw_grid(const canvas *on)
{
    char name[QS_POINT_NAME_SIZE];
    for (int x = 0; x < on->width; x++)
        fprintf(on->out, "<path d='M%d %dv%d' stroke='#5c4420'/><text x='%d' y='%d'>%c</text>\n",
                x_of(x), MARGIN, STEP * (on->height - 1), x_of(x), MARGIN - 22,
                *qs_board_point_name(on->board, x, name));
    for (int y = 0; y < on->height; y++)
        fprintf(on->out, "<path d='M%d %dh%d' stroke='#5c4420'/><text x='%d' y='%d'>%d</text>\n",
                MARGIN, y_of(on, QS_POINT(0, y)), STEP * (on->width - 1), MARGIN - 26,
                y_of(on, QS_POINT(0, y)) + 4, y + 1);
    int stars[9], count = on->width < 15 ? 5 : 9;
    while (count >= 4 && !qs_go_handicap_points(on->width, on->height, count, stars))
        count--;
    for (int i = 0; count >= 4 && i < count; i++)
        fprintf(on->out, "<circle cx='%d' cy='%d' r='2.5' fill='#5c4420'/>\n", x_of(stars[i]),
                y_of(on, stars[i]));
}

static void draw_point(const canvas *on, const qs_score *score, qs_point point)
{
    int x = x_of(point), y = y_of(on, point), marks = score->marks[point];
    qs_colour stone = qs_board_stone(on->board, point);
    if (stone != QS_EMPTY)
        fprintf(on->out, "<circle cx='%d' cy='%d' r='%d' fill='%s' stroke='#1b1b1b'%s/>\n", x, y,
                STONE_RADIUS, inks[stone], marks & QS_MARK_DEAD ? " opacity='.45'" : "");
    if (marks & (QS_MARK_BLACK_TERRITORY | QS_MARK_WHITE_TERRITORY)) {
        int half = LARGEST_SQUARE * abs(score->ownership[point]) / QS_SURE / 2;
        fprintf(on->out, "<rect x='%d' y='%d' width='%d' height='%d' fill='%s'/>\n", x - half,
                y - half, 2 * half, 2 * half,
                inks[marks & QS_MARK_BLACK_TERRITORY ? QS_BLACK : QS_WHITE]);
    }
    if (marks & QS_MARK_SEKI)
        fprintf(on->out,
                "<path d='M%d %dl6 10h-12z' fill='none' stroke='%s' stroke-width='1.5'/>\n", x,
                y - 6, inks[stone == QS_BLACK]);
    if (marks & QS_MARK_NO_POINT)
        fprintf(on->out, "<path d='M%d %dl10 10m0-10l-10 10' stroke='#1d4f91' stroke-width='2'/>\n",
                x - 5, y - 5);
    if (marks & QS_MARK_UNSEALED)
        fprintf(on->out,
                "<circle cx='%d' cy='%d' r='7' fill='none' stroke='#b3261e' stroke-width='2.5'/>\n",
                x, y);
}

void print_svg(FILE *out, const qs_board *board, const qs_score *score)
{
    canvas on = {out, board, qs_board_describe(board)->width, qs_board_describe(board)->height};
    int width = 2 * MARGIN + STEP * (on.width - 1),
        height = 2 * MARGIN + STEP * (on.height - 1) + CAPTION - STEP / 2;
    width = width < LEAST_WIDTH ? LEAST_WIDTH : width;
    char caption[64];
    snprintf(caption, sizeof caption, "%s %s", result_kind(score),
             result_text_of(score->lead).text);
    fprintf(out,
            "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='0 0 %d %d' "
            "font-family='sans-serif' font-size='12' text-anchor='middle' fill='#3d2c12'>\n"
            "<title>%s</title>\n<rect width='100%%' height='100%%' rx='6' fill='#dcb267'/>\n",
            width, height, width, height, caption);
    draw_grid(&on);
    for (int y = 0; y < on.height; y++)
        for (int x = 0; x < on.width; x++)
            draw_point(&on, score, QS_POINT(x, y));
    fprintf(out, "<text x='%d' y='%d' font-size='16'>%s</text>\n</svg>\n", width / 2, height - 16,
            caption);
}
