/* Games of the engine against itself, for the training tools. */
#ifndef QS_TRAIN_GOMOKU_SELF_PLAY_H
#define QS_TRAIN_GOMOKU_SELF_PLAY_H

#include <stdio.h>

#include "engine/engine.h"
#include "gomoku/search/engine.h"
#include "train/shards.h"

enum {
    MAX_GAME_LENGTH = 130, /* nearly all longer ones are drawn, and slowly */
    NEAR_REACH = 2,
    EVEN_LEAD = 150,
    TRAINING_LEAD = 500, /* to win from ahead and to hold from behind must be learnt too */
};

/* A one-thread engine with a small table and the given weights. It lives as long as the program. */
qs_engine *training_engine(const arguments *given);

/* Null if there is no move. */
const qs_line *training_search(qs_engine *engine, const row_game *game, uint64_t nodes);

/* Clears the engine, and places a few random stones that give neither side more than `max_lead`. */
void random_opening(qs_engine *engine, const arguments *given, int max_lead, uint64_t *random,
                    row_game *game);

/* A random point within reach of a random stone that the side to move may play, or QS_NO_POINT. */
int random_move(const row_game *game, int reach, uint64_t *random);

#endif
