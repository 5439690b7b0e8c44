#include "rules/go_board.h"

#include "base/memory.h"

static void gain_liberty(go_chain *chain, int cell)
{
    chain->touches++;
    chain->sum += (uint32_t)cell;
    chain->squares += (uint32_t)(cell * cell);
}

static void lose_liberty(go_chain *chain, int cell)
{
    chain->touches--;
    chain->sum -= (uint32_t)cell;
    chain->squares -= (uint32_t)(cell * cell);
}

static void open_cell(go_board *board, int cell)
{
    board->stones[cell] = QS_EMPTY;
    board->head[cell] = NO_CELL;
    board->open_index[cell] = (uint16_t)board->open_count;
    board->open[board->open_count++] = (uint16_t)cell;
}

void qs_go_board_close(go_board *board, int cell)
{
    if (!go_is_open(board, cell))
        return;
    uint16_t moved = board->open[--board->open_count];
    board->open[board->open_index[cell]] = moved;
    board->open_index[moved] = board->open_index[cell];
}

static void merge(go_board *board, int a, int b)
{
    int kept = board->chains[a].stones >= board->chains[b].stones ? a : b, joined = a + b - kept;
    go_chain *chain = &board->chains[kept];
    chain->stones = (uint16_t)(chain->stones + board->chains[joined].stones);
    chain->touches = (uint16_t)(chain->touches + board->chains[joined].touches);
    chain->sum += board->chains[joined].sum;
    chain->squares += board->chains[joined].squares;
    for (int stone = joined; board->head[stone] != kept; stone = board->next[stone])
        board->head[stone] = (uint16_t)kept;
    uint16_t after_kept = board->next[kept];
    board->next[kept] = board->next[joined];
    board->next[joined] = after_kept;
}

/* Cells without a stone all have NO_CELL as their head. Its chain takes their updates unread, which
 * saves a branch for each neighbour. */
static void put_stone(go_board *board, int cell, int colour)
{
    qs_go_board_close(board, cell);
    board->stones[cell] = (uint8_t)colour;
    board->head[cell] = board->next[cell] = (uint16_t)cell;
    go_chain own = {.stones = 1};
    for (int side = 0; side < 4; side++) {
        int neighbour = beside(cell, side);
        lose_liberty(&board->chains[board->head[neighbour]], cell);
        if (board->stones[neighbour] == QS_EMPTY)
            gain_liberty(&own, neighbour);
    }
    board->chains[cell] = own;
    for (int side = 0; side < 4; side++) {
        int neighbour = beside(cell, side);
        if (board->stones[neighbour] == colour && board->head[neighbour] != board->head[cell])
            merge(board, board->head[neighbour], board->head[cell]);
    }
}

static int remove_chain(go_board *board, int first)
{
    int count = go_chain_at(board, first)->stones;
    board->captures[opponent(board->stones[first])] += count;
    board->last_captured = first;
    for (int stone = first, left = count; left--; stone = board->next[stone]) {
        open_cell(board, stone);
        for (int side = 0; side < 4; side++)
            gain_liberty(&board->chains[board->head[beside(stone, side)]], stone);
    }
    return count;
}

void qs_go_board_play(go_board *board, int cell, int colour)
{
    go_pass(board);
    put_stone(board, cell, colour);
    int captured = 0;
    for (int side = 0; side < 4; side++) {
        int neighbour = beside(cell, side);
        if (board->stones[neighbour] == opponent(colour) && !go_chain_at(board, neighbour)->touches)
            captured += remove_chain(board, neighbour);
    }
    const go_chain *chain = go_chain_at(board, cell);
    if (!chain->touches) {
        remove_chain(board, cell);
    } else if (captured == 1 && chain->stones == 1 && chain->touches == 1) {
        board->ko_cell = board->last_captured;
        board->ko_colour = opponent(colour);
    }
}

bool qs_go_is_suicide(const go_board *board, int cell, int colour)
{
    for (int side = 0; side < 4; side++) {
        int neighbour = beside(cell, side);
        if (board->stones[neighbour] == QS_EMPTY ||
            (go_is_stone(board, neighbour) &&
             (board->stones[neighbour] == colour) != go_in_atari(board, neighbour)))
            return false;
    }
    return true;
}

int qs_go_liberties(const go_board *board, int stone, int *liberties, int count, int most)
{
    int at = stone;
    do {
        for (int side = 0; side < 4 && count < most; side++) {
            int neighbour = beside(at, side);
            bool is_new = board->stones[neighbour] == QS_EMPTY;
            for (int i = 0; is_new && i < count; i++)
                is_new = liberties[i] != neighbour;
            if (is_new)
                liberties[count++] = neighbour;
        }
        at = board->next[at];
    } while (at != stone && count < most);
    return count;
}

void qs_go_board_init(go_board *board, int width, int height, const point_set stones[2])
{
    zero_bytes(board, sizeof *board);
    board->width = width;
    board->height = height;
    for (int cell = 0; cell < CELL_LIMIT; cell++)
        board->stones[cell] = OFF_BOARD;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            open_cell(board, cell_of(QS_POINT(x, y)));
    for (int colour = QS_BLACK; colour <= QS_WHITE; colour++)
        for (int y = 0; y < height; y++)
            for (uint32_t row = stones[colour].rows[y]; row; row &= row - 1)
                put_stone(board, cell_of(QS_POINT(lowest_bit(row), y)), colour);
}

void qs_go_board_stones(const go_board *board, point_set stones[2])
{
    stones[QS_BLACK] = stones[QS_WHITE] = (point_set){0};
    for (int y = 0; y < board->height; y++) {
        for (int x = 0; x < board->width; x++) {
            int stone = board->stones[cell_of(QS_POINT(x, y))];
            stones[QS_BLACK].rows[y] |= (uint32_t)(stone == QS_BLACK) << x;
            stones[QS_WHITE].rows[y] |= (uint32_t)(stone == QS_WHITE) << x;
        }
    }
}
