/* A Go position as bitboards, with some of its stones marked dead, and the territories that follow.
 */
#ifndef QS_GO_LIFE_MARKED_BOARD_H
#define QS_GO_LIFE_MARKED_BOARD_H

#include "base/regions.h"

typedef struct marked_board {
    point_set board; /* all its points */
    point_set stones[2];
    point_set dead;
    /* These follow from the above. */
    point_set living[2];
    point_set enclosed[2]; /* empty or dead, and reaching that colour's living stones alone */
    point_set neutral;     /* the rest */
} marked_board;

/* With every stone alive. */
void qs_marked_init(marked_board *marked, int width, int height, const point_set stones[2]);

/* The first replaces the dead stones. The second changes only the stones given. */
void qs_marked_set_dead(marked_board *marked, const point_set *dead);
void qs_marked_set_status(marked_board *marked, const point_set *stones, bool is_dead);

/* The points that are empty or hold dead stones. */
point_set qs_marked_not_living(const marked_board *marked);

/* The areas around some dead stones, as far as the living ones. */
point_set qs_marked_areas_around(const marked_board *marked, const point_set *stones);

static inline point_set marked_empty_points(const marked_board *marked)
{
    point_set stones = qs_set_or(&marked->stones[QS_BLACK], &marked->stones[QS_WHITE]);
    return qs_set_minus(&marked->board, &stones);
}

#endif
