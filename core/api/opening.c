/* The public functions of opening.h, but for the engine's. */
#include "api/checks.h"
#include "base/symmetry.h"
#include "opening/names.h"
#include "opening/properties.h"

#if !QS_SMALL

const char *qs_opening_rule_name(qs_opening_rule rule)
{
    return qs_opening_rule_title(rule);
}

qs_rules qs_opening_usual_rules(qs_opening_rule rule)
{
    return rule >= QS_RIF ? QS_RENJU : QS_STANDARD;
}

static qs_status check_start(const qs_opening *opening, qs_opening_rule rule, const qs_board *board)
{
    if (!IS_USABLE(opening) || !IS_USABLE(board) || !qs_opening_rule_title(rule))
        return QS_ERROR_ARGUMENT;
    return board->go ? QS_ERROR_UNSUPPORTED : QS_OK;
}

qs_status qs_opening_start(qs_opening *opening, qs_opening_rule rule, const qs_board *board)
{
    qs_status status = check_start(opening, rule, board);
    return status != QS_OK ? status : qs_opening_begin(opening, rule, &board->game);
}

/* The caller can write to an opening, so it is made again from its actions. */
bool qs_is_opening_of(const qs_opening *opening, const qs_board *board)
{
    if (!IS_USABLE(opening) || check_start(opening, opening->rule, board) != QS_OK ||
        (uint32_t)opening->action_count > QS_MAX_ACTIONS)
        return false;
    const qs_board_options *size = &board->options;
    row_game game;
    qs_opening again;
    qs_row_init(&game, size->rules, size->width, size->height, size->k);
    qs_status status = qs_opening_begin(&again, opening->rule, &game);
    for (int i = 0; i < opening->action_count && status == QS_OK; i++)
        status = qs_opening_apply(&again, &game, opening->actions[i]);
    return status == QS_OK && same_bytes(&again, opening, sizeof again) &&
           (!again.allowed || (game.turn == board->game.turn &&
                               same_bytes(game.grid.stones, board->game.grid.stones, POINT_LIMIT)));
}

qs_status qs_opening_act(qs_opening *opening, qs_board *board, qs_action action)
{
    if (!qs_is_opening_of(opening, board) || action.kind < QS_PLACE || action.kind > QS_CHOOSE)
        return QS_ERROR_ARGUMENT;
    return qs_opening_apply(opening, &board->game, action);
}

qs_status qs_opening_infer(qs_opening *opening, qs_opening_rule rule, const qs_board *board,
                           int32_t declared)
{
    qs_status status = declared < 0 ? QS_ERROR_ARGUMENT : check_start(opening, rule, board);
    if (status != QS_OK)
        return status;
    row_game game = board->game;
    while (game.move_count)
        qs_row_undo(&game);
    qs_opening made;
    opening_story story = {board->game.moves, board->game.move_count, .declared = declared};
    if ((status = qs_opening_begin(&made, rule, &game)) == QS_OK &&
        (status = qs_opening_retell(&made, &game, &story)) == QS_OK)
        *opening = made;
    return status;
}

qs_status qs_record_set_opening(qs_record *record, const qs_opening *opening)
{
    if (!IS_USABLE(record) || !IS_USABLE(opening) || !qs_opening_rule_title(opening->rule) ||
        (uint32_t)opening->action_count > QS_MAX_ACTIONS)
        return QS_ERROR_ARGUMENT;
    for (const qs_action *each = opening->actions; each < opening->actions + opening->action_count;
         each++)
        if (each->kind == QS_OFFER &&
            (each->value < 0 || point_x(each->value) >= record->board.width ||
             point_y(each->value) >= record->board.height))
            return QS_ERROR_OFF_BOARD;
    qs_write_opening(record, opening);
    return end_edit(record);
}

qs_status qs_record_opening(const qs_record *record, qs_opening *opening)
{
    if (!IS_USABLE(record) || !IS_USABLE(opening))
        return QS_ERROR_ARGUMENT;
    qs_opening made;
    qs_status status = qs_read_opening(record, &made);
    if (status == QS_OK)
        *opening = made;
    return status;
}

const qs_named_opening *qs_opening_at(int32_t index)
{
    return qs_named_opening_at(index);
}

const qs_named_opening *qs_board_opening(const qs_board *board)
{
    return IS_USABLE(board) && !board->go ? qs_named_opening_of(&board->game) : NULL;
}

int32_t qs_board_symmetric_moves(const qs_board *board, qs_point move, qs_point others[7])
{
    if (!IS_USABLE(board) || !IS_USABLE(others) || board->go ||
        board_stone(board, move) == OFF_BOARD)
        return 0;
    const row_grid *grid = &board->game.grid;
    unsigned symmetries = qs_grid_symmetries(grid);
    point_set images = {0};
    for (int symmetry = 1; symmetries >> symmetry; symmetry++)
        if (symmetries >> symmetry & 1)
            set_add(&images, symmetry_apply(symmetry, move, grid->width, grid->height));
    set_remove(&images, move);
    int16_t points[SYMMETRIES];
    int count = set_list(&images, grid->height, points);
    for (int i = 0; i < count; i++)
        others[i] = points[i];
    return count;
}

#endif
