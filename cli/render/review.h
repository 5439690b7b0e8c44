/* A review as text, JSON and SVG. */
#ifndef QS_CLI_RENDER_REVIEW_H
#define QS_CLI_RENDER_REVIEW_H

#include <jansson.h>

#include "cli/io/records.h"

typedef struct reviewed_game {
    const record_file *file;
    const qs_review *review;
    qs_opening opening; /* as the record tells it */
    int opening_moves;  /* which get no verdict */
    qs_advice offers;   /* the choice among them; without candidates if there were none */
} reviewed_game;

enum { SHOWN_MISTAKES = 10 };

void print_review(const reviewed_game *game);
json_t *review_json(const reviewed_game *game);

/* Takes a reviewed_game, for output_write. */
void print_review_svg(FILE *out, const void *game);

bool is_review_of_go(const reviewed_game *game);

/* A graph runs from -1, White's, to 1, Black's. In Go that is a lead of `scale` points. */
int graph_scale(const reviewed_game *game);
double graph_height(const reviewed_game *game, int scale, int number);

/* "??" for a proven mistake, "?" for an estimated one. */
const char *mistake_sign(const qs_reviewed_move *move);

#endif
