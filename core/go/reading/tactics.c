#include "go/reading/tactics.h"

#include "base/assert.h"

enum { LARGEST_EYE_SPACE = 7 };

bool qs_go_can_capture(const go_board *board, int chain)
{
    int stone = chain, other = opponent(board->stones[chain]);
    do {
        for (int side = 0; side < 4; side++)
            if (board->stones[adjacent(stone, side)] == other &&
                go_in_atari(board, adjacent(stone, side)))
                return true;
        stone = board->next[stone];
    } while (stone != chain);
    return false;
}

static bool is_listed(const int *cells, int count, int cell)
{
    for (int i = 0; i < count; i++)
        if (cells[i] == cell)
            return true;
    return false;
}

/* Both tests are made, since a branch here would often be mispredicted. */
static inline bool is_capturable(const go_board *board, int cell, int captor)
{
    bool in_atari = go_in_atari(board, cell);
    return in_atari & (board->stones[cell] == opponent(captor));
}

/* Adds up the pseudo-liberties that the move's chain would have. A stone that it takes is one. */
move_outcome qs_go_outcome(const go_board *board, int cell, int colour)
{
    QS_ASSERT(board->stones[cell] == QS_EMPTY);
    move_outcome outcome = {.stones = 1};
    liberty_sums sums = 0;
    int heads[4];
    UNROLLED
    for (int side = 0; side < 4; side++) {
        int neighbour = adjacent(cell, side), stone = board->stones[neighbour];
        uint64_t is_own = stone == colour, joins = is_own;
        heads[side] = board->head[neighbour];
        for (int earlier = 0; earlier < side; earlier++)
            joins &= heads[earlier] != heads[side];
        bool captures = is_capturable(board, neighbour, colour);
        uint64_t is_free = (stone == QS_EMPTY) | captures;
        outcome.captures |= captures;
        outcome.stones += (int)joins * go_chain_size(board, neighbour);
        sums += (go_chain_sums(board, neighbour) & -joins) +
                (pseudo_liberty_at(neighbour) & -is_free) - (pseudo_liberty_at(cell) & -is_own);
    }
    outcome.liberties = (sums != 0) + !is_at_most_one_liberty(sums);
    if (outcome.liberties != 1)
        return outcome;
    outcome.liberty = only_liberty(sums);
    if (outcome.captures && (outcome.stones == 1 || go_chain_size(board, outcome.liberty) > 1))
        outcome.liberties = 2;
    return outcome;
}

bool qs_go_gets_three_liberties(const go_board *board, int cell, int colour)
{
    enum { ENOUGH = 4 }; /* the cell itself, and three more */
    int liberties[ENOUGH + 1] = {cell}, count = 1;
    for (int side = 0; side < 4; side++) {
        int neighbour = adjacent(cell, side), stone = board->stones[neighbour];
        liberties[count] = neighbour;
        count += (stone == QS_EMPTY) + is_capturable(board, neighbour, colour);
    }
    for (unsigned sides = sides_with(board->pattern3[cell], colour) & NEIGHBOUR_BITS;
         sides && count < ENOUGH; sides &= sides - 1)
        if (!go_in_atari(board, first_side(cell, sides)))
            count = qs_go_liberties(board, first_side(cell, sides), liberties, count, ENOUGH);
    return count >= ENOUGH;
}

static int degree_in(const int *cells, int count, int cell)
{
    int degree = 0;
    for (int side = 0; side < 4; side++)
        degree += is_listed(cells, count, adjacent(cell, side));
    return degree;
}

/* The dead shapes have one point next to all the others, or to all but the corner of a square:
 * any three, the square and pyramid fours, the bulky and crossed fives, and the rabbity six. */
static bool is_dead_shape(const int *cells, int count)
{
    int most = 0, links = 0;
    for (int i = 0; i < count; i++) {
        int degree = degree_in(cells, count, cells[i]);
        most = max_int(most, degree);
        links += degree;
    }
    bool has_square = links >= 2 * count;
    return most + 1 + has_square >= count;
}

bool qs_go_is_nakade(const go_board *board, int cell, int colour)
{
    int shape[LARGEST_DEAD_SHAPE] = {cell}, count = 1;
    bool gives_atari = false;
    for (int i = 0; i < count; i++) {
        for (int side = 0; side < 4; side++) {
            int neighbour = adjacent(shape[i], side), liberties[4];
            if (board->stones[neighbour] == colour && !is_listed(shape, count, neighbour)) {
                if (count == LARGEST_DEAD_SHAPE)
                    return false;
                shape[count++] = neighbour;
            } else if (board->stones[neighbour] == opponent(colour)) {
                /* A wall with liberties to spare is no mere eye, and would capture with profit. */
                int free = qs_go_liberties(board, neighbour, liberties, 0, 4);
                if (free == 4)
                    return false;
                gives_atari |= i == 0 && free == 2;
            }
        }
    }
    return gives_atari && is_dead_shape(shape, count);
}

static unsigned sides_in_space(const go_board *board, int cell, int owner)
{
    unsigned code = go_pattern_at(board, cell, owner);
    return (code ^ code >> 1) & NEIGHBOUR_BITS;
}

/* Cells fewer than 8 steps apart get different bits. */
static uint32_t local_bit(int cell)
{
    return 1U << ((unsigned)cell + 7 * ((unsigned)cell / STRIDE)) % 32;
}

/* Lists the cells, or gives 0 if there are too many. */
static int flood_space(const go_board *board, int cell, int owner, int *space)
{
    uint32_t seen = local_bit(cell);
    int count = 1;
    space[0] = cell;
    for (int i = 0; i < count; i++) {
        unsigned sides = sides_in_space(board, space[i], owner);
        UNROLLED
        for (int side = 0; side < 4; side++) {
            int neighbour = space[count] = adjacent(space[i], side);
            uint32_t fresh = local_bit(neighbour) & ~seen & -(sides >> 2 * side & 1);
            seen |= fresh;
            count += fresh != 0;
        }
        /* A cell without a stone has a chain of none. */
        if (max_int(count, go_chain_size(board, space[i])) > LARGEST_EYE_SPACE)
            return 0;
    }
    return count;
}

int qs_go_eye_space(const go_board *board, int cell, int owner, uint32_t random, int *vital)
{
    int space[LARGEST_EYE_SPACE + 5], count = flood_space(board, cell, owner, space), best = 0;
    *vital = NO_CELL;
    for (int i = 0; i < count; i++) {
        int empty = go_touching(board, space[i], QS_EMPTY),
            degree = empty + go_touching(board, space[i], opponent(owner));
        int score = 16 * degree + 4 * empty + (int)(random >> 2 * i & 3);
        bool is_best = (degree >= 2) & (board->stones[space[i]] == QS_EMPTY) & (score > best);
        best = is_best ? score : best;
        *vital = is_best ? space[i] : *vital;
    }
    return count;
}
