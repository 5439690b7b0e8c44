/* Go positions for tests. */
#ifndef QS_TESTS_SUPPORT_GO_H
#define QS_TESTS_SUPPORT_GO_H

#include "tests/support/games.h"

/* The caller destroys these. */
qs_board *go_board_of(qs_rules rules, int width, int height);

/* Rows from the top, between spaces: X and O, x and o too, and anything else for empty. No komi. */
qs_board *go_diagram(qs_rules rules, const char *diagram);

/* What the diagram has on a point of its board. */
char diagram_at(const qs_board *board, const char *diagram, qs_point point);

qs_point vertex(const char *name);

/* Plays moves that must be legal. */
void play_go(qs_board *board, const char *moves);

#define FOR_EACH_POINT(point, board) /* NOLINTNEXTLINE(bugprone-macro-parentheses) */              \
    for (qs_point point = 0; (point) < QS_POINT(0, (board)->options.height); (point)++)            \
        if (QS_POINT_X(point) < (board)->options.width)

#endif
