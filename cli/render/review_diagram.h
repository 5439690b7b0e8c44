/* A mistake in Go as a diagram: the position before it, the move itself, the better line, and the
 * groups whose fate it changed. */
#ifndef QS_CLI_RENDER_REVIEW_DIAGRAM_H
#define QS_CLI_RENDER_REVIEW_DIAGRAM_H

#include "cli/render/review.h"

/* What the diagrams' marks mean. */
#define DIAGRAM_KEY                                                                                \
    "Ring: the move played. Numbers: the better line. Crosses: stones that die. Triangles: "       \
    "stones that live."

/* Draws it to fit a square, within another picture. The record's board is left at any position. */
void draw_mistake_diagram(FILE *out, const reviewed_game *game, int number, int x, int y, int side);

#endif
