/* The public functions of board.h that make, change and describe a board. */
#include "api/checks.h"
#include "base/arena.h"
#include "base/slice.h"
#include "record/rule_names.h"
#include "rules/notation.h"
#include "rules/renju.h"
#include "rules/rule_sets.h"

const char *qs_rules_name(qs_rules rules)
{
    return qs_rule_set(rules) ? qs_rule_set(rules)->name : NULL;
}

qs_status qs_rules_from_name(const char *name, qs_rules *rules)
{
    if (!name || !IS_USABLE(rules))
        return QS_ERROR_ARGUMENT;
    for (qs_rules each = 0; each < QS_RULES_LIMIT; each++) {
        if (qs_rule_set(each) && qs_slice_is(qs_slice_of(name), qs_rule_set(each)->name)) {
            *rules = each;
            return QS_OK;
        }
    }
    return QS_ERROR_BAD_VALUE;
}

qs_status qs_rule_parts_from_text(const char *text, qs_rule_parts *parts)
{
    qs_rule_parts read;
    if (!text || !IS_USABLE(parts))
        return QS_ERROR_ARGUMENT;
    if (!qs_katago_rules_meant(qs_slice_of(text), &read))
        return QS_ERROR_BAD_VALUE;
    *parts = read;
    return QS_OK;
}

static qs_status check_row_options(qs_board_options *options)
{
    options->k = options->k ? options->k : DEFAULT_K;
    if (!qs_rule_set(options->rules) || options->k < 1)
        return QS_ERROR_ARGUMENT;
    if (options->rules == QS_RENJU && options->k != DEFAULT_K)
        return QS_ERROR_UNSUPPORTED;
    return max_int(options->width, options->height) < options->k ? QS_ERROR_BOARD_SIZE : QS_OK;
}

static qs_status check_options(qs_board_options *options, const qs_board_options *given)
{
    if (!read_options(options, sizeof *options, given))
        return QS_ERROR_ARGUMENT;
    bool is_go = QS_IS_GO(options->rules);
    options->struct_size = sizeof *options;
    if (!options->width)
        options->width = min_int(is_go ? DEFAULT_GO_SIZE : DEFAULT_ROW_SIZE, QS_MAX_SIZE);
    options->height = options->height ? options->height : options->width;
    if (min_int(options->width, options->height) < (is_go ? 2 : 1) ||
        max_int(options->width, options->height) > QS_MAX_SIZE)
        return QS_ERROR_BOARD_SIZE;
    return !is_go ? check_row_options(options) : options->k ? QS_ERROR_ARGUMENT : QS_OK;
}

size_t qs_board_size(const qs_board_options *options)
{
    qs_board_options checked;
    if (check_options(&checked, options) != QS_OK)
        return 0;
    return arena_cost(sizeof(qs_board)) +
           (QS_IS_GO(checked.rules) ? arena_cost(sizeof(go_game)) : 0);
}

qs_status qs_board_init(void *memory, size_t size, const qs_board_options *options,
                        qs_board **board)
{
    qs_board_options checked;
    qs_status status = IS_USABLE(board) ? check_options(&checked, options) : QS_ERROR_ARGUMENT;
    if (status != QS_OK)
        return status;
    arena space = {memory, size};
    qs_board *made = arena_take(&space, sizeof *made);
    if (!made || size < qs_board_size(options))
        return QS_ERROR_MEMORY;
    *board = made;
    made->options = checked;
    made->go = QS_IS_GO(checked.rules) ? arena_take(&space, sizeof *made->go) : NULL;
    board_clear(made);
    return QS_OK;
}

qs_status qs_board_copy(void *memory, size_t size, const qs_board *original, qs_board **copy)
{
    qs_status status = IS_USABLE(original) ? qs_board_init(memory, size, &original->options, copy)
                                           : QS_ERROR_ARGUMENT;
    if (status == QS_OK)
        board_copy_position(*copy, original);
    return status;
}

const qs_board_options *qs_board_describe(const qs_board *board)
{
    return IS_USABLE(board) ? &board->options : NULL;
}

