#include "support/figures/grid.h"

#include <math.h>
#include <quinstone/host.h>

#include "base/integer.h"
#include "support/boards.h"
#include "support/fail.h"

enum { MAX_CELL = 120, LABEL_ROOM = 26, PADDING = 4 };

board_window whole_window(const qs_board *board)
{
    return (board_window){0, 0, qs_board_describe(board)->width - 1,
                          qs_board_describe(board)->height - 1};
}

static void widen(int *low, int *high, int side, int most)
{
    *low = clamp_int((*low + *high + 1 - side) / 2, 0, max_int(most + 1 - side, 0));
    *high = min_int(*low + side - 1, most);
}

static void include(board_window *window, qs_point point)
{
    *window = (board_window){
        min_int(window->left, QS_POINT_X(point)), min_int(window->bottom, QS_POINT_Y(point)),
        max_int(window->right, QS_POINT_X(point)), max_int(window->top, QS_POINT_Y(point))};
}

board_window window_around(const qs_board *board, const qs_point *points, int count, int margin)
{
    board_window whole = whole_window(board), window = {whole.right, whole.top, -1, -1};
    for (qs_point point = 0; point < QS_POINT_LIMIT; point++)
        if (qs_board_stone(board, point) != QS_EMPTY)
            include(&window, point);
    for (int i = 0; i < count; i++)
        if (points[i] >= 0)
            include(&window, points[i]);
    if (window.right < 0)
        return whole;
    int side = max_int(window.right - window.left, window.top - window.bottom) + 1 + 2 * margin;
    widen(&window.left, &window.right, side, whole.right);
    widen(&window.bottom, &window.top, side, whole.top);
    return window;
}

bool grid_shows(const grid *on, qs_point point)
{
    return point >= 0 && QS_POINT_X(point) >= on->window.left &&
           QS_POINT_X(point) <= on->window.right && QS_POINT_Y(point) >= on->window.bottom &&
           QS_POINT_Y(point) <= on->window.top;
}

double grid_x(const grid *on, qs_point point)
{
    return on->left + on->cell * (QS_POINT_X(point) - on->window.left + 0.5);
}

double grid_y(const grid *on, qs_point point)
{
    int row = on->window.top - QS_POINT_Y(point);
    return on->top + on->cell * (row + 0.5);
}

double grid_bottom(const grid *on)
{
    return on->top + on->cell * (on->window.top - on->window.bottom + 1);
}

bool is_tictactoe(const qs_board *board)
{
    const qs_board_options *game = qs_board_describe(board);
    return game && game->width == 3 && game->height == 3 && game->k == 3;
}

/* Where the board goes on beyond the window, so do its lines. */
static void draw_lines(const grid *on, int columns, int rows)
{
    board_window edge = on->has_cells ? (board_window){-1, -1, -1, -1} : whole_window(on->board);
    double half = on->cell / 2, shift = on->has_cells ? 0 : half;
    double left = on->left + half * (on->window.left == edge.left),
           top = on->top + half * (on->window.top == edge.top);
    double right = on->left + columns * on->cell - half * (on->window.right == edge.right);
    double bottom = grid_bottom(on) - half * (on->window.bottom == edge.bottom);
    fprintf(on->out,
            "<rect x='%.1f' y='%.1f' width='%.1f' height='%.1f' fill='%s'/><path fill='none' "
            "stroke='#808080' d='",
            on->left, on->top, columns * on->cell, rows * on->cell,
            on->has_cells ? "white" : "#f3e6c8");
    for (int x = 0; x < columns + on->has_cells; x++)
        fprintf(on->out, "M%.1f %.1fV%.1f", on->left + shift + x * on->cell, top, bottom);
    for (int y = 0; y < rows + on->has_cells; y++)
        fprintf(on->out, "M%.1f %.1fH%.1f", left, on->top + shift + y * on->cell, right);
    fputs("'/>\n", on->out);
}

static void draw_labels(const grid *on)
{
    double size = fmin(18, 0.62 * on->cell);
    for (int x = on->window.left; x <= on->window.right; x++)
        slide_text(on->out, grid_x(on, x), grid_bottom(on) + 13, size, IN(MUTED), "%c",
                   *name_of_point(on->board, x).text);
    for (int y = on->window.bottom; y <= on->window.top; y++)
        slide_text(on->out, on->left - 4, grid_y(on, QS_POINT(0, y)), size, RIGHT IN(MUTED), "%d",
                   y + 1);
}

grid grid_start(FILE *out, const qs_board *board, board_window window, box within, unsigned style)
{
    int columns = window.right - window.left + 1, rows = window.top - window.bottom + 1;
    double labels = board && style & WITH_LABELS ? LABEL_ROOM : 0,
           padding = labels > 0 ? PADDING : 0;
    double cell = fmin(MAX_CELL, fmin((within.width - labels - 4 * padding) / columns,
                                      (within.height - labels - padding) / rows));
    grid on = {out,
               board,
               window,
               within.left + (within.width + labels - columns * cell) / 2,
               within.top + (within.height - labels - rows * cell) / 2,
               cell,
               !board || style & WITH_CELLS || is_tictactoe(board)};
    draw_lines(&on, columns, rows);
    if (labels > 0)
        draw_labels(&on);
    return on;
}

void grid_stone(const grid *on, qs_point point, qs_colour colour)
{
    double x = grid_x(on, point), y = grid_y(on, point), arm = 0.27 * on->cell;
    if (!is_tictactoe(on->board))
        fprintf(on->out, "<circle cx='%.1f' cy='%.1f' r='%.1f' fill='%s' stroke='" INK "'/>\n", x,
                y, 0.45 * on->cell, stone_fill(colour));
    else if (colour == QS_WHITE)
        fprintf(on->out,
                "<circle cx='%.1f' cy='%.1f' r='%.1f' fill='none' stroke='" INK
                "' stroke-width='%.1f'/>\n",
                x, y, arm, arm / 2.7);
    else
        fprintf(on->out,
                "<path d='M%.1f %.1fL%.1f %.1fM%.1f %.1fL%.1f %.1f' stroke='" INK
                "' stroke-width='%.1f'/>\n",
                x - arm, y - arm, x + arm, y + arm, x + arm, y - arm, x - arm, y + arm, arm / 2.7);
}

void grid_stones(const grid *on)
{
    FOR_EACH_SHOWN(point, on)
    if (qs_board_stone(on->board, point) != QS_EMPTY)
        grid_stone(on, point, qs_board_stone(on->board, point));
}

void grid_square(const grid *on, qs_point point, double share, const char *style)
{
    double side = share * on->cell;
    if (grid_shows(on, point))
        fprintf(on->out, "<rect x='%.1f' y='%.1f' width='%.1f' height='%.1f' %s/>\n",
                grid_x(on, point) - side / 2, grid_y(on, point) - side / 2, side, side, style);
}

void grid_label(const grid *on, qs_point point, const char *style, const char *text)
{
    double size = fmin(fmin(0.55 * on->cell, 30), 0.92 * on->cell / text_width(text, 1));
    slide_text(on->out, grid_x(on, point), grid_y(on, point), size, style, "%s", text);
}

qs_board *copy_of_board(const qs_board *board)
{
    qs_board *copy = NULL;
    qs_board_clone(board, &copy);
    return allocated(copy);
}
