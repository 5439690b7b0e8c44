/* Tells whether a position is a puzzle. */
#ifndef QS_REVIEW_PUZZLES_H
#define QS_REVIEW_PUZZLES_H

#include <quinstone/puzzle.h>

#include "engine/engine.h"
#include "rules/row_game.h"

/* As qs_engine_puzzle, for a game of five in a row that is in play. */
void qs_find_puzzle(qs_engine *engine, const row_game *game, uint64_t nodes, qs_puzzle *puzzle);

#endif
