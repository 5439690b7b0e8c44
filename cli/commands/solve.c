/* A proof of a position's result. */
#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/commands/commands.h"
#include "cli/io/interrupt.h"
#include "cli/library/connection.h"
#include "cli/library/searching.h"
#include "cli/proof/proving.h"
#include "cli/render/game_over.h"
#include "cli/render/json.h"
#include "cli/setup/setup.h"
#include "host/library/analysis.h"
#include "host/system.h"
#include "support/boards.h"
#include "support/line_text.h"
#include "support/paths.h"

/* With no limit given. */
enum { DEFAULT_MS = 60000, DEFAULT_SHORTENING_MS = 1000, PROVING_ENGINE_BYTES = 512 << 20 };

/* When the first proof came. The search may go on from there, for a shorter win. */
typedef struct first_proof {
    const qs_board *board;
    bool is_shown;
    int64_t time_ms; /* negative until then */
    int64_t end_ms;  /* when to stop looking for one, if no limit is given */
} first_proof;

static void print_proof(FILE *out, const qs_board *board, const qs_line *line)
{
    const char *side = colour_name(qs_board_turn(board));
    if (line->proven == QS_PROVEN_DRAW)
        fprintf(out, "The game is a draw: ");
    else
        fprintf(out, "%s %s %s %d %s: ", side, line->proven == QS_PROVEN_WIN ? "wins" : "loses",
                line->is_shortest ? "in" : "within", line->plies,
                line->plies == 1 ? "ply" : "plies");
    print_moves(out, board, line, line->length);
    fputc('\n', out);
}

static void note_proof(void *context, const qs_report *report)
{
    first_proof *first = context;
    const qs_line *line = report->lines[0];
    if (first->time_ms >= 0 || !line->proven)
        return;
    first->time_ms = report->time_ms;
    first->end_ms = qs_host_now_ms() + DEFAULT_SHORTENING_MS;
    if (first->is_shown && line->plies && !line->is_shortest) {
        print_proof(stderr, first->board, line);
        fputs("Looking for a shorter win; Ctrl-C stops.\n", stderr);
    }
}

static bool has_shortened_enough(void *context)
{
    const first_proof *first = context;
    return was_interrupted() || (first->time_ms >= 0 && qs_host_now_ms() >= first->end_ms);
}

static void print_length(const options *opts, const qs_line *line)
{
    const char *means = opts->threats == QS_VCF   ? " by fours"
                        : opts->threats == QS_VCT ? " by threats"
                                                  : "";
    if (line->plies <= 1)
        return;
    if (!line->is_shortest)
        printf("A shorter win%s is not ruled out.\n", means);
    else if (line->proven == QS_PROVEN_WIN)
        printf("No win%s is shorter.\n", means);
    else
        puts("No defence lasts longer, and no win is shorter.");
}

static void print_text(const options *opts, const qs_board *board, const qs_report *report)
{
    if (report->line_count) {
        print_proof(stdout, board, report->lines[0]);
        print_length(opts, report->lines[0]);
    } else if (report->exhausted)
        printf("%s has no win by continuous %s.\n", colour_name(qs_board_turn(board)),
               opts->threats == QS_VCF ? "fours" : "threats");
    else
        printf("Incomplete: %s before a proof either way.\n",
               was_interrupted() ? "stopped" : "the budget ran out");
    printf("%" PRIu64 " nodes, %.3f s\n", report->nodes, (double)report->time_ms / 1000);
}

static json_t *proof_json(const qs_board *board, const qs_report *report)
{
    json_t *object = report_json(board, report);
    json_object_set_new(object, "proof_ms", json_null());
    json_object_del(object, "score");
    json_object_del(object, "depth");
    json_object_del(object, "leaves");
    json_object_del(object, "cutoffs");
    json_object_set_new(object, "incomplete",
                        json_boolean(!report->line_count && !report->exhausted));
    json_object_set_new(object, "exhausted", json_boolean(report->exhausted));
    return object;
}

