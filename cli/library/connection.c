#include "cli/library/connection.h"

#include "cli/io/interrupt.h"
#include "host/library/games.h"
#include "support/paths.h"

void connect_library(library *self, const char *path, bool may_create)
{
    self->should_stop = was_interrupted;
    if (may_create && !output_exists(path))
        fail(DONE, "%s is a new library", path);
    if (!library_open(self, path, may_create))
        die(BAD_INPUT, "%s: %s", path, self->error);
}

int finish_transaction(library *self, const char *path)
{
    return library_end(self) ? DONE : fail(BAD_INPUT, "%s: %s", path, self->error);
}

options options_for_library(const options *flags, const char *path)
{
    options opts = *flags;
    if (!path || opts.is_game_named || opts.file_count || !output_exists(path))
        return opts;
    library store;
    connect_library(&store, path, false);
    library_begin(&store, false);
    library_usual_board(&store, &opts.board);
    die_unless_done(finish_transaction(&store, path));
    library_close(&store);
    return opts;
}

void check_flags_for_library(const options *opts)
{
    const player *who = opts->players;
    int level = who->level ? who->level : opts->request.level;
    if (opts->library &&
        (!player_is(who, QS_ENGINE) || who->is_perfect || (level && level < QS_MAX_LEVEL)))
        die(BAD_USAGE, "--library keeps only the results of the engine at its full strength");
}
