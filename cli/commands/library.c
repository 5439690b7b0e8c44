/* The position library, whose actions are in cli/library/. */
#include <stdlib.h>
#include <string.h>

#include "cli/commands/commands.h"
#include "cli/io/interrupt.h"
#include "cli/io/output.h"
#include "cli/library/actions.h"
#include "cli/setup/setup.h"
#include "host/library/analysis.h"
#include "support/text.h"

enum { IMPORT, SHOW, GAMES, EXPORT, COMMENT };

static const struct {
    const char *name, *usage;
    const char *flags; /* besides --json and those of the game */
    int arguments;     /* after the library, and before any record */
} actions[] = {
    [IMPORT] = {"import", "LIBRARY FILE...", "--index --encoding"},
    [SHOW] = {"show", "LIBRARY", "--by"},
    [GAMES] = {"games", "LIBRARY", "--by --output --force"},
    [EXPORT] = {"export", "LIBRARY FILE", "--depth --force", 1},
    [COMMENT] = {"comment", "LIBRARY TEXT", "", 1},
};

static int action_of(const options *opts)
{
    int action = 0;
    while (opts->file_count && action < COUNT_OF(actions) &&
           !same_word(opts->files[0], actions[action].name))
        action++;
    if (!opts->file_count || action == COUNT_OF(actions))
        die(BAD_USAGE, "library needs one of import, show, games, export and comment; see "
                       "'quinstone library --help'");
    if (opts->file_count < 2 + actions[action].arguments + (action == IMPORT))
        die(BAD_USAGE, "usage: quinstone library %s %s", actions[action].name,
            actions[action].usage);
    return action;
}

static void check_usage(const options *opts)
{
    int action = action_of(opts);
    if (action == COMMENT && opts->file_count > 3 && !output_exists(opts->files[3]))
        die(BAD_USAGE, "put a comment of several words in quotes");
    FOR_EACH_FLAG (row, opts->flags) {
        bool gives_position = row->group & (POSITION_FLAGS | RECORD_FLAGS | MOVE_FLAGS);
        if (opts->is_typed[row - all_flags] && !(row->group & (GAME_FLAGS | JSON_FLAGS)) &&
            !(gives_position && action != IMPORT) &&
            !list_has_word(actions[action].flags, row->name))
            die(BAD_USAGE, "library %s takes no %s", actions[action].name, row->name);
    }
}

static int add_comment(library_job *job, const char *text)
{
    char *utf8 = allocated(charsets_to_utf8("utf-8", text, strlen(text)));
    keyed_position at = position_of(job->board);
    library_begin(&job->store, true);
    library_link_moves(&job->store, job->board);
    library_add_comment(&job->store, &at, utf8);
    free(utf8);
    return finish_transaction(&job->store, job->path);
}

static int run_library(const options *flags)
{
    int action = action_of(flags), skipped = 2 + actions[action].arguments;
    options opts = *flags;
    library_job job = {&opts, flags->files[1]};
    opts.files += skipped;
    opts.file_count -= skipped;
    options_resolve(&opts);
    opts = options_for_library(&opts, job.path);
    qs_board *board = action == IMPORT ? NULL : setup_position(&opts);
    if (QS_IS_GO(opts.board.rules))
        die(BAD_USAGE, "the library is for row games, and not for Go");
    job.board = board;
    connect_library(&job.store, job.path, action == IMPORT);
    if (action == IMPORT)
        catch_interrupts();
    int status = action == IMPORT   ? import_files(&job)
                 : action == SHOW   ? show_position(&job)
                 : action == GAMES  ? list_games(&job)
                 : action == EXPORT ? export_library(&job, flags->files[2])
                                    : add_comment(&job, flags->files[2]);
    library_close(&job.store);
    qs_board_destroy(board);
    return status;
}

const command library_command = {
    .name = "library",
    .summary = "keep games, analysis and proofs by position",
    .details =
        "library import LIBRARY FILE...  adds records, folders, Yixin's .db files and proofs\n"
        "library show LIBRARY            shows the moves and verdicts of a position\n"
        "library games LIBRARY           lists the games that reach it\n"
        "library export LIBRARY FILE     writes its tree as .lib, .db or .sgf, or its proof as "
        ".qsp\n"
        "library comment LIBRARY TEXT    adds to its comment\n"
        "The position is given by flags or by a record, and is otherwise the empty board.\n"
        "Example: quinstone library show season.sqlite --moves \"h8 h9 i9\"",
    .groups = GAME_FLAGS | POSITION_FLAGS | READING_FLAGS | MOVE_FLAGS | FORCE_FLAGS | JSON_FLAGS |
              OTHER_ARGUMENTS,
    .check = check_usage,
    .run = run_library,
};
