#include "api/handles.h"
#include "base/arena.h"
#include "rules/notation.h"
#include "rules/renju.h"

enum { USUAL_SIZE = 15, USUAL_K = 5 };

static qs_status settle_options(qs_board_options *options, const qs_board_options *given)
{
    if (!read_options(options, sizeof *options, given))
        return QS_ERROR_ARGUMENT;
    options->struct_size = sizeof *options;
    options->width = options->width ? options->width : min_int(USUAL_SIZE, QS_MAX_SIZE);
    options->height = options->height ? options->height : options->width;
    options->k = options->k ? options->k : USUAL_K;
    if (options->rules < QS_FREESTYLE || options->rules > QS_CARO_EXACT || options->k < 1)
        return QS_ERROR_ARGUMENT;
    if (options->rules == QS_RENJU && options->k != USUAL_K)
        return QS_ERROR_UNSUPPORTED;
    int longer = max_int(options->width, options->height);
    if (min_int(options->width, options->height) < 1 || longer > QS_MAX_SIZE || longer < options->k)
        return QS_ERROR_BOARD_SIZE;
    return QS_OK;
}

size_t qs_board_size(const qs_board_options *options)
{
    (void)options; /* every row game takes the same */
    return arena_cost(sizeof(qs_board));
}

qs_status qs_board_init(void *memory, size_t size, const qs_board_options *options,
                        qs_board **board)
{
    qs_board_options settled;
    qs_status status = settle_options(&settled, options);
    if (status != QS_OK)
        return status;
    qs_board *made = arena_take(&(arena){memory, size}, sizeof *made);
    if (!made)
        return QS_ERROR_MEMORY;
    made->options = settled;
    qs_row_init(&made->game, settled.rules, settled.width, settled.height, settled.k);
    *board = made;
    return QS_OK;
}

const qs_board_options *qs_board_describe(const qs_board *board)
{
    return &board->options;
}

qs_status qs_board_set_stone(qs_board *board, qs_point point, qs_colour colour)
{
    if (colour < QS_BLACK || colour > QS_EMPTY)
        return QS_ERROR_ARGUMENT;
    return qs_row_set_stone(&board->game, point, colour);
}

qs_status qs_board_set_turn(qs_board *board, qs_colour colour)
{
    if (colour != QS_BLACK && colour != QS_WHITE)
        return QS_ERROR_ARGUMENT;
    qs_row_set_turn(&board->game, colour);
    return QS_OK;
}

qs_status qs_board_play(qs_board *board, qs_point point)
{
    return qs_row_play(&board->game, point);
}

qs_status qs_board_undo(qs_board *board)
{
    return qs_row_undo(&board->game);
}

qs_colour qs_board_stone(const qs_board *board, qs_point point)
{
    return min_int(grid_at(&board->game.grid, point), QS_EMPTY);
}

qs_colour qs_board_turn(const qs_board *board)
{
    return board->game.turn;
}

qs_result qs_board_result(const qs_board *board)
{
    return board->game.result;
}

int32_t qs_board_move_count(const qs_board *board)
{
    return board->game.move_count;
}

qs_point qs_board_move(const qs_board *board, int32_t index)
{
    return index >= 0 && index < board->game.move_count ? board->game.moves[index] : QS_NO_POINT;
}

qs_foul qs_board_foul(const qs_board *board, qs_point point)
{
    return qs_grid_foul(&board->game.grid, point);
}

qs_status qs_board_read_point(const qs_board *board, const char **text, qs_point *point)
{
    return qs_notation_read(&board->game.grid, text, point);
}

const char *qs_board_point_name(const qs_board *board, qs_point point,
                                char name[QS_POINT_NAME_SIZE])
{
    qs_notation_write(&board->game.grid, point, name);
    return name;
}
