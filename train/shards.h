/* Files of games for training. Each game stands alone, with its own version and checksum, so `cat`
 * merges shards and a killed run loses only the game in hand. docs/training.md has the layout. */
#ifndef QS_TRAIN_SHARDS_H
#define QS_TRAIN_SHARDS_H

#include "train/arguments.h"

typedef struct stored_game {
    uint64_t seed;
    qs_rules rules;
    int size;
    qs_result result;
    int length; /* of the body, in the format's units */
    const uint8_t *body;
    int version; /* when it is read; a game is always written in the newest */
} stored_game;

typedef struct shard_format {
    const char *magic; /* three letters */
    int newest_version;
    const char *noun;
    int unit_bytes, most_units;
    bool (*makes_sense)(const stored_game *game);
} shard_format;

/* Takes a game whose body lasts only for the call. False if it makes no sense. */
typedef bool game_taker(void *context, const stored_game *game);

/* Passes on a file's games. Says what is wrong, unless only the end is cut off, and returns false.
 */
bool shard_read(const shard_format *format, const char *path, game_taker *take, void *context);

/* Depends on all the flags that decide what a game will be. */
uint64_t game_seed(const arguments *given, int number);

/* Fills in the game whose seed is set, from that and its number alone. */
typedef void game_maker(void *context, int number, stored_game *game);

/* Adds the games of this shard that the file lacks, and returns the exit status. */
int shard_fill(const shard_format *format, const char *path, const arguments *given,
               game_maker *make, void *context);

/* Stores a little-endian number, and returns where it ends. */
static inline uint8_t *put_number(uint8_t *to, uint64_t number, int bytes)
{
    for (int i = 0; i < bytes; i++)
        *to++ = (uint8_t)(number >> 8 * i);
    return to;
}

#endif
