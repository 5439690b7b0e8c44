/* Playouts: games to the end by quick, partly random moves that answer local threats, take vital
 * points and leave seki alone. */
#ifndef QS_GO_PLAYOUT_H
#define QS_GO_PLAYOUT_H

#include "rules/go_board.h"

/* Plays on the board's open cells until both sides pass. The `cautious` colour, unless it is
 * QS_EMPTY, never gives up stones. */
void qs_go_playout(go_board *board, int colour, int cautious, uint64_t *random);

/* After a playout: 1 if a cell is Black's, -1 if White's, 0 if it is shared. */
static inline int playout_owner(const go_board *board, int cell)
{
    unsigned seen = 1U << board->stones[cell];
    for (int side = 0; side < 4 && !go_is_stone(board, cell); side++)
        seen |= 1U << board->stones[beside(cell, side)];
    return (int)(seen >> QS_BLACK & 1) - (int)(seen >> QS_WHITE & 1);
}

#endif
