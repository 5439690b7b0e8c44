/* A proof of a position's result. */
#include <inttypes.h>
#include <unistd.h>

#include "cli/commands/commands.h"
#include "cli/io/interrupt.h"
#include "cli/render/game_over.h"
#include "cli/render/json.h"
#include "cli/setup/setup.h"
#include "host/system.h"
#include "support/boards.h"
#include "support/line_text.h"

/* With no limit given. */
enum { DEFAULT_MS = 60000, DEFAULT_SHORTENING_MS = 1000 };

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

static int solve(const options *opts, qs_board *board, qs_engine *engine)
{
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
    const qs_report *found;
    qs_status status = opts->threats == NOT_GIVEN
                           ? qs_engine_search(engine, board, &request, &found)
                           : qs_engine_solve(engine, board, opts->threats, &request, &found);
    if (status != QS_OK)
        return print_search_failure(opts, board, status, proof_json);

    qs_report report = *found;
    if (report.line_count && !report.lines[0]->proven)
        report.line_count = 0;
    if (!opts->json) {
        print_text(opts, board, &report);
        return DONE;
    }
    json_t *object = proof_json(board, &report);
    if (report.line_count)
        json_object_set_new(object, "proof_ms",
                            json_integer(first.time_ms < 0 ? report.time_ms : first.time_ms));
    print_json(object);
    return DONE;
}

static int run_solve(const options *opts)
{
    return run_on_position(opts, solve);
}

const command solve_command = {
    .name = "solve",
    .summary = "prove a win, loss or draw",
    .details =
        "Takes a record (- is standard input), or a position by flags.\n"
        "With no limit given, tries for a minute. --threats looks only for a win, on one thread.\n"
        "Example: quinstone solve --threats vct --moves \"h8 a1 i8 a15 h9 o1\"",
    .groups = SEARCH_FLAGS | JSON_FLAGS,
    .run = run_solve,
};
