/* What a pickle needs of a board's past. In a record of Go, either side may move at any time. */
#ifndef QS_PYTHON_HISTORY_H
#define QS_PYTHON_HISTORY_H

#include "rules/board.h"

/* Who played the last move. There must be one. */
static inline qs_colour last_mover(const qs_board *board)
{
    const go_game *go = board->go;
    return go ? go->moves[go->move_count - 1].colour : opponent(board->game.turn);
}

#endif
