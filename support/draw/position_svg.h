/* A position as a picture, with its last move and Renju's forbidden points marked. */
#ifndef QS_SUPPORT_DRAW_POSITION_SVG_H
#define QS_SUPPORT_DRAW_POSITION_SVG_H

#include <quinstone/board.h>
#include <stdio.h>

void print_position_svg(FILE *out, const qs_board *board, const char *caption);

#endif
