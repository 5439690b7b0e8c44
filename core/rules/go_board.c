#include "rules/go_board.h"

#include "base/memory.h"

static inline void set_cell(go_board *board, int cell, int stone)
{
    static const uint8_t opposites[] = {1, 0, 3, 2, 7, 6, 5, 4};
    int change = board->stones[cell] ^ stone;
    board->stones[cell] = (uint8_t)stone;
    UNROLLED
    for (int side = 0; side < 8; side++)
        board->pattern3[adjacent(cell, side)] ^= (uint16_t)(change << 2 * opposites[side]);
}

static void clear_cell(go_board *board, int cell)
{
    set_cell(board, cell, QS_EMPTY);
    board->head[cell] = NO_CELL;
    board->free_index[cell] = (uint16_t)board->free_count;
    board->free_cells[board->free_count++] = (uint16_t)cell;
}

void qs_go_board_exclude(go_board *board, int cell)
{
    if (!go_is_free(board, cell))
        return;
    uint16_t moved = board->free_cells[--board->free_count];
    board->free_cells[board->free_index[cell]] = moved;
    board->free_index[moved] = board->free_index[cell];
}

/* Union by size: the smaller chain's stones get the larger one's head. */
static void merge(go_board *board, int a, int b)
{
    QS_ASSERT(a != b && board->head[a] == a && board->head[b] == b);
    int kept = board->sizes[a] >= board->sizes[b] ? a : b, joined = a + b - kept;
    board->sizes[kept] = (uint16_t)(board->sizes[a] + board->sizes[b]);
    board->sums[kept] = board->sums[a] + board->sums[b];
    for (int stone = joined; board->head[stone] != kept; stone = board->next[stone])
        board->head[stone] = (uint16_t)kept;
    uint16_t after_kept = board->next[kept];
    board->next[kept] = board->next[joined];
    board->next[joined] = after_kept;
}

/* Cells without a stone all have NO_CELL as their head. Its chain takes their updates unread, which
 * saves a branch for each neighbour. */
static inline void put_stone(go_board *board, int cell, int colour)
{
    QS_ASSERT(board->stones[cell] == QS_EMPTY && board->head[cell] == NO_CELL);
    qs_go_board_exclude(board, cell);
    set_cell(board, cell, colour);
    liberty_sums own = 0;
    UNROLLED
    for (int side = 0; side < 4; side++) {
        int neighbour = adjacent(cell, side);
        board->sums[board->head[neighbour]] -= pseudo_liberty_at(cell);
        own += pseudo_liberty_at(neighbour) & -(uint64_t)(board->stones[neighbour] == QS_EMPTY);
    }
    board->head[cell] = board->next[cell] = (uint16_t)cell;
    board->sizes[cell] = 1;
    board->sums[cell] = own;
    for (unsigned sides = sides_with(board->pattern3[cell], colour) & NEIGHBOUR_BITS; sides;
         sides &= sides - 1)
        if (board->head[first_side(cell, sides)] != board->head[cell])
            merge(board, board->head[first_side(cell, sides)], board->head[cell]);
}

static int remove_chain(go_board *board, int first)
{
    QS_ASSERT(!go_chain_sums(board, first));
    int count = go_chain_size(board, first);
    board->captures[opponent(board->stones[first])] += count;
    board->last_captured = first;
    for (int stone = first, left = count; left--; stone = board->next[stone]) {
        clear_cell(board, stone);
        for (int side = 0; side < 4; side++)
            board->sums[board->head[adjacent(stone, side)]] += pseudo_liberty_at(stone);
    }
    return count;
}

void qs_go_board_play(go_board *board, int cell, int colour)
{
    go_pass(board);
    put_stone(board, cell, colour);
    int captured = 0;
    for (int side = 0; side < 4; side++) {
        int neighbour = adjacent(cell, side);
        bool has_no_liberty = !go_chain_sums(board, neighbour);
        if (has_no_liberty & (board->stones[neighbour] == opponent(colour)))
            captured += remove_chain(board, neighbour);
    }
    liberty_sums sums = go_chain_sums(board, cell);
    if (!sums) {
        remove_chain(board, cell);
    } else if (captured == 1 && go_chain_size(board, cell) == 1 &&
               pseudo_liberty_count(sums) == 1) {
        board->ko_cell = board->last_captured;
        board->ko_colour = opponent(colour);
    }
}

