/* A game of k in a row: turns, moves and the result. */
#ifndef QS_RULES_ROW_GAME_H
#define QS_RULES_ROW_GAME_H

#include "rules/grid.h"

typedef struct row_game {
    row_grid grid;
    int turn;
    qs_result result;
    int empty_points;
    int move_count;
    int16_t moves[MAX_POINTS];
} row_game;

static inline qs_result win_for(int colour)
{
    return colour == QS_BLACK ? QS_BLACK_WON : QS_WHITE_WON;
}

/* These behave as the qs_board functions of the same names. */
void qs_row_init(row_game *game, qs_rules rules, int width, int height, int k);
qs_status qs_row_set_stone(row_game *game, int point, int colour);
void qs_row_set_turn(row_game *game, int colour);
qs_status qs_row_play(row_game *game, int point);
qs_status qs_row_undo(row_game *game);

/* Replaces all the stones at once, and makes the position the start of the game. White moves if
 * Black has more. */
void qs_row_set_stones(row_game *game, const point_set stones[2]);

/* The move made `ago` moves before the last one, or QS_NO_POINT. */
static inline int row_recent_move(const row_game *game, int ago)
{
    return ago < game->move_count ? game->moves[game->move_count - 1 - ago] : QS_NO_POINT;
}

#endif
