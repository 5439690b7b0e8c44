/* The public functions of evaluation.h. */
#include "api/checks.h"
#include "base/symmetry.h"
#include "engine/go.h"
#include "engine/rows.h"
#include "mnk/state.h"

typedef struct term_sum {
    int64_t total;
    qs_term_listener *listener;
    void *context;
} term_sum;

static void add_term(void *context, const qs_term *term)
{
    term_sum *sum = context;
    sum->total += term->value;
    if (sum->listener)
        sum->listener(sum->context, term);
}

qs_status qs_engine_evaluate(qs_engine *engine, const qs_board *board, const qs_player *player,
                             int32_t *score, qs_term_listener *listener, void *context)
{
    qs_player checked;
    if (!IS_USABLE(engine) || !IS_USABLE(board) || !IS_USABLE(score) ||
        !qs_read_player(&checked, player))
        return QS_ERROR_ARGUMENT;
    if (board->go && needs_rows(&checked))
        return QS_ERROR_UNSUPPORTED;
    if (qs_board_result(board) != QS_PLAYING)
        return QS_ERROR_GAME_OVER;

    if (checked.evaluation == QS_EVAL_RESULT && checked.kind != QS_ENGINE) {
        *score = 0; /* it tells only finished games apart */
        return QS_OK;
    }

    term_sum sum = {0, listener, context};
    qs_status status = QS_OK;
    if (board->go)
        status = qs_evaluate_go(engine, board->go, &checked, add_term, &sum);
    else if (!qs_evaluate_rows(engine, &board->game, &checked, add_term, &sum))
        status = QS_ERROR_ARGUMENT;
    if (status == QS_OK)
        *score = clamp_value(sum.total);
    return status;
}

#if !QS_SMALL
qs_status qs_board_greedy_scores(const qs_board *board, const qs_player *player,
                                 int32_t attack[QS_POINT_LIMIT], int32_t defence[QS_POINT_LIMIT])
{
    qs_player checked;
    if (!IS_USABLE(board) || !IS_USABLE(attack) || !IS_USABLE(defence) ||
        !qs_read_player(&checked, player))
        return QS_ERROR_ARGUMENT;
    if (board->go)
        return QS_ERROR_UNSUPPORTED;
    row_state state;
    if (!qs_row_state_init(&state, &board->game, &checked))
        return QS_ERROR_ARGUMENT;
    for (qs_point point = 0; point < QS_POINT_LIMIT; point++) {
        bool is_empty = point < POINT_LIMIT && state.grid.stones[point] == QS_EMPTY;
        attack[point] = is_empty ? qs_row_gain(&state, point, state.turn) : 0;
        defence[point] = is_empty ? qs_row_gain(&state, point, opponent(state.turn)) : 0;
    }
    return QS_OK;
}
#endif

qs_status qs_engine_predict(qs_engine *engine, const qs_board *board, int32_t symmetry,
                            qs_prediction *prediction)
{
    if (!IS_USABLE(engine) || !IS_USABLE(board) || !IS_USABLE(prediction) ||
        prediction->struct_size != sizeof *prediction || symmetry < 0 ||
        symmetry >= symmetry_count(board->options.width, board->options.height))
        return QS_ERROR_ARGUMENT;
    if (!board->go || !engine->go_network.weights)
        return QS_ERROR_UNSUPPORTED;
    return qs_predict_go(engine, board->go, symmetry, prediction);
}
