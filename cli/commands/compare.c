/* Several players on one position, side by side. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/integer.h"
#include "cli/commands/commands.h"
#include "cli/io/interrupt.h"
#include "cli/render/figure.h"
#include "cli/render/game_over.h"
#include "cli/render/json.h"
#include "cli/setup/setup.h"
#include "host/system.h"
#include "support/boards.h"
#include "support/line_text.h"
#include "support/text.h"
#include "support/weights.h"

enum { DEFAULT_MS = 1000, MAX_MS_TO_A_DEPTH = 10000, DEFAULT_DEPTH = 3 };

#define DEFAULT_MOVES "h8 i9 h9 h10"

static json_t *row_json(const qs_board *board, const qs_report *report)
{
    json_t *object = json_pack("{s:n}", "player");
    json_object_update_new(object, report_json(board, report));
    return object;
}

static void print_row(const qs_board *board, const char *name, int columns, const qs_report *report,
                      double time_ms)
{
    const qs_line *line = report->lines[0];
    printf("%-*s  %-4s ", columns, name, name_of_point(board, line->moves[0]).text);
    if (line->visits && !line->proven)
        printf("%13.1f%%", 100 * win_rate(line));
    else
        printf("%14s", score_text_of(line).text);
    printf(" %12" PRIu64, report->nodes);
    if (report->leaves)
        printf(" %12" PRIu64 " %9" PRIu64, report->leaves, report->cutoffs);
    else
        printf(" %12s %9s", "-", "-");
    printf(" %9.2f ms%s\n", time_ms, report->incomplete ? "  incomplete" : "");
}

static int measure(const options *opts, const player *who, qs_board *board, qs_engine *engine,
                   int columns)
{
    qs_request request = setup_request(opts, who, DEFAULT_MS);
    if (!opts->has_limit && !request.time_ms && !request.nodes)
        request.time_ms = MAX_MS_TO_A_DEPTH;
    weights_give(engine, weights_of(opts, who), QS_IS_GO(opts->board.rules));
    qs_engine_clear(engine);
    const qs_report *report;
    int64_t start_us = qs_host_now_us();
    qs_status status = qs_engine_search(engine, board, &request, &report);
    double time_ms = (double)(qs_host_now_us() - start_us) / 1000;
    if (status != QS_OK)
        return print_search_failure(opts, board, status, row_json);
    char *name = printable_name(who->text);
    if (opts->json) {
        json_t *object = row_json(board, report);
        json_object_set_new(object, "player", json_string(name));
        json_object_set_new(object, "time_ms", json_real(time_ms));
        print_json(object);
    } else {
        print_row(board, name, columns, report, time_ms);
    }
    fflush(stdout);
    free(name);
    return DONE;
}

static int compare(const options *opts, qs_board *board, qs_engine *engine)
{
    int columns = (int)strlen("player");
    for (int i = 0; i < opts->player_count; i++)
        columns = max_int(columns, (int)strlen(opts->players[i].text));
    if (qs_board_result(board) != QS_PLAYING)
        return print_search_failure(opts, board, QS_ERROR_GAME_OVER, row_json);
    if (!opts->json)
        printf("%dx%d%s%s, %s to move\n\n%-*s  %-4s %14s %12s %12s %9s %12s\n",
               qs_board_describe(board)->width, qs_board_describe(board)->height,
               opts->moves ? " after " : "", opts->moves ? excerpt_of(opts->moves).text : "",
               colour_name(qs_board_turn(board)), columns, "player", "move", "value", "nodes",
               "leaves", "cut-offs", "time");
    int status = DONE;
    for (int i = 0; i < opts->player_count && status == DONE && !was_interrupted(); i++)
        status = measure(opts, &opts->players[i], board, engine, columns);
    return status;
}

static int compare_depths(const options *opts, qs_board *board, qs_engine *engine)
{
    qs_request request = setup_request(opts, opts->players, 0);
    figure_error error;
    return show_figure(
        opts, comparison_figure(engine, board, &request, (comparison)opts->comparison, &error),
        &error);
}

static void check_usage(const options *opts)
{
    if (opts->comparison == NOT_GIVEN && opts->svg)
        die(BAD_USAGE, "--svg needs --by depth or --by order");
    if (opts->comparison != NOT_GIVEN && (opts->player_count || opts->request.time_ms))
        die(BAD_USAGE, "--by chooses the players, and its limits are --depth and --nodes");
}

static int run_compare(const options *flags)
{
    options opts = *flags;
    if (!opts.file_count && !has_stones(&opts) && kind_of_game(&opts.board) == FOR_FIVE &&
        opts.board.width == 15 && opts.board.height == 15)
        opts.moves = DEFAULT_MOVES;
    if (opts.comparison != NOT_GIVEN)
        return run_on_position(&opts, compare_depths);
    if (opts.player_count)
        return run_on_position(&opts, compare);
    char deep[3][32];
    int depth = opts.request.depth ? opts.request.depth : DEFAULT_DEPTH;
    snprintf(deep[0], sizeof *deep, "minimax:depth=%d", depth);
    snprintf(deep[1], sizeof *deep, "alphabeta:depth=%d", depth);
    snprintf(deep[2], sizeof *deep, "alphabeta:depth=%d,width=10", depth);
    const char *defaults[] = {"greedy", deep[0], deep[1], deep[2], "mcts", "engine"};
    for (int i = 0; i < COUNT_OF(defaults); i++) {
        options_add_player(defaults[i], &opts);
        player_parse(&opts.players[i], "player", ONLY_BUILT_IN);
    }
    int status = run_on_position(&opts, compare);
    options_free(&opts);
    return status;
}

const command compare_command = {
    .name = "compare",
    .summary = "run several players on one position",
    .details = "Players follow the command, or --player. With none, compares six; with no "
               "position, h8 i9 h9 h10.\n"
               "Example: quinstone compare minimax alphabeta mcts --game tictactoe",
    .groups =
        SEARCH_FLAGS | PLAYER_FLAGS | PLAYER_ARGUMENTS | FIGURE_FLAGS | FORCE_FLAGS | JSON_FLAGS,
    .check = check_usage,
    .run = run_compare,
};
