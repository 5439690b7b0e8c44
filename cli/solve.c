#include <inttypes.h>

#include "cli/commands.h"
#include "cli/interrupt.h"
#include "cli/outcome.h"
#include "cli/render/json.h"
#include "cli/render/line.h"
#include "cli/setup.h"
#include "cli/text.h"

enum { USUAL_MS = 60000 };

static void print_proof(const qs_board *board, const qs_line *line)
{
    const char *side = colour_name(qs_board_turn(board));
    if (line->proven == QS_PROVEN_DRAW)
        printf("The game is a draw: ");
    else
        printf("%s %s within %d %s: ", side, line->proven == QS_PROVEN_WIN ? "wins" : "loses",
               line->plies, line->plies == 1 ? "ply" : "plies");
    print_moves(stdout, board, line, line->length);
    putchar('\n');
}

static void print_text(const options *given, const qs_board *board, const qs_report *report)
{
    if (report->line_count)
        print_proof(board, report->lines[0]);
    else if (report->exhausted)
        printf("%s has no win by continuous %s.\n", colour_name(qs_board_turn(board)),
               given->threats == QS_VCF ? "fours" : "threats");
    else
        printf("Incomplete: %s before a proof either way.\n",
               was_interrupted() ? "stopped" : "the budget ran out");
    printf("%" PRIu64 " nodes, %.3f s\n", report->nodes, (double)report->time_ms / 1000);
}

static json_t *proof_json(const qs_board *board, const qs_report *report)
{
    json_t *object = report_json(board, report);
    json_object_del(object, "score");
    json_object_del(object, "depth");
    json_object_del(object, "leaves");
    json_object_del(object, "cutoffs");
    json_object_set_new(object, "incomplete",
                        json_boolean(!report->line_count && !report->exhausted));
    json_object_set_new(object, "exhausted", json_boolean(report->exhausted));
    return object;
}

static int solve(const options *given, qs_board *board, qs_engine *engine)
{
    if (given->threats != NOT_GIVEN && given->request.depth)
        return fail(BAD_USAGE, "--threats has no depth; limit it by --time or --nodes");
    if (given->threats != NOT_GIVEN && given->board.k != 5)
        return fail(BAD_USAGE, "--threats is for five in a row");
    if (given->game == GO && given->board.rules != QS_TROMP_TAYLOR)
        return fail(
            BAD_USAGE,
            "Go can be solved only with --rules tromp-taylor, where no stone is dead by agreement");
    player solver = {BUILT_IN, .options = {sizeof solver.options, QS_SOLVER}};
    qs_request request = setup_request(given, &solver, USUAL_MS);
    const qs_report *found;
    qs_status status = given->threats == NOT_GIVEN
                           ? qs_engine_search(engine, board, &request, &found)
                           : qs_engine_solve(engine, board, given->threats, &request, &found);
    if (status != QS_OK)
        return print_outcome(given, board, status, proof_json);

    qs_report report = *found;
    if (report.line_count && !report.lines[0]->proven)
        report.line_count = 0;
    if (given->json)
        print_json(proof_json(board, &report));
    else
        print_text(given, board, &report);
    return DONE;
}

int run_solve(const options *given)
{
    return setup_run(given, solve);
}
