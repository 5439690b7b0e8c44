/* A board as SVG, for others to draw on. */
#ifndef QS_SUPPORT_DRAW_SVG_BOARD_H
#define QS_SUPPORT_DRAW_SVG_BOARD_H

#include <quinstone/board.h>
#include <stdio.h>

/* The first and last columns and rows of a part of the board. */
typedef struct board_window {
    int left, bottom, right, top;
} board_window;

typedef struct canvas {
    FILE *out;
    const qs_board *board;
    int width, height; /* of the picture */
    int captions_left;
    board_window window;
} canvas;

/* Starts a picture of the empty board, with room below for some lines of caption. */
canvas canvas_start(FILE *out, const qs_board *board, const char *title, int captions);
canvas canvas_start_part(FILE *out, const qs_board *board, board_window window, const char *title,
                         int captions, int least_width);
void canvas_caption(canvas *on, const char *text, int font_size);
void canvas_end(const canvas *on);

/* The longer side that such a picture has. */
int canvas_side(const qs_board *board, int captions);

bool canvas_shows(const canvas *on, qs_point point);
int canvas_x(const canvas *on, qs_point point);
int canvas_y(const canvas *on, qs_point point);
const char *stone_fill(qs_colour colour);
void canvas_stone(const canvas *on, qs_point point, qs_colour colour, bool is_faint);
void canvas_triangle(const canvas *on, qs_point point, qs_colour stone);
void canvas_cross(const canvas *on, qs_point point, const char *stroke);

/* Covers the lines at a point, to make room for a letter. */
void canvas_clear_point(const canvas *on, qs_point point);

/* Escapes text for XML. It must hold no control characters. */
void print_xml_text(FILE *out, const char *text);

/* Opens any picture. The attributes are those of the whole. */
void start_svg(FILE *out, int width, int height, const char *attributes, const char *title);

#endif