static int keep_result(const options *opts, const qs_board *board, const qs_report *report,
                       const qs_proof_report *whole)
{
    if (!opts->library || !report->line_count)
        return DONE;
    library store;
    connect_library(&store, opts->library, true);
    if (whole && whole->proof) {
        library_begin(&store, true);
        library_keep_proof(&store, whole->proof, whole->size);
        library_end(&store);
    }
    keep_report(&store, board, report, true);
    int status = *store.error ? fail(BAD_INPUT, "%s: %s", opts->library, store.error) : DONE;
    library_close(&store);
    return status;
}

static void print_proving(const options *opts, const qs_board *board, const proving *work,
                          const qs_report *report)
{
    if (work->report.is_shard_done)
        printf("This shard is done. Join every shard's lemmas, such as %s, with cat.\n",
               work->lemma_path);
    else if (work->report.proven == QS_PROVEN_DRAW)
        puts("The game is a draw, and only a win has a proof to write.");
    else
        print_text(opts, board, report);
    if (work->report.proof)
        printf("The proof is in %s; it has been checked, in %" PRIu64 " positions.\n", opts->proof,
               work->check.positions);
    else if (!work->report.is_shard_done && work->lemma_path && output_exists(work->lemma_path))
        printf("The same command goes on from the lemmas in %s.\n", work->lemma_path);
    else if (!work->report.is_shard_done && !work->report.proven)
        puts("No part of a proof was found, so there is nothing to go on from.");
}

/* `so_far` is the search by threats, if there has been one. */
static int prove(const options *opts, const qs_board *board, qs_engine *engine,
                 const qs_report *so_far)
{
    qs_request limits = setup_request(opts, opts->players, DEFAULT_MS);
    proving work;
    int status = prove_to_file(&work, opts, board, engine, &limits);
    qs_line line = work.report.proof ? proof_line(work.report.proof, work.report.size, &work.check)
                                     : (qs_line){.proven = work.report.proven};
    qs_report report = {&(const qs_line *){&line}, line.proven != QS_UNPROVEN,
                        .nodes = so_far->nodes + work.report.nodes,
                        .time_ms = so_far->time_ms + work.report.time_ms};
    if (status == DONE && opts->json) {
        json_t *object = proof_json(board, &report);
        json_object_update_new(
            object,
            json_pack("{s:o?, s:o?, s:b}", "proof_ms",
                      line.proven ? json_integer(report.time_ms) : NULL, "positions",
                      work.report.proof ? json_integer((json_int_t)work.check.positions) : NULL,
                      "shard_done", work.report.is_shard_done));
        print_json(object);
    } else if (status == DONE && !output_is_standard(opts->proof)) {
        print_proving(opts, board, &work, &report);
    }
    status = status == DONE ? keep_result(opts, board, &report, &work.report) : status;
    free(work.memory);
    free(work.lemma_path);
    return status;
}

/* The win that has been found is the one to write. */
static int prove_line(const options *opts, const qs_board *board, qs_engine *engine,
                      const qs_report *found)
{
    char *line = NULL;
    size_t length;
    FILE *out = allocated(open_memstream(&line, &length));
    print_moves(out, board, found->lines[0], found->lines[0]->length);
    fclose(out);
    options hinted = *opts;
    if (!opts->hints.count)
        hinted.hints = (text_list){{line}, 1};
    int status = prove(&hinted, board, engine, found);
    free(line);
    return status;
}

static library_verdict known_verdict(const options *opts, const qs_board *board)
{
    library_entry entry = {0};
    if (!opts->library || !output_exists(opts->library) || opts->threats != NOT_GIVEN)
        return entry.verdict;
    library store;
    connect_library(&store, opts->library, false);
    keyed_position at = position_of(board);
    library_begin(&store, false);
    library_entry_at(&store, &at, &entry);
    die_unless_done(finish_transaction(&store, opts->library));
    library_close(&store);
    return entry.verdict;
}

