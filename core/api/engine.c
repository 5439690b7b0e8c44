/* The public functions of engine.h, and the engine's of opening.h and puzzle.h. */
#include "api/checks.h"
#include "engine/any_game.h"
#include "engine/go.h"
#include "engine/rows.h"
#include "opening/advice.h"
#include "review/puzzles.h"
#include "search/win_rate.h"

static qs_status check_options(qs_engine_options *options, const qs_engine_options *given)
{
    if (!read_options(options, sizeof *options, given) || options->threads < 0 ||
        options->threads > QS_MAX_THREADS)
        return QS_ERROR_ARGUMENT;
    options->threads = max_int(options->threads, 1);
    return options->threads > 1 && !QS_THREADS ? QS_ERROR_UNSUPPORTED : QS_OK;
}

size_t qs_engine_size(const qs_engine_options *options)
{
    qs_engine_options checked;
    if (check_options(&checked, options) != QS_OK)
        return 0;
    return qs_engine_least_bytes(checked.threads);
}

qs_status qs_engine_init(void *memory, size_t size, const qs_engine_options *options,
                         qs_engine **engine)
{
    qs_engine_options checked;
    qs_status status = IS_USABLE(engine) ? check_options(&checked, options) : QS_ERROR_ARGUMENT;
    if (status != QS_OK)
        return status;
    if (checked.threads > 1 && !checked.run_parallel)
        return QS_ERROR_UNSUPPORTED;
    if (!memory || size < qs_engine_size(options))
        return QS_ERROR_MEMORY;
    *engine = qs_engine_lay_out((arena){memory, size}, &checked);
    return QS_OK;
}

qs_status qs_engine_set_weights(qs_engine *engine, const void *bytes, size_t size)
{
    return IS_USABLE(engine) ? qs_engine_load(engine, bytes, size) : QS_ERROR_ARGUMENT;
}

void qs_engine_clear(qs_engine *engine)
{
    if (IS_USABLE(engine))
        qs_engine_forget(engine);
}

void qs_engine_stop(qs_engine *engine)
{
    if (IS_USABLE(engine))
        relaxed_store(&engine->stop_requested, true);
}

void qs_engine_resume(qs_engine *engine)
{
    if (IS_USABLE(engine))
        relaxed_store(&engine->stop_requested, false);
}

int32_t qs_line_win_rate(const qs_line *line)
{
    return IS_USABLE(line) ? line_win_rate(line) : 0;
}

enum { MAX_ROOT_NOISE = 5000 };

static bool are_go_options_in_range(const qs_request *request)
{
    if (request->avoided_count < 0 || (request->avoided_count && !IS_USABLE(request->avoided)))
        return false;
    for (int i = 0; i < request->avoided_count; i++)
        if ((unsigned)request->avoided[i].colour > QS_WHITE || request->avoided[i].plies < 1)
            return false;
    return request->root_noise >= 0 && request->root_noise <= MAX_ROOT_NOISE &&
           request->playout_doubling >= -QS_MAX_PLAYOUT_DOUBLING &&
           request->playout_doubling <= QS_MAX_PLAYOUT_DOUBLING;
}

static bool is_in_range(const qs_request *request, int most_lines)
{
    return request->depth >= 0 && request->time_ms >= 0 && request->clock_ms >= 0 &&
           request->increment_ms >= 0 && request->lines >= 0 && request->lines <= most_lines &&
           request->level >= 0 && request->level <= QS_MAX_LEVEL && request->excluded_count >= 0 &&
           (IS_USABLE(request->excluded) || !request->excluded_count) &&
           request->balance_score >= -SCORE_LIKELY_WIN &&
           request->balance_score <= SCORE_LIKELY_WIN && are_go_options_in_range(request);
}

/* A caller's request and its player, in this version's form. */
typedef struct checked_request {
    qs_request request;
    qs_player player;
} checked_request;

static qs_status check_request(checked_request *checked, const qs_request *given,
                               const qs_engine *engine, int most_lines)
{
    qs_request *request = &checked->request;
    if (!IS_USABLE(engine) || !read_options(request, sizeof *request, given) ||
        !is_in_range(request, most_lines) || !qs_read_player(&checked->player, request->player))
        return QS_ERROR_ARGUMENT;
    request->player = &checked->player;
    bool lacks_clock = (request->time_ms || request->clock_ms) && !engine->options.now_ms;
    return lacks_clock ? QS_ERROR_UNSUPPORTED : QS_OK;
}

static bool is_move_on(const qs_board *board, qs_point point)
{
    return (board->go && point == QS_PASS) || board_stone(board, point) != OFF_BOARD;
}

