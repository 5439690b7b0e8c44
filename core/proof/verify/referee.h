/* The rules of the row games, written a second time so that checking a proof relies on no code
 * that the searches use. */
#ifndef QS_PROOF_VERIFY_REFEREE_H
#define QS_PROOF_VERIFY_REFEREE_H

#include <quinstone/board.h>

/* Cells run row by row, with a wall between the rows. Any row of k from a cell stays within the
 * margins. */
enum { WALL = QS_EMPTY + 1, MOST_CELLS = 26 * 26, CELL_MARGIN = 25 * 27 };

typedef struct referee {
    qs_board_options game;
    int cell_count, steps[4];
    uint8_t *stones; /* by cell */
    /* If not null, gets a 1 at each empty cell that a ruling looks at. */
    uint8_t *seen;
    bool saw_two_threes; /* real or false, in a ruling on a foul */
    uint8_t padded[CELL_MARGIN + MOST_CELLS + CELL_MARGIN];
} referee;

void qs_referee_init(referee *self, const qs_board_options *game);

static inline int referee_cell(const referee *self, qs_point point)
{
    return QS_POINT_Y(point) * (self->game.width + 1) + QS_POINT_X(point);
}

static inline qs_point referee_point(const referee *self, int cell)
{
    return QS_POINT(cell % (self->game.width + 1), cell / (self->game.width + 1));
}

/* Whether a stone on a cell is, or would be, part of a winning row. */
bool qs_referee_wins(referee *self, int cell, qs_colour colour);
bool qs_referee_forbids(referee *self, int cell, qs_colour colour);

/* The first empty cell that would complete a row through a stone, or -1. */
int qs_referee_completion(referee *self, int cell);

/* Symmetries are numbered as for qs_board_map_point. */
int qs_referee_mirror(const referee *self, int symmetry, int cell);

#endif
