/* `quinstone life`: a Go group's life and death. */
#include "cli/render/life.h"
#include "cli/commands/commands.h"
#include "cli/io/interrupt.h"
#include "cli/io/output.h"
#include "cli/render/game_over.h"
#include "cli/render/json.h"
#include "cli/setup/setup.h"
#include "support/boards.h"
#include "support/text.h"

enum { DEFAULT_MS = 5000, DEFAULT_LINES = 4, TREE_BYTES = 64 << 10 };

static qs_point read_target(const qs_board *board, const char *text)
{
    qs_point target;
    qs_status status = parse_point(board, text, &target);
    if (status == QS_OK && (target == QS_PASS || qs_board_stone(board, target) == QS_EMPTY))
        status = QS_ERROR_NO_STONE;
    if (status != QS_OK)
        die(BAD_INPUT, "--target '%s': %s", excerpt_of(text).text, qs_status_text(status));
    return target;
}

/* After two passes the moves are tried as if play went on. */
static int32_t read_tried(qs_board *board, const char *text, qs_point *moves)
{
    int32_t count;
    die_unless_done(setup_points(board, "--try", text, moves, &count));
    if (count > QS_MAX_LIFE_LINES)
        die(BAD_USAGE, "--try takes at most %d moves", QS_MAX_LIFE_LINES);
    for (int i = 0; i < count; i++) {
        qs_status status = qs_board_play(board, moves[i]);
        if (status == QS_OK)
            qs_board_undo(board);
        if (status != QS_OK && status != QS_ERROR_GAME_OVER)
            die(BAD_INPUT, "--try, point %d, '%s': %s", i + 1, name_of_point(board, moves[i]).text,
                qs_status_text(status));
    }
    return count;
}

/* As a problem: the stones as they stand, without the moves that led there. */
static int write_tree(const options *opts, const life_view *view)
{
    const qs_board_options *size = qs_board_describe(view->board);
    qs_board *problem;
    qs_record *record = NULL;
    qs_status status = qs_board_create(size, &problem);
    if (status != QS_OK)
        return fail(BAD_INPUT, "--output: %s", qs_status_text(status));
    for (qs_point point = 0; point < QS_POINT(0, size->height); point++)
        if (QS_POINT_X(point) < size->width)
            qs_board_set_stone(problem, point, qs_board_stone(view->board, point));
    qs_board_set_turn(problem, qs_board_turn(view->board));
    qs_board_set_handicap(problem, 0);
    if ((status = qs_record_create(problem, TREE_BYTES, &record)) == QS_OK)
        status = qs_life_annotate(view->life, record, 0);
    int result = status == QS_OK ? output_write(opts->output, opts, print_sgf, record)
                                 : fail(BAD_INPUT, "--output: %s", qs_status_text(status));
    qs_record_destroy(record);
    qs_board_destroy(problem);
    return result;
}

/* With moves after a set-up that is no mere handicap. */
static bool starts_as_problem(const qs_board *board)
{
    qs_board *start;
    if (!qs_board_move_count(board) || qs_board_clone(board, &start) != QS_OK)
        return false;
    undo_all_moves(start);
    bool has_white = false;
    for (qs_point point = 0; point < QS_POINT_LIMIT; point++)
        has_white |= qs_board_stone(start, point) == QS_WHITE;
    qs_board_destroy(start);
    return has_white;
}

static int read_life(const options *opts, qs_board *board, qs_engine *engine)
{
    if (!QS_IS_GO(qs_board_describe(board)->rules))
        die(BAD_INPUT, "this is not a game of Go; for five in a row, see 'quinstone solve --help'");
    qs_point tried[MAX_LISTED_POINTS];
    qs_life_request request = {
        .struct_size = sizeof request,
        .has_target = opts->target_stone,
        .target = opts->target_stone ? read_target(board, opts->target_stone) : QS_NO_POINT,
        .lines = opts->request.lines ? opts->request.lines
                 : opts->tried       ? 1
                                     : DEFAULT_LINES,
        .tried_count = read_tried(board, opts->tried, tried),
        .tried = tried,
        .nodes = opts->request.nodes,
        .time_ms = opts->has_limit ? opts->request.time_ms : DEFAULT_MS,
        .should_stop = stop_if_interrupted,
    };
    if (opts->file_count && opts->move == NOT_GIVEN && !opts->target_stone &&
        starts_as_problem(board))
        fail(DONE,
             "warning: this is the end of the record's main line; for its start, add --move 0");
    life_view view = {board};
    qs_status found = qs_engine_life(engine, board, &request, &view.life);
    if (found == QS_ERROR_NO_STONE)
        return fail(BAD_INPUT, "the board has no stones, and so no group to read");
    if (found != QS_OK)
        return print_search_failure(opts, board, found, report_json);
    if (opts->json)
        print_json(life_json(&view));
    else if (!output_is_standard(opts->output) && !output_is_standard(opts->svg))
        print_life(&view);
    int status = opts->svg ? output_write(opts->svg, opts, print_life_svg, &view) : DONE;
    return opts->output && write_tree(opts, &view) != DONE ? BAD_INPUT : status;
}

static void check_usage(const options *opts)
{
    if (!opts->file_count && !has_stones(opts))
        die(BAD_USAGE, "life needs a record, or a position; see 'quinstone life --help'");
}

static int run_life(const options *flags)
{
    options opts = *flags;
    opts.board.rules = opts.has_rules ? opts.board.rules : QS_RECORD_GO_RULES;
    return run_on_position(&opts, read_life);
}

const command life_command = {
    .name = "life",
    .summary = "read out whether a Go group lives, and how",
    .details = "Takes a record (- is standard input), or a position by flags.\n"
               "For a problem whose record holds its solution, add --move 0.\n"
               "Example: quinstone life game.sgf --move 120 --target C3 --svg answer.svg",
    .groups = GO_FLAGS | HANDICAP_FLAGS | POSITION_FLAGS | READING_FLAGS | MOVE_FLAGS |
              MEMORY_FLAGS | WEIGHTS_FLAGS | FORCE_FLAGS | JSON_FLAGS,
    .check = check_usage,
    .run = run_life,
};
