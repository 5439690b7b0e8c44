/* Work on many games at once: those of some files and folders, or else of --library, as far as
 * --by, --opening, --moves and --shard select them. */
#ifndef QS_CLI_COLLECTION_GAMES_H
#define QS_CLI_COLLECTION_GAMES_H

#include "cli/io/records.h"

typedef struct game_work {
    const options *opts;
    /* Runs on any of the threads. The file has only the options, the name, the index, the record
     * and a board at the game's end. The result may be null. */
    void *(*work)(void *context, int thread, record_file *game);
    /* Gets the results that are not null, one at a time and in the games' order. After false
     * no further game is begun. */
    bool (*take)(void *context, void *result);
    void *context;
    int selected; /* games, at the end */
} game_work;

int threads_for_games(const options *opts);

/* Returns the exit status, which is a failure if any file or game could not be read. */
int work_on_games(game_work *self);

/* Whether a side of a record is the player of --by, or there is no such flag. */
bool is_selected_side(const options *opts, const char *name);

#endif
