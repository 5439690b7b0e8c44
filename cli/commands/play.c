/* A game in the terminal, which cli/play/ runs. */
#include <string.h>

#include "cli/commands/commands.h"
#include "cli/play/session.h"
#include "cli/proof/perfect.h"
#include "cli/setup/setup.h"

static int run_play(const options *opts)
{
    if (opts->file_count && strcmp(opts->files[0], "-") == 0)
        die(BAD_USAGE, "play reads your moves from standard input, so the record must be a file");
    perfect_prepare(opts);
    return run_on_position(opts, play_session);
}

const command play_command = {
    .name = "play",
    .summary = "play a game in the terminal",
    .details = "You have Black, and the engine thinks for up to 1.5 s.\n"
               "Example: quinstone play --rules renju --white human --level 4",
    .groups =
        SEARCH_FLAGS | PLAYER_FLAGS | LEVEL_FLAGS | OPENING_FLAGS | RESIGN_FLAGS | FORCE_FLAGS,
    .run = run_play,
};
