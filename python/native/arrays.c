#include "python/native/arrays.h"

#include <string.h>

#include "rules/board.h"

static int area_of(const qs_board *board)
{
    return board->options.width * board->options.height;
}

int action_count(const qs_board *board)
{
    return area_of(board) + (board->go != NULL);
}

int action_of(const qs_board *board, qs_point move)
{
    if (move == QS_PASS)
        return area_of(board);
    return (board->options.height - 1 - point_y(move)) * board->options.width + point_x(move);
}

qs_point move_of(const qs_board *board, int action)
{
    int width = board->options.width;
    if (action == area_of(board))
        return QS_PASS;
    return QS_POINT(action % width, board->options.height - 1 - action / width);
}

/* The stones of an array's row. */
static const uint8_t *row_of(const qs_board *board, int row)
{
    qs_point first = QS_POINT(0, board->options.height - 1 - row);
    return board->go ? &board->go->board.stones[cell_of(first)] : &board->game.grid.stones[first];
}

int plane_count(const qs_board *board)
{
    return board->go ? 4 : 3;
}

static void fill(float *plane, int area, bool value)
{
    for (int i = 0; i < area; i++)
        plane[i] = value;
}

void write_planes(const qs_board *board, float *planes)
{
    int width = board->options.width, area = area_of(board), turn = board_turn(board);
    uint8_t stones[MAX_POINTS + STRIDE] = {0};
    for (int row = 0; row < board->options.height; row++)
        memcpy(stones + row * width, row_of(board, row), STRIDE); /* a fixed size is faster */
    for (int side = 0; side < 2; side++)
        for (int i = 0; i < area; i++)
            planes[side * area + i] = (float)(stones[i] == (turn ^ side));
    fill(planes + 2 * area, area, turn == QS_BLACK);
    const go_game *go = board->go;
    if (go)
        fill(planes + 3 * area, area,
             go->move_count && go->moves[go->move_count - 1].point == QS_PASS);
}

void write_legal(const qs_board *board, uint8_t *legal)
{
    qs_point moves[QS_POINT_LIMIT];
    memset(legal, 0, (size_t)action_count(board));
    for (int i = qs_board_legal_moves(board, moves); i--;)
        legal[action_of(board, moves[i])] = true;
}

void write_stones(const qs_board *board, int8_t *stones)
{
    for (int row = 0; row < board->options.height; row++) {
        const uint8_t *colours = row_of(board, row);
        for (int x = 0; x < board->options.width; x++)
            *stones++ = (int8_t)((colours[x] == QS_BLACK) - (colours[x] == QS_WHITE));
    }
}
