/* Slow, obvious answers to check the library against. */
#ifndef QS_TESTS_SUPPORT_ORACLE_H
#define QS_TESTS_SUPPORT_ORACLE_H

#include "rules/row_game.h"

/* These two slide a window along each line, and share no code with the rules. */
bool oracle_has_row(const row_grid *grid, int colour);
qs_foul oracle_foul(row_grid *grid, int point);

/* 1, 0 or -1 for the side to move, by trying every move to the end of the game. */
int oracle_value(row_game *game);

/* Whether the side to move wins within so many plies, against every reply. */
bool oracle_wins_within(row_game *game, int plies);

/* Whether the side to move wins by moves that each threaten five. */
bool oracle_wins_by_fours(row_game *game);

#endif
