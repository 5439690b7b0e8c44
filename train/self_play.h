/* Games of the engine against itself, for the training tools. */
#ifndef QS_TRAIN_SELF_PLAY_H
#define QS_TRAIN_SELF_PLAY_H

#include "gomoku/engine.h"

/* A one-thread engine with a small table, which lives as long as the program. */
gomoku_engine *training_engine(void);

const qs_line *training_search(gomoku_engine *engine, const row_game *game, int nodes);

/* A few random stones on 15x15, after which neither side is far ahead. */
void random_opening(gomoku_engine *engine, qs_rules rules, uint64_t *random, row_game *game);

/* A random point within two of a random stone that the side to move may play, or QS_NO_POINT. */
int random_move(const row_game *game, uint64_t *random);

/* A whole number from the command line; exits with `usage` if it is not one in range. */
int number_argument(const char *text, int least, int most, const char *usage);

#endif