qs_status qs_board_set_stone(qs_board *board, qs_point point, qs_colour colour)
{
    if (!IS_USABLE(board) || colour < QS_BLACK || colour > QS_EMPTY)
        return QS_ERROR_ARGUMENT;
    return board->go ? qs_go_set_stone(board->go, point, colour)
                     : qs_row_set_stone(&board->game, point, colour);
}

qs_status qs_board_set_turn(qs_board *board, qs_colour colour)
{
    if (!IS_USABLE(board) || !is_player(colour))
        return QS_ERROR_ARGUMENT;
    if (board->go)
        qs_go_set_turn(board->go, colour);
    else
        qs_row_set_turn(&board->game, colour);
    return QS_OK;
}

qs_status qs_board_play(qs_board *board, qs_point point)
{
    if (!IS_USABLE(board))
        return QS_ERROR_ARGUMENT;
    return board->go ? qs_go_play_as(board->go, board->go->turn, point, false)
                     : qs_row_play(&board->game, point);
}

qs_status qs_board_undo(qs_board *board)
{
    if (!IS_USABLE(board))
        return QS_ERROR_ARGUMENT;
    return board->go ? qs_go_undo(board->go) : qs_row_undo(&board->game);
}

qs_colour qs_board_stone(const qs_board *board, qs_point point)
{
    return IS_USABLE(board) ? min_int(board_stone(board, point), QS_EMPTY) : QS_EMPTY;
}

qs_colour qs_board_turn(const qs_board *board)
{
    return IS_USABLE(board) ? board_turn(board) : QS_EMPTY;
}

qs_result qs_board_result(const qs_board *board)
{
    if (!IS_USABLE(board))
        return QS_PLAYING;
    return !board->go                    ? board->game.result
           : go_is_passed_out(board->go) ? QS_PASSED_OUT
                                         : QS_PLAYING;
}

int32_t qs_board_move_count(const qs_board *board)
{
    return !IS_USABLE(board) ? 0 : board->go ? board->go->move_count : board->game.move_count;
}

qs_point qs_board_move(const qs_board *board, int32_t index)
{
    if (index < 0 || index >= qs_board_move_count(board))
        return QS_NO_POINT;
    return board->go ? board->go->moves[index].point : board->game.moves[index];
}

qs_foul qs_board_foul(const qs_board *board, qs_point point)
{
    return !IS_USABLE(board) || board->go ? QS_NO_FOUL : qs_grid_foul(&board->game.grid, point);
}

qs_status qs_board_play_as(qs_board *board, qs_colour colour, qs_point point, bool lenient)
{
    qs_status status = is_player(colour) ? check_go(board) : QS_ERROR_ARGUMENT;
    return status == QS_OK ? qs_go_play_as(board->go, colour, point, lenient) : status;
}

qs_status qs_board_set_komi(qs_board *board, int32_t hundredths)
{
    qs_status status = is_komi(hundredths) ? check_go(board) : QS_ERROR_ARGUMENT;
    if (status == QS_OK)
        qs_go_set_komi(board->go, hundredths);
    return status;
}

qs_status qs_board_set_handicap(qs_board *board, int32_t stones)
{
    qs_status status = check_go(board);
    if (status != QS_OK)
        return status;
    if (stones < 0 || stones >= board->options.width * board->options.height)
        return QS_ERROR_ARGUMENT;
    qs_go_set_handicap(board->go, stones);
    return QS_OK;
}

qs_status qs_board_infer_handicap(qs_board *board, int32_t set_up)
{
    qs_status status = qs_board_set_handicap(board, set_up);
    if (status == QS_OK)
        qs_go_infer_handicap(board->go, set_up);
    return status;
}

qs_status qs_board_set_rules(qs_board *board, qs_rules rules)
{
    qs_status status = QS_IS_GO(rules) ? check_go(board) : QS_ERROR_UNSUPPORTED;
    if (status == QS_OK)
        qs_go_set_rules(board->go, board->options.rules = rules);
    return status;
}