bool qs_go_is_suicide(const go_board *board, int cell, int colour)
{
    if (go_empty_sides(board, cell))
        return false;
    unsigned in_atari = go_sides_in_atari(board, cell), code = board->pattern3[cell];
    return !(
        ((sides_with(code, colour) & ~in_atari) | (sides_with(code, opponent(colour)) & in_atari)) &
        NEIGHBOUR_BITS);
}

bool qs_go_chain_is_consistent(const go_board *board, int stone)
{
    liberty_sums sums = 0;
    int size = 0, each = stone;
    do {
        for (int side = 0; side < 4; side++) {
            int neighbour = adjacent(each, side);
            bool is_joined = board->head[neighbour] == board->head[stone];
            if (is_joined != (board->stones[neighbour] == board->stones[stone]))
                return false;
            sums += board->stones[neighbour] == QS_EMPTY ? pseudo_liberty_at(neighbour) : 0;
        }
        each = board->next[each];
    } while (++size < MAX_POINTS && each != stone);
    return size == go_chain_size(board, stone) && sums == go_chain_sums(board, stone);
}

/* The walk ends when every pseudo-liberty has been met. */
int qs_go_liberties(const go_board *board, int stone, int *liberties, int count, int most)
{
    for (uint32_t left = pseudo_liberty_count(go_chain_sums(board, stone)); left;
         stone = board->next[stone]) {
        for (unsigned sides = go_empty_sides(board, stone); sides; sides &= sides - 1, left--) {
            if (count >= most)
                return count;
            int neighbour = liberties[count] = first_side(stone, sides);
            bool is_new = true;
            for (int i = 0; i < count; i++)
                is_new &= liberties[i] != neighbour;
            count += is_new;
        }
        if (count >= most)
            break;
    }
    return count;
}

/* As clear_cell for each in turn, but a row at a time. */
static void clear_all(go_board *board)
{
    int width = board->width;
    for (int y = 0; y < board->height; y++) {
        int first = cell_of(QS_POINT(0, y)), index = y * width;
        for (int x = 0; x < width; x++) {
            board->stones[first + x] = QS_EMPTY;
            board->free_index[first + x] = (uint16_t)(index + x);
            board->free_cells[index + x] = (uint16_t)(first + x);
        }
    }
    board->free_count = width * board->height;
    for (int cell = FIRST_CELL; cell < cell_of(QS_POINT(0, board->height)) - 2; cell++) {
        unsigned code = 0;
        UNROLLED
        for (int side = 0; side < 8; side++)
            code |= (unsigned)board->stones[adjacent(cell, side)] << 2 * side;
        board->pattern3[cell] = (uint16_t)code;
    }
}

void qs_go_board_init(go_board *board, int width, int height, const point_set stones[2])
{
    zero_bytes(board, sizeof *board);
    board->width = width;
    board->height = height;
    for (int cell = 0; cell < CELL_LIMIT; cell++) {
        board->stones[cell] = OFF_BOARD;
        board->pattern3[cell] = UINT16_MAX;
    }
    clear_all(board);
    for (int colour = QS_BLACK; colour <= QS_WHITE; colour++)
        for (int y = 0; y < height; y++)
            for (uint32_t row = stones[colour].rows[y]; row; row &= row - 1)
                put_stone(board, cell_of(QS_POINT(lowest_bit(row), y)), colour);
}

void qs_go_board_copy(go_board *to, const go_board *from)
{
    size_t cells = STRIDE * ((size_t)from->height + 2);
    copy_bytes(to, from,
               offsetof(go_board, free_cells) +
                   (size_t)from->free_count * sizeof *from->free_cells);
    copy_bytes(to->free_index, from->free_index, cells * sizeof *from->free_index);
    copy_bytes(to->stones, from->stones, sizeof from->stones);
    copy_bytes(to->pattern3, from->pattern3, cells * sizeof *from->pattern3);
    copy_bytes(to->head, from->head, cells * sizeof *from->head);
    copy_bytes(to->next, from->next, cells * sizeof *from->next);
    copy_bytes(to->sizes, from->sizes, cells * sizeof *from->sizes);
    copy_bytes(to->sums, from->sums, cells * sizeof *from->sums);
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
