/* The public functions of review.h. */
#include "review/review.h"
#include "api/checks.h"
#include "engine/engine.h"
#include "record/replay.h"
#include "review/annotation.h"

static bool check_request(qs_review_request *request, const qs_review_request *given,
                          const qs_record *record)
{
    return IS_USABLE(record) && read_options(request, sizeof *request, given) &&
           has_node(record, request->node) && request->time_ms >= 0;
}

size_t qs_review_size(const qs_record *record, const qs_review_request *request)
{
    qs_review_request checked;
    return check_request(&checked, request, record) ? qs_review_bytes(record, checked.node) : 0;
}

static qs_status check_review(qs_review_request *checked, const qs_review_request *request,
                              const qs_engine *engine, const qs_record *record,
                              const qs_board *board, arena memory)
{
    if (!check_request(checked, request, record) || (!checked->time_ms && !checked->nodes) ||
        !IS_USABLE(engine) || !IS_USABLE(board) || !suits_record(board, record))
        return QS_ERROR_ARGUMENT;
    if (checked->time_ms && !engine->options.now_ms)
        return QS_ERROR_UNSUPPORTED;
    return memory.next && memory.left >= qs_review_bytes(record, checked->node) ? QS_OK
                                                                                : QS_ERROR_MEMORY;
}

qs_status qs_engine_review(qs_engine *engine, qs_record *record, qs_board *board,
                           const qs_review_request *request, void *memory, size_t size,
                           const qs_review **review)
{
    qs_review_request checked;
    arena space = {memory, size};
    qs_status status = IS_USABLE(review)
                           ? check_review(&checked, request, engine, record, board, space)
                           : QS_ERROR_ARGUMENT;
    return status != QS_OK ? status : qs_review_run(engine, record, board, &checked, space, review);
}

qs_status qs_engine_review_move(qs_engine *engine, qs_record *record, qs_board *board,
                                const qs_review_request *request, void *memory, size_t size,
                                const qs_reviewed_move **move)
{
    qs_review_request checked;
    arena space = {memory, size};
    qs_status status = IS_USABLE(move)
                           ? check_review(&checked, request, engine, record, board, space)
                           : QS_ERROR_ARGUMENT;
    if (status == QS_OK && node_at(record, checked.node)->info.colour == QS_EMPTY)
        return QS_ERROR_ARGUMENT;
    return status != QS_OK ? status
                           : qs_review_one_move(engine, record, board, &checked, space, move);
}

qs_status qs_review_annotate(const qs_review *review, qs_record *record)
{
    if (!IS_USABLE(review) || !IS_USABLE(record))
        return QS_ERROR_ARGUMENT;
    const game_review *whole = (const game_review *)review;
    if (whole->board.width != record->board.width || whole->board.height != record->board.height)
        return QS_ERROR_ARGUMENT;
    for (int number = 0; number <= review->move_count; number++)
        if (!has_node(record, review->moves[number]->node))
            return QS_ERROR_ARGUMENT;
    qs_review_add_to(whole, record);
    return end_edit(record);
}