qs_status qs_board_set_rule_parts(qs_board *board, const qs_rule_parts *parts)
{
    qs_rule_parts checked;
    qs_status status = check_go(board);
    if (status != QS_OK)
        return status;
    if (!parts || !read_options(&checked, sizeof checked, parts) ||
        !qs_go_rules_are_valid(&checked))
        return QS_ERROR_ARGUMENT;
    checked.struct_size = sizeof checked;
    qs_go_set_rule_parts(board->go, &checked);
    board->options.rules = board->go->rules;
    return QS_OK;
}

const qs_rule_parts *qs_board_rule_parts(const qs_board *board)
{
    return check_go(board) == QS_OK ? &board->go->parts : NULL;
}

int32_t qs_board_komi(const qs_board *board)
{
    return check_go(board) == QS_OK ? board->go->komi : 0;
}

int32_t qs_board_handicap(const qs_board *board)
{
    return check_go(board) == QS_OK ? board->go->handicap : 0;
}

int32_t qs_board_captures(const qs_board *board, qs_colour captor)
{
    return check_go(board) == QS_OK && is_player(captor) ? board->go->board.captures[captor] : 0;
}

qs_status qs_board_set_captures(qs_board *board, qs_colour captor, int32_t stones)
{
    qs_status status = check_go(board);
    if (status != QS_OK)
        return status;
    if (!is_player(captor) || stones < 0 || stones > QS_MILLION)
        return QS_ERROR_ARGUMENT;
    board->go->board.captures[captor] = stones;
    return qs_board_set_turn(board, board->go->turn);
}

qs_status qs_board_set_dead(qs_board *board, const qs_point *stones, int32_t count)
{
    qs_status status = check_go(board);
    if (status == QS_OK && count == QS_NOT_AGREED) {
        board->go->has_dead = false;
        return QS_OK;
    }
    point_set named;
    if (status == QS_OK && (status = read_stone_list(board, stones, count, &named)) == QS_OK)
        qs_go_set_dead(board->go, &named);
    return status;
}

int32_t qs_board_dead(const qs_board *board, qs_point stones[QS_POINT_LIMIT])
{
    if (check_go(board) != QS_OK || !board->go->has_dead)
        return QS_NOT_AGREED;
    int32_t count = 0;
    for (qs_point point = 0; point < POINT_LIMIT; point++) {
        if (!set_has(&board->go->dead, point))
            continue;
        if (IS_USABLE(stones))
            stones[count] = point;
        count++;
    }
    return count;
}

qs_status qs_board_place_handicap(qs_board *board, int32_t stones)
{
    qs_status status = check_go(board);
    return status == QS_OK ? qs_go_place_handicap(board->go, stones) : status;
}

int32_t qs_board_star_points(const qs_board *board, qs_point points[9])
{
    if (!IS_USABLE(board) || !IS_USABLE(points))
        return 0;
    return qs_star_points(board->options.width, board->options.height, points);
}

qs_status qs_board_read_point(const qs_board *board, const char **text, qs_point *point)
{
    if (!IS_USABLE(board) || !IS_USABLE(text) || !*text || !IS_USABLE(point))
        return QS_ERROR_ARGUMENT;
    return qs_notation_read(&board->options, text, point);
}

qs_status qs_board_read_moves(const qs_board *board, const char **text, qs_point *moves,
                              int32_t most, int32_t *count, qs_colour *first)
{
    if (!IS_USABLE(board) || !IS_USABLE(text) || !*text || !IS_USABLE(moves) || most < 0 ||
        !IS_USABLE(count) || !IS_USABLE(first))
        return QS_ERROR_ARGUMENT;
    return qs_notation_read_list(&board->options, text, moves, most, count, first);
}

const char *qs_board_point_name(const qs_board *board, qs_point point,
                                char name[QS_POINT_NAME_SIZE])
{
    static const qs_board_options no_board;
    if (!name)
        return "-";
    qs_notation_write(IS_USABLE(board) ? &board->options : &no_board, point, name);
    return name;
}
