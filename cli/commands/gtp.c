/* The Go Text Protocol, which cli/gtp/ speaks. */
#include "cli/commands/commands.h"
#include "cli/gtp/session.h"
#include "support/fail.h"

static void check_gtp(const options *opts)
{
    int level = opts->players->level ? opts->players->level : opts->request.level;
    if (opts->ponder && (opts->players->options.kind != QS_ENGINE || level % QS_MAX_LEVEL))
        die(BAD_USAGE,
            "--ponder is for the engine at full strength, not another --player or --level");
}

const command gtp_command = {
    .name = "gtp",
    .summary = "play and score Go by the Go Text Protocol",
    .details = "With no limit or clock given, a move takes up to 2 s.",
    .groups = GO_FLAGS | LIMIT_FLAGS | ENGINE_FLAGS | PLAYER_FLAGS | LEVEL_FLAGS | RESIGN_FLAGS,
    .check = check_gtp,
    .run = gtp_serve,
};