static int solve(const options *opts, qs_board *board, qs_engine *engine)
{
    bool may_prove = opts->proof && qs_board_result(board) == QS_PLAYING;
    library_verdict known = known_verdict(opts, board);
    qs_line line = verdict_line(&known);
    const qs_report from_library = {&(const qs_line *){&line}, line.proven && line.length};
    if (may_prove && opts->threats == NOT_GIVEN)
        return (from_library.line_count ? prove_line : prove)(opts, board, engine, &from_library);
    if (opts->threats != NOT_GIVEN && opts->request.depth)
        die(BAD_USAGE, "--threats has no depth; limit it by --time or --nodes");
    if (opts->weights && opts->threats == QS_VCF)
        die(BAD_USAGE, "--threats vcf uses no network, and so no --weights");
    if (opts->weights && QS_IS_GO(opts->board.rules))
        die(BAD_USAGE, "Go is solved with no network, and so no --weights");
    if (QS_IS_GO(opts->board.rules) && opts->board.rules != QS_TROMP_TAYLOR)
        die(BAD_USAGE,
            "Go can be solved only with --rules tromp-taylor, where no stone is dead by agreement");
    player solver = {BUILT_IN, .options = {sizeof solver.options, QS_SOLVER}};
    qs_request request = setup_request(opts, &solver, DEFAULT_MS);
    first_proof first = {board, isatty(STDERR_FILENO), -1};
    request.on_progress = note_proof;
    request.context = &first;
    if (!opts->has_limit)
        request.should_stop = has_shortened_enough;
    const qs_report *found = &from_library;
    qs_status status = from_library.line_count && qs_board_result(board) == QS_PLAYING ? QS_OK
                       : opts->threats == NOT_GIVEN
                           ? qs_engine_search(engine, board, &request, &found)
                           : qs_engine_solve(engine, board, opts->threats, &request, &found);
    if (status != QS_OK)
        return print_search_failure(opts, board, status, proof_json);

    qs_report report = *found;
    if (report.line_count && !report.lines[0]->proven)
        report.line_count = 0;
    if (may_prove && report.line_count)
        return prove_line(opts, board, engine, &report);
    if (!opts->json) {
        print_text(opts, board, &report);
        return keep_result(opts, board, &report, NULL);
    }
    json_t *object = proof_json(board, &report);
    if (report.line_count)
        json_object_set_new(object, "proof_ms",
                            json_integer(first.time_ms < 0 ? report.time_ms : first.time_ms));
    print_json(object);
    return keep_result(opts, board, &report, NULL);
}

static void check_usage(const options *opts)
{
    if ((opts->hints.count || opts->shard.count > 1) &&
        (!opts->proof || opts->threats != NOT_GIVEN))
        die(BAD_USAGE, "--hint and --shard are for --proof, without --threats");
    if (opts->shard.count > 1 && output_is_standard(opts->proof))
        die(BAD_USAGE, "--shard needs an ordinary file for --proof");
    if (opts->proof && opts->request.depth)
        die(BAD_USAGE, "--proof has no depth; limit it by --time or --nodes");
}

static int run_solve(const options *flags)
{
    options opts = options_for_library(flags, flags->library);
    if (opts.proof && !opts.memory)
        opts.memory = PROVING_ENGINE_BYTES + qs_engine_size(&opts.engine);
    return run_on_position(&opts, solve);
}

const command solve_command = {
    .name = "solve",
    .summary = "prove a win, loss or draw",
    .details =
        "Takes a record (- is standard input), or a position by flags.\n"
        "With no limit given, tries for a minute. --threats looks only for a win, on one thread.\n"
        "--proof writes the whole tree, for 'quinstone verify'. If it is stopped, it goes on from "
        "there.\n"
        "Example: quinstone solve --threats vct --moves \"h8 a1 i8 a15 h9 o1\"",
    .groups = SEARCH_FLAGS | LIBRARY_FLAGS | SHARD_FLAGS | FORCE_FLAGS | JSON_FLAGS,
    .check = check_usage,
    .run = run_solve,
};
