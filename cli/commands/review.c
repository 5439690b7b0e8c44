/* The mistakes of a game, or of many. */
#include <stdlib.h>
#include <string.h>

#include "cli/collection/reviewing.h"
#include "cli/collection/reviews.h"
#include "cli/commands/commands.h"
#include "cli/io/folders.h"
#include "cli/io/interrupt.h"
#include "cli/io/output.h"
#include "cli/library/connection.h"
#include "cli/options/unused_flags.h"
#include "cli/render/game_over.h"
#include "cli/render/json.h"
#include "cli/render/review.h"
#include "cli/setup/setup.h"

static int show(const options *opts, const reviewed_game *game)
{
    if (opts->json)
        print_json(review_json(game));
    else if (!output_is_standard(opts->output) && !output_is_standard(opts->svg))
        print_review(game);
    int status = opts->svg ? output_write(opts->svg, opts, print_review_svg, game) : DONE;
    if (!opts->output)
        return status;
    file_view sgf = {annotated_sgf(game)};
    sgf.length = strlen(sgf.text);
    status = output_write(opts->output, opts, print_file_view, &sgf) == DONE ? status : BAD_INPUT;
    free(sgf.text);
    return status;
}

static int review(const options *opts, record_file *file, qs_engine *engine)
{
    library store = {0};
    if (opts->library)
        connect_library(&store, opts->library, true);
    reviewed_game game = {file};
    catch_interrupts();
    qs_status found = review_game(opts, engine, opts->library ? &store : NULL, true, &game);
    int status = found == QS_OK ? show(opts, &game)
                                : print_search_failure(opts, file->board, found, report_json);
    if (*store.error)
        status = fail(BAD_INPUT, "%s: %s", opts->library, store.error);
    library_close(&store);
    qs_review_destroy(game.review);
    return status;
}

static void check_usage(const options *opts)
{
    if (!opts->file_count && !opts->library)
        die(BAD_USAGE,
            "review needs a record, a folder or --library; see 'quinstone review --help'");
    if (opts->has_limit && !opts->request.time_ms && !opts->request.nodes)
        die(BAD_USAGE, "a review needs a limit, to share among the moves");
}

static bool asks_for_many(const options *opts)
{
    return opts->file_count != 1 || is_folder(opts->files[0]) || opts->by || opts->opening_name ||
           opts->moves || opts->save || opts->parallel || opts->shard.count > 1 ||
           (!opts->index && holds_many_games(opts->files[0], opts));
}

static int run_review(const options *flags)
{
    if (asks_for_many(flags))
        return review_games(flags);
    options opts = *flags;
    record_file file;
    records_open(&file, opts.files[0], flags);
    die_unless_done(records_pick_one(&file) && records_replay(&file, NOT_GIVEN) ? DONE : BAD_INPUT);
    opts.board = *qs_board_describe(file.board);
    check_flags_for_game(&opts, &opts.board);
    qs_engine *engine = setup_engine(&opts, opts.weights);
    die_unless_done(output_check_source(opts.output, &file));
    records_warn_of_more(&file);
    int status = review(&opts, &file, engine);
    qs_engine_destroy(engine);
    records_close(&file);
    return status;
}

const command review_command = {
    .name = "review",
    .summary = "find where games were lost, with refutations",
    .details =
        "Takes a record (- is standard input). With no limit given, a game takes up to 8 s, or 30 "
        "s for Go.\n"
        "Given a collection, several files, a folder, or --library alone, it reviews every game,\n"
        "and sums them up by player and by opening.\n"
        "Example: quinstone review game.psq --rules renju --output reviewed.sgf",
    .groups = GAME_FLAGS | READING_FLAGS | ENGINE_FLAGS | OPENING_FLAGS | LIBRARY_FLAGS |
              SELECTION_FLAGS | SHARD_FLAGS | FORCE_FLAGS | JSON_FLAGS,
    .check = check_usage,
    .run = run_review,
};
