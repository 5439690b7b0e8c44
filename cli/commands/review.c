/* The mistakes of a game. */

#include "cli/render/review.h"
#include "cli/commands/commands.h"
#include "cli/io/interrupt.h"
#include "cli/io/output.h"
#include "cli/options/unused_flags.h"
#include "cli/render/game_over.h"
#include "cli/render/json.h"
#include "cli/setup/setup.h"
#include "support/progress.h"

enum { DEFAULT_ROW_MS = 8000, DEFAULT_GO_MS = 30000, ANNOTATED_RECORD_BYTES = 64 << 20 };

static void show_progress(void *context, const qs_review *so_far, int32_t progress)
{
    (void)context;
    progress_note(progress / 1000.0, so_far->moves[0]->is_searched ? "checking the mistakes"
                                                                   : "searching every position");
}

static int show(const options *opts, const reviewed_game *game)
{
    if (opts->json)
        print_json(review_json(game));
    else if (!output_is_standard(opts->output) && !output_is_standard(opts->svg))
        print_review(game);
    int status = opts->svg ? output_write(opts->svg, opts, print_review_svg, game) : DONE;
    if (!opts->output)
        return status;
    qs_status added = qs_review_annotate(game->review, game->file->record);
    if (added != QS_OK)
        return fail(BAD_INPUT, "--output: %s", qs_status_text(added));
    return output_write(opts->output, opts, print_sgf, game->file->record) == DONE ? status
                                                                                   : BAD_INPUT;
}

static int review(const options *opts, record_file *file, qs_engine *engine)
{
    qs_review_request request = {
        .struct_size = sizeof request,
        .time_ms = opts->request.time_ms,
        .nodes = opts->request.nodes,
        .seed = opts->request.seed,
        .should_stop = stop_if_interrupted,
        .on_progress = show_progress,
    };
    if (!request.time_ms && !request.nodes)
        request.time_ms =
            QS_IS_GO(qs_board_describe(file->board)->rules) ? DEFAULT_GO_MS : DEFAULT_ROW_MS;
    reviewed_game game = {file};
    catch_interrupts();
    qs_status found = qs_review_create(engine, file->record, &request, &game.review);
    progress_hide();
    int status = found == QS_OK ? show(opts, &game)
                                : print_search_failure(opts, file->board, found, report_json);
    qs_review_destroy(game.review);
    return status;
}

static void check_usage(const options *opts)
{
    if (opts->file_count != 1)
        die(BAD_USAGE, "review needs one record; see 'quinstone review --help'");
    if (opts->has_limit && !opts->request.time_ms && !opts->request.nodes)
        die(BAD_USAGE, "a review needs a limit, to share among the moves");
}

static int run_review(const options *flags)
{
    options opts = *flags;
    record_file file;
    records_open(&file, opts.files[0], flags);
    file.games.game.bytes = ANNOTATED_RECORD_BYTES;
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
    .summary = "find where a game was lost, with refutations",
    .details = "Takes a record (- is standard input). With no limit given, takes up to 8 s, or 30 "
               "s for Go.\n"
               "Example: quinstone review game.psq --rules renju --output reviewed.sgf",
    .groups = GAME_FLAGS | READING_FLAGS | ENGINE_FLAGS | FORCE_FLAGS | JSON_FLAGS,
    .check = check_usage,
    .run = run_review,
};
