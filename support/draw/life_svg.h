/* An answer on life and death as a picture. */
#ifndef QS_SUPPORT_DRAW_LIFE_SVG_H
#define QS_SUPPORT_DRAW_LIFE_SVG_H

#include <quinstone/life.h>
#include <stdio.h>

typedef struct life_view {
    const qs_board *board;
    const qs_life *life;
} life_view;

/* The context is a life_view. */
void print_life_svg(FILE *out, const void *context);

#endif
