/* A board or a bitmap of any size, somewhere on a slide. */
#ifndef QS_SUPPORT_FIGURES_GRID_H
#define QS_SUPPORT_FIGURES_GRID_H

#include "support/draw/svg_board.h"
#include "support/figures/slide.h"

typedef struct grid {
    FILE *out;
    const qs_board *board; /* may be null */
    board_window window;
    double left, top, cell;
    bool has_cells; /* points are squares, as in tic-tac-toe, and not crossings */
} grid;

board_window whole_window(const qs_board *board);

/* Around the stones and some other points, with a margin, and square where the board allows. */
board_window window_around(const qs_board *board, const qs_point *points, int count, int margin);

enum { WITH_LABELS = 1, WITH_CELLS = 2 };

/* Draws the empty grid in the middle of a box, as large as fits. */
grid grid_start(FILE *out, const qs_board *board, board_window window, box within, unsigned style);

#define FOR_EACH_SHOWN(point, on)                                                                  \
    for (qs_point point = 0; (point) < QS_POINT_LIMIT; (point)++)                                  \
        if (grid_shows(on, point))

bool grid_shows(const grid *on, qs_point point);
double grid_x(const grid *on, qs_point point);
double grid_y(const grid *on, qs_point point);
double grid_bottom(const grid *on);

/* Its stones are drawn as X and O. */
bool is_tictactoe(const qs_board *board);

void grid_stone(const grid *on, qs_point point, qs_colour colour);
void grid_stones(const grid *on);

/* A share of the point's square, with some attributes of SVG. */
void grid_square(const grid *on, qs_point point, double share, const char *style);

/* As large as fits the point. */
void grid_label(const grid *on, qs_point point, const char *style, const char *text);

/* The caller destroys it. */
qs_board *copy_of_board(const qs_board *board);

#endif