static qs_status check_for_board(checked_request *checked, const qs_request *given,
                                 const qs_engine *engine, const qs_board *board)
{
    if (!IS_USABLE(board))
        return QS_ERROR_ARGUMENT;
    qs_status status =
        check_request(checked, given, engine, board->go ? QS_MAX_GO_LINES : QS_MAX_LINES);
    if (status != QS_OK)
        return status;
    for (int i = 0; i < checked->request.excluded_count; i++)
        if (!is_move_on(board, checked->request.excluded[i]))
            return QS_ERROR_OFF_BOARD;
    for (int i = 0; i < checked->request.avoided_count; i++)
        if (!is_move_on(board, checked->request.avoided[i].move))
            return QS_ERROR_OFF_BOARD;
    if (board->go && needs_rows(&checked->player))
        return QS_ERROR_UNSUPPORTED;
    if (board->go && board->go->move_count == MAX_GO_MOVES)
        return QS_ERROR_TOO_MANY_MOVES;
    /* After two passes the engine may be asked to play on, as when the count is disputed. */
    bool resumes = board->go && checked->player.kind == QS_ENGINE;
    return qs_board_result(board) == QS_PLAYING || resumes ? QS_OK : QS_ERROR_GAME_OVER;
}

qs_status qs_engine_search(qs_engine *engine, const qs_board *board, const qs_request *request,
                           const qs_report **report)
{
    checked_request checked;
    qs_status status =
        IS_USABLE(report) ? check_for_board(&checked, request, engine, board) : QS_ERROR_ARGUMENT;
    if (status != QS_OK)
        return status;
    return board->go ? qs_search_go(engine, board->go, &checked.request, report)
                     : qs_search_rows(engine, &board->game, &checked.request, report);
}

static bool is_complete(const qs_game *game)
{
    return game->move_limit > 0 && game->move_limit <= QS_MAX_MOVE_LIMIT &&
           game->state_size >= (game->context ? sizeof(void *) : 1) && game->turn && game->result &&
           game->moves && game->play && game->undo && game->hash && game->evaluate;
}

qs_status qs_engine_search_game(qs_engine *engine, const qs_game *game, const void *state,
                                const qs_request *request, const qs_report **report)
{
    qs_game rules;
    checked_request checked;
    if (!read_options(&rules, sizeof rules, game) || !is_complete(&rules) || !state ||
        !IS_USABLE(report))
        return QS_ERROR_ARGUMENT;
    qs_status status = check_request(&checked, request, engine, QS_MAX_LINES);
    if (status != QS_OK)
        return status;
    return qs_search_any_game(engine, &rules, state, false, &checked.request, report);
}

static qs_status check_for_five(checked_request *checked, const qs_request *given,
                                const qs_engine *engine, const qs_board *board)
{
    bool is_other_game = IS_USABLE(board) && board->options.k != 5;
    return is_other_game ? QS_ERROR_UNSUPPORTED : check_for_board(checked, given, engine, board);
}

qs_status qs_engine_solve(qs_engine *engine, const qs_board *board, qs_threats threats,
                          const qs_request *request, const qs_report **report)
{
    checked_request checked;
    qs_status status = check_for_five(&checked, request, engine, board);
    if (status != QS_OK)
        return status;
    if ((threats != QS_VCF && threats != QS_VCT) || !IS_USABLE(report))
        return QS_ERROR_ARGUMENT;
    *report = qs_search_threats(engine, &board->game, threats, &checked.request);
    return QS_OK;
}

qs_status qs_engine_swap2(qs_engine *engine, const qs_board *board, const qs_request *request,
                          qs_point stones[3], int32_t *count)
{
    checked_request checked;
    qs_status status = check_for_five(&checked, request, engine, board);
    if (status != QS_OK)
        return status;
    if (!IS_USABLE(stones) || !IS_USABLE(count))
        return QS_ERROR_ARGUMENT;
    if (min_int(board->options.width, board->options.height) < 5)
        return QS_ERROR_UNSUPPORTED;
    return qs_search_swap2(engine, &board->game, &checked.request, stones, count);
}

#if !QS_SMALL
qs_status qs_engine_advise(qs_engine *engine, const qs_board *board, const qs_opening *opening,
                           const qs_request *request, qs_advice *advice)
{
    checked_request checked;
    qs_status status = check_for_five(&checked, request, engine, board);
    if (status != QS_OK)
        return status;
    const qs_request *limits = &checked.request;
    if (!qs_is_opening_of(opening, board) || !IS_USABLE(advice) ||
        advice->struct_size < sizeof *advice ||
        !(limits->depth || limits->nodes || limits->time_ms || limits->clock_ms))
        return QS_ERROR_ARGUMENT;
    if (!opening->allowed)
        return QS_ERROR_OPENING_RULE;
    checked.request.lines = min_int(limits->lines, QS_MAX_OFFERS);
    *advice = (qs_advice){advice->struct_size};
    qs_advise(engine, &board->game, opening, limits, advice);
    return QS_OK;
}

qs_status qs_engine_puzzle(qs_engine *engine, const qs_board *board, uint64_t nodes,
                           qs_puzzle *puzzle)
{
    checked_request checked;
    qs_status status = check_for_five(&checked, NULL, engine, board);
    if (status != QS_OK || !IS_USABLE(puzzle) || puzzle->struct_size < sizeof *puzzle)
        return status != QS_OK ? status : QS_ERROR_ARGUMENT;
    *puzzle = (qs_puzzle){puzzle->struct_size};
    qs_find_puzzle(engine, &board->game, nodes, puzzle);
    return QS_OK;
}
#endif
