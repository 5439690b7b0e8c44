#include <inttypes.h>
#include <unistd.h>

#include "cli/commands.h"
#include "cli/outcome.h"
#include "cli/render/board.h"
#include "cli/render/json.h"
#include "cli/render/line.h"
#include "cli/setup.h"
#include "cli/text.h"

enum { USUAL_MS = 2000, USUAL_LINES = 3, PROGRESS_MOVES = 10 };

static void show_depth(void *board, const qs_report *report)
{
    const qs_line *best = report->lines[0];
    fprintf(stderr, "depth %2d %11s %11" PRIu64 " nodes %7.2f s  ", best->depth,
            score_text_of(best).text, report->nodes, (double)report->time_ms / 1000);
    print_moves(stderr, board, best, PROGRESS_MOVES);
    fputc('\n', stderr);
}

static void print_text(const qs_board *board, const qs_report *report)
{
    print_board(board, report->lines[0]->moves[0]);
    printf("\n%s to move; depth %d, %" PRIu64 " nodes, %.2f s\n", colour_name(qs_board_turn(board)),
           report->lines[0]->depth, report->nodes, (double)report->time_ms / 1000);
    for (int i = 0; i < report->line_count; i++) {
        const qs_line *line = report->lines[i];
        printf("%2d. %11s ", i + 1, score_text_of(line).text);
        if (line->proven)
            printf("proven  ");
        else
            printf("%5.0f%%  ", 100 * winning_chance(line));
        print_moves(stdout, board, line, line->length);
        putchar('\n');
    }
}

static void print_as_json(const qs_board *board, const qs_report *report)
{
    json_t *object = report_json(board, report), *lines = json_array();
    for (int i = 0; i < report->line_count; i++)
        json_array_append_new(lines, line_json(board, report->lines[i]));
    json_object_set_new(object, "lines", lines);
    print_json(object);
}

static int analyze(const options *given, qs_board *board, qs_engine *engine)
{
    qs_request request = setup_request(given, USUAL_MS);
    qs_point excluded[MOST_POINTS];
    if (setup_points(board, "--exclude", given->excluded, excluded, &request.excluded_count) !=
        DONE)
        return BAD_INPUT;
    request.excluded = excluded;
    if (!request.lines && !given->has_limit)
        request.lines = USUAL_LINES;
    request.on_progress = !given->json || isatty(STDERR_FILENO) ? show_depth : NULL;
    request.context = board;

    const qs_report *report;
    qs_status status = qs_engine_search(engine, board, &request, &report);
    if (status != QS_OK)
        return print_outcome(given, board, status);
    (given->json ? print_as_json : print_text)(board, report);
    return DONE;
}

int run_analyze(const options *given)
{
    return setup_run(given, analyze);
}
