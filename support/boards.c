#include "support/boards.h"

#include <quinstone/host.h>
#include <stdlib.h>

#include "base/integer.h"
#include "base/random.h"
#include "support/fail.h"

const char *colour_name(qs_colour colour)
{
    return colour == QS_BLACK ? "Black" : "White";
}

const char *foul_name(qs_foul foul)
{
    static const char *const names[] = {"no foul", "double three", "double four", "overline"};
    return names[foul];
}

qs_foul shown_foul(const qs_board *board, qs_point point)
{
    bool matters = qs_board_turn(board) == QS_BLACK && qs_board_result(board) == QS_PLAYING;
    return matters ? qs_board_foul(board, point) : QS_NO_FOUL;
}

board_text name_of_point(const qs_board *board, qs_point point)
{
    board_text name;
    qs_board_point_name(board, point, name.text);
    return name;
}

board_text result_description(const qs_board *board)
{
    board_text description = {"the board is full, a draw"};
    if (qs_board_result(board) == QS_DRAWN)
        return description;
    if (qs_board_result(board) == QS_PASSED_OUT)
        return (board_text){"both sides have passed"};
    qs_colour winner = qs_board_result(board) == QS_BLACK_WON ? QS_BLACK : QS_WHITE;
    qs_point last = qs_board_move(board, qs_board_move_count(board) - 1);
    if (last != QS_NO_POINT && qs_board_stone(board, last) != winner)
        snprintf(description.text, sizeof description.text,
                 "White has won, as %.7s is forbidden to Black", name_of_point(board, last).text);
    else
        snprintf(description.text, sizeof description.text, "%s has won", colour_name(winner));
    return description;
}

qs_status parse_point(const qs_board *board, const char *text, qs_point *point)
{
    qs_status status = qs_board_read_point(board, &text, point);
    return status == QS_OK && (*text || *point == QS_NO_POINT) ? QS_ERROR_SYNTAX : status;
}

void print_stone_row(FILE *out, const qs_board *board, int y)
{
    for (int x = 0; x < qs_board_describe(board)->width; x++)
        fprintf(out, x ? " %c" : "%c", "XO."[qs_board_stone(board, QS_POINT(x, y))]);
}

int add_chain(const qs_board *board, qs_point point, bool seen[QS_POINT_LIMIT], qs_point *stones,
              int count)
{
    seen[point] = true;
    stones[count++] = point;
    const qs_point neighbours[] = {point - 1, point + 1, point - QS_POINT(0, 1),
                                   point + QS_POINT(0, 1)};
    for (int i = 0; i < COUNT_OF(neighbours); i++)
        if (qs_board_stone(board, neighbours[i]) == qs_board_stone(board, point) &&
            !seen[neighbours[i]])
            count = add_chain(board, neighbours[i], seen, stones, count);
    return count;
}

qs_point any_empty_point(const qs_board *board)
{
    const qs_board_options *size = qs_board_describe(board);
    qs_point found = QS_NO_POINT;
    for (qs_point point = 0; point < QS_POINT(0, size->height); point++) {
        if (QS_POINT_X(point) >= size->width || qs_board_stone(board, point) != QS_EMPTY)
            continue;
        found = point;
        if (qs_board_turn(board) == QS_WHITE || !qs_board_foul(board, point))
            break;
    }
    return found;
}

enum { CENTRAL_SIDE = 7, TRIES_PER_PLY = 100 };

static int near_centre(int side, uint64_t *random)
{
    int span = min_int(side, CENTRAL_SIDE);
    return (side - span) / 2 + random_below(random, span);
}

void play_random_opening(qs_board *board, int plies, uint64_t seed)
{
    const qs_board_options *size = qs_board_describe(board);
    for (int tries = TRIES_PER_PLY * plies; tries && qs_board_move_count(board) < plies; tries--) {
        int x = near_centre(size->width, &seed), y = near_centre(size->height, &seed);
        if (qs_board_play(board, QS_POINT(x, y)) == QS_OK && qs_board_result(board) != QS_PLAYING)
            qs_board_undo(board);
    }
}

void undo_all_moves(qs_board *board)
{
    while (qs_board_undo(board) == QS_OK)
        continue;
}

qs_board *new_board(qs_rules rules, int size, int k)
{
    qs_board *board = NULL;
    qs_board_create(&(qs_board_options){sizeof(qs_board_options), rules, size, size, k}, &board);
    return allocated(board);
}

void *new_game_state(const qs_board *board)
{
    void *state = allocated(malloc(qs_board_game(board)->state_size));
    qs_status status = qs_board_state(board, NULL, state);
    if (status != QS_OK)
        die(BAD_INPUT, "%s", qs_status_text(status));
    return state;
}
