/* What a public board holds: a game of either kind. */
#ifndef QS_RULES_BOARD_H
#define QS_RULES_BOARD_H

#include "rules/go_game.h"
#include "rules/row_game.h"

struct qs_board {
    qs_board_options options;
    go_game *go;   /* null in a row game; it lies after the board, in the same memory */
    row_game game; /* unused in Go */
};

static inline void board_clear(qs_board *board)
{
    const qs_board_options *game = &board->options;
    if (board->go)
        qs_go_init(board->go, game->rules, game->width, game->height);
    else
        qs_row_init(&board->game, game->rules, game->width, game->height, game->k);
}

/* Any number may be passed as the point; the result is OFF_BOARD if it is none. */
static inline int board_stone(const qs_board *board, int point)
{
    return board->go ? go_stone_at(board->go, point) : grid_at(&board->game.grid, point);
}

static inline int board_turn(const qs_board *board)
{
    return board->go ? board->go->turn : board->game.turn;
}

/* In Go the moves before it can still be undone, and count for repetition. */
static inline void board_set_turn(qs_board *board, int colour)
{
    if (board->go)
        board->go->turn = colour;
    else if (board->game.turn != colour)
        qs_row_set_turn(&board->game, colour);
}

/* Onto a board of the same family and size. */
static inline void board_copy_position(qs_board *to, const qs_board *from)
{
    to->options = from->options;
    if (from->go)
        qs_go_copy(to->go, from->go);
    else
        to->game = from->game;
}

#endif
