/* Small row games and the classic players, for tests. */
#ifndef QS_TESTS_SUPPORT_PLAYERS_H
#define QS_TESTS_SUPPORT_PLAYERS_H

#include "tests/support/games.h"

/* A game in play after random moves, with about so many points left empty. */
qs_board played_board(uint64_t *random, qs_rules rules, int width, int height, int k, int empty);

const qs_report *searched_by(qs_engine *engine, const qs_board *board, qs_player player,
                             qs_request request);

/* By the oracle: 1, 0 or -1 for the side that makes the move. */
int value_of_move(qs_board board, qs_point move);

/* The same for a proof, which there must be. */
int value_of_proof(qs_proof proven);

#endif
