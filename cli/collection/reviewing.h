/* The review of one game as the flags ask for it: with its opening rule, and with a library. */
#ifndef QS_CLI_COLLECTION_REVIEWING_H
#define QS_CLI_COLLECTION_REVIEWING_H

#include "cli/render/review.h"
#include "host/library/database.h"

/* The file's board must be at the game's end. The library may be null, and the caller destroys
 * game->review. */
qs_status review_game(const options *opts, qs_engine *engine, library *store, bool shows_progress,
                      reviewed_game *game);

/* The game with its comments and variations. The caller frees it. */
char *annotated_sgf(const reviewed_game *game);

#endif
