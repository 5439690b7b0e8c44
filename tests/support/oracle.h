/* Slow, obvious answers to check the library against. */
#ifndef QS_TESTS_SUPPORT_ORACLE_H
#define QS_TESTS_SUPPORT_ORACLE_H

#include <quinstone/engine.h>

#include "rules/row_game.h"

/* These two slide a window along each line, and share no code with the rules. */
bool oracle_has_row(const row_grid *grid, int colour);
qs_foul oracle_foul(row_grid *grid, int point);

/* 1, 0 or -1 for the side to move, by trying every move to the end of the game. */
int oracle_value(row_game *game);

/* Whether the side to move wins, or loses, within so many plies, whatever the loser does. */
bool oracle_wins_within(row_game *game, int plies);
bool oracle_loses_within(row_game *game, int plies);

/* Whether the side to move wins by moves that each threaten five. */
bool oracle_wins_by_fours(row_game *game);

/* The same within so many plies; with QS_VCT, by moves that each threaten a win by fours. */
bool oracle_wins_by_threats(row_game *game, qs_threats threats, int plies);

#endif
