/* An answer on life and death as text, as JSON and as a picture. */
#ifndef QS_CLI_RENDER_LIFE_H
#define QS_CLI_RENDER_LIFE_H

#include <jansson.h>
#include <quinstone/life.h>
#include <stdio.h>

typedef struct life_view {
    const qs_board *board;
    const qs_life *life;
} life_view;

void print_life(const life_view *view);
json_t *life_json(const life_view *view);

/* The context is a life_view. */
void print_life_svg(FILE *out, const void *context);

#endif
