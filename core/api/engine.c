#include "analysis/levels.h"
#include "api/handles.h"
#include "gomoku/swap2.h"

struct qs_engine {
    gomoku_engine *gomoku;
};

static qs_status settle_options(qs_engine_options *options, const qs_engine_options *given)
{
    if (!read_options(options, sizeof *options, given) || options->threads < 0 ||
        options->threads > QS_MAX_THREADS)
        return QS_ERROR_ARGUMENT;
    options->threads = max_int(options->threads, 1);
    return options->threads > 1 && !QS_THREADS ? QS_ERROR_UNSUPPORTED : QS_OK;
}

size_t qs_engine_size(const qs_engine_options *options)
{
    qs_engine_options settled;
    if (settle_options(&settled, options) != QS_OK)
        return 0;
    return arena_cost(sizeof(qs_engine)) + qs_gomoku_size(settled.threads);
}

qs_status qs_engine_init(void *memory, size_t size, const qs_engine_options *options,
                         qs_engine **engine)
{
    qs_engine_options settled;
    qs_status status = settle_options(&settled, options);
    if (status != QS_OK)
        return status;
    if (settled.threads > 1 && !settled.run_parallel)
        return QS_ERROR_UNSUPPORTED;
    if (!memory || size < qs_engine_size(options))
        return QS_ERROR_MEMORY;
    arena space = {memory, size};
    *engine = arena_take(&space, sizeof **engine);
    space.left = size - arena_cost(sizeof **engine); /* the same wherever the buffer lies */
    (*engine)->gomoku = qs_gomoku_init(&space, &settled);
    return QS_OK;
}

void qs_engine_clear(qs_engine *engine)
{
    qs_gomoku_clear(engine->gomoku);
}

static bool is_in_range(const qs_request *request)
{
    return request->depth >= 0 && request->time_ms >= 0 && request->clock_ms >= 0 &&
           request->increment_ms >= 0 && request->lines >= 0 && request->lines <= QS_MAX_LINES &&
           request->level >= 0 && request->level <= QS_MAX_LEVEL && request->excluded_count >= 0 &&
           (request->excluded || !request->excluded_count) &&
           request->balance_score >= -SCORE_LIKELY_WIN &&
           request->balance_score <= SCORE_LIKELY_WIN;
}

static qs_status settle_request(qs_request *request, const qs_request *given,
                                const qs_engine *engine, const qs_board *board)
{
    const row_game *game = &board->game;
    if (board->go)
        return QS_ERROR_UNSUPPORTED;
    if (!read_options(request, sizeof *request, given) || !is_in_range(request))
        return QS_ERROR_ARGUMENT;
    for (int i = 0; i < request->excluded_count; i++)
        if (grid_at(&game->grid, request->excluded[i]) == OFF_BOARD)
            return QS_ERROR_OFF_BOARD;
    bool lacks_clock = (request->time_ms || request->clock_ms) && !engine->gomoku->options.now_ms;
    if (game->grid.k != 5 || lacks_clock)
        return QS_ERROR_UNSUPPORTED;
    return game->result == QS_PLAYING ? QS_OK : QS_ERROR_GAME_OVER;
}

qs_status qs_engine_search(qs_engine *engine, const qs_board *board, const qs_request *request,
                           const qs_report **report)
{
    qs_request settled;
    qs_status status = settle_request(&settled, request, engine, board);
    if (status != QS_OK)
        return status;
    status = qs_gomoku_search(engine->gomoku, &board->game, &settled, qs_level_apply(&settled));
    if (status == QS_OK)
        *report = &engine->gomoku->out.report;
    return status;
}

qs_status qs_engine_solve(qs_engine *engine, const qs_board *board, qs_threats threats,
                          const qs_request *request, const qs_report **report)
{
    qs_request settled;
    qs_status status = settle_request(&settled, request, engine, board);
    if (status != QS_OK)
        return status;
    if (threats != QS_VCF && threats != QS_VCT)
        return QS_ERROR_ARGUMENT;
    qs_gomoku_solve(engine->gomoku, &board->game, &settled, threats);
    *report = &engine->gomoku->out.report;
    return QS_OK;
}

qs_status qs_engine_swap2(qs_engine *engine, const qs_board *board, const qs_request *request,
                          qs_point stones[3], int32_t *count)
{
    qs_request settled;
    qs_status status = settle_request(&settled, request, engine, board);
    if (status != QS_OK)
        return status;
    if (min_int(board->options.width, board->options.height) < 5)
        return QS_ERROR_UNSUPPORTED;
    search_style style = qs_level_apply(&settled);
    return qs_swap2_decide(engine->gomoku, &board->game, &settled, style, stones, count);
}
