/* A scored Go board as a picture. */
#ifndef QS_SUPPORT_DRAW_SCORE_SVG_H
#define QS_SUPPORT_DRAW_SCORE_SVG_H

#include <quinstone/score.h>
#include <stdio.h>

void print_score_svg(FILE *out, const qs_board *board, const qs_score *score);

#endif
