/* Files of self-play games. Each game stands alone, with its own version and checksum, so `cat`
 * merges shards and a killed run loses only the game in hand. docs/training.md has the layout. */
#ifndef QS_TRAIN_GOMOKU_SHARDS_H
#define QS_TRAIN_GOMOKU_SHARDS_H

#include <stdio.h>

#include "rules/row_game.h"

typedef struct judged_move {
    int16_t played;
    int16_t best;  /* QS_NO_POINT in the opening, which is not searched */
    int16_t score; /* for the side to move */
} judged_move;

typedef struct played_game {
    uint64_t seed;
    qs_rules rules;
    int size;
    qs_result result; /* QS_PLAYING if it was given up as too long */
    int length;
    judged_move *moves;
} played_game;

typedef struct game_set {
    played_game *games;
    size_t count;
} game_set;

bool shard_write(FILE *file, const played_game *game);

typedef struct shard_reading {
    size_t whole_bytes;  /* up to the end of the last good game */
    bool is_cut_off;     /* the rest is the start of a game */
    const char *problem; /* null, or why the rest is not a game at all */
} shard_reading;

/* Adds a file's games to the set, as far as they are whole and legal. */
shard_reading shard_parse(const uint8_t *bytes, size_t size, game_set *set);

/* The same from a path. Says what is wrong, if anything but a cut-off end is, and returns false. */
bool shard_read(const char *path, game_set *set, size_t *whole_bytes);

void game_set_free(game_set *set);

/* The position before move number `move`, from 0. */
void replay_until(const played_game *played, int move, row_game *game);

#endif
