/* The public functions of life.h. */
#include "engine/life.h"
#include "api/checks.h"
#include "record/tree.h"
#include "review/life_notes.h"

const char *qs_life_status_name(qs_life_status status)
{
    static const char *const names[] = {"alive", "dead", "unsettled", "seki", "ko"};
    return (unsigned)status <= QS_LIFE_KO ? names[status] : NULL;
}

#if !QS_SMALL
static bool is_in_range(const qs_life_request *request)
{
    return request->time_ms >= 0 && (unsigned)request->lines <= QS_MAX_LIFE_LINES &&
           (unsigned)request->tried_count <= QS_MAX_LIFE_LINES &&
           (!request->tried_count || IS_USABLE(request->tried));
}

static qs_status check_moves(const qs_life_request *request, const qs_board *board)
{
    const go_board *go = &board->go->board;
    point_set target;
    qs_status status = read_stone_list(board, &request->target, request->has_target, &target);
    if (status == QS_OK && go->free_count == go->width * go->height)
        status = QS_ERROR_NO_STONE;
    for (int i = 0; i < request->tried_count && status == QS_OK; i++) {
        int move = request->tried[i], stone = move == QS_PASS ? QS_EMPTY : board_stone(board, move);
        if (stone != QS_EMPTY)
            status = stone == OFF_BOARD ? QS_ERROR_OFF_BOARD : QS_ERROR_OCCUPIED;
        else if (move != QS_PASS && go_retakes_ko(go, cell_of(move), board->go->turn))
            status = QS_ERROR_KO;
        else if (move != QS_PASS && (board->go->parts.allows_suicide
                                         ? go_is_lone_suicide
                                         : qs_go_is_suicide)(go, cell_of(move), board->go->turn))
            status = QS_ERROR_SUICIDE;
    }
    return status;
}

qs_status qs_engine_life(qs_engine *engine, const qs_board *board, const qs_life_request *request,
                         const qs_life **life)
{
    qs_life_request checked;
    if (!read_options(&checked, sizeof checked, request) || !is_in_range(&checked) ||
        !IS_USABLE(engine) || !IS_USABLE(life))
        return QS_ERROR_ARGUMENT;
    qs_status status =
        checked.time_ms && !engine->options.now_ms ? QS_ERROR_UNSUPPORTED : check_go(board);
    if (status != QS_OK || (status = check_moves(&checked, board)) != QS_OK ||
        (status = qs_read_life(engine, board->go, &checked)) != QS_OK)
        return status;
    engine->life->board = board->options;
    qs_describe_life(engine->life);
    *life = &engine->life->info;
    return QS_OK;
}

qs_status qs_life_annotate(const qs_life *life, qs_record *record, int32_t node)
{
    if (!IS_USABLE(life) || !IS_USABLE(record) || !has_node(record, node))
        return QS_ERROR_ARGUMENT;
    const life_answer *answer = (const life_answer *)life;
    if (!QS_IS_GO(record->board.rules) || answer->board.width != record->board.width ||
        answer->board.height != record->board.height)
        return QS_ERROR_ARGUMENT;
    qs_life_add_to(answer, record, node);
    return end_edit(record);
}
#else
qs_status qs_engine_life(qs_engine *engine, const qs_board *board, const qs_life_request *request,
                         const qs_life **life)
{
    (void)engine, (void)board, (void)request, (void)life;
    return QS_ERROR_UNSUPPORTED;
}

qs_status qs_life_annotate(const qs_life *life, qs_record *record, int32_t node)
{
    (void)life, (void)record, (void)node;
    return QS_ERROR_UNSUPPORTED;
}
#endif
