/* The Go board: stones, chains, captures and simple ko. Games and playouts both use it.
 *
 * A chain is a circular list of its stones, which all point to one of them, its head. Liberties are
 * tracked as in Lukasz Lew's libego. A chain keeps the count, sum and sum of squares of its
 * pseudo-liberties, which are its empty neighbours counted once for each stone that they touch.
 * They are all one point, an atari, exactly when count * squares = sum * sum. */
#ifndef QS_RULES_GO_BOARD_H
#define QS_RULES_GO_BOARD_H

#include "base/assert.h"
#include "base/points.h"

/* The board is padded: a cell is a point moved up and right by one, so that every point has eight
 * cells around it. */
enum { NO_CELL = 0, FIRST_CELL = STRIDE + 1, CELL_LIMIT = POINT_LIMIT + 2 * STRIDE };

static inline int cell_of(int point)
{
    return point + FIRST_CELL;
}

static inline int point_of(int cell)
{
    return cell - FIRST_CELL;
}

/* Sides 0 to 3 are neighbours, and 4 to 7 diagonals. */
static inline int adjacent(int cell, int side)
{
    static const int8_t steps[] = {1,          -1,         STRIDE,     -STRIDE,
                                   STRIDE + 1, STRIDE - 1, 1 - STRIDE, -1 - STRIDE};
    return cell + steps[side];
}

/* The count, sum and sum of squares, in 12, 21 and 31 bits, so that one addition changes all three.
 */
typedef uint64_t liberty_sums;

enum { SUM_SHIFT = 12, SQUARES_SHIFT = 33 };

static inline liberty_sums pseudo_liberty_at(int cell)
{
    uint64_t wide = (unsigned)cell;
    return 1 + wide * ((1 << SUM_SHIFT) + (wide << SQUARES_SHIFT));
}

static inline uint32_t pseudo_liberty_count(liberty_sums sums)
{
    return sums % (1 << SUM_SHIFT);
}

static inline uint32_t pseudo_liberty_sum(liberty_sums sums)
{
    return (sums >> SUM_SHIFT) % (1 << (SQUARES_SHIFT - SUM_SHIFT));
}

static inline bool is_at_most_one_liberty(liberty_sums sums)
{
    return pseudo_liberty_count(sums) * (sums >> SQUARES_SHIFT) ==
           (uint64_t)pseudo_liberty_sum(sums) * pseudo_liberty_sum(sums);
}

/* Of sums with at most one; NO_CELL if there is none. */
static inline int only_liberty(liberty_sums sums)
{
    return sums ? (int)(pseudo_liberty_sum(sums) / pseudo_liberty_count(sums)) : NO_CELL;
}

typedef struct go_board {
    int width, height;
    int ko_cell, ko_colour; /* where that colour may not play now, or NO_CELL */
    int captures[2];        /* by each colour */
    int last_captured;      /* one of the stones that the last move took, or NO_CELL */
    int free_count;
    uint16_t free_cells[MAX_POINTS]; /* the empty cells that are not excluded, in no order */
    uint16_t free_index[CELL_LIMIT]; /* a cell's place in that list */
    uint8_t stones[CELL_LIMIT];      /* a colour, QS_EMPTY or OFF_BOARD */
    uint16_t pattern3[CELL_LIMIT]; /* the 3x3 pattern: what is on the eight sides, two bits each */
    uint16_t head[CELL_LIMIT];     /* of a stone's chain, or NO_CELL */
    uint16_t next[CELL_LIMIT];     /* the next stone of the chain */
    uint16_t sizes[CELL_LIMIT];    /* these two are indexed by a chain's head */
    liberty_sums sums[CELL_LIMIT];
} go_board;

/* Sets up stones as they are given, capturing nothing. */
void qs_go_board_init(go_board *board, int width, int height, const point_set stones[2]);
/* Faster than assignment, as it leaves out the rows above the board. */
void qs_go_board_copy(go_board *to, const go_board *from);
void qs_go_board_stones(const go_board *board, point_set stones[2]);

/* Plays on an empty cell. A suicide takes its own chain off. */
void qs_go_board_play(go_board *board, int cell, int colour);
bool qs_go_is_suicide(const go_board *board, int cell, int colour);

/* Takes an empty cell off the free list, so that playouts leave it alone. */
void qs_go_board_exclude(go_board *board, int cell);

/* For assertions: whether a chain's list, size and pseudo-liberties agree with the stones. */
bool qs_go_chain_is_consistent(const go_board *board, int stone);

/* Lists up to `most` liberties of a stone's chain after the `count` listed; returns the total. */
int qs_go_liberties(const go_board *board, int stone, int *liberties, int count, int most);

enum { LOW_BITS = 0x5555, NEIGHBOUR_BITS = 0x55 }; /* of the sides of a 3x3 pattern */

/* A bit at each side that holds a colour, QS_EMPTY or OFF_BOARD. */
static inline unsigned sides_with(unsigned code, int stone)
{
    unsigned differences = code ^ LOW_BITS * (unsigned)stone;
    return ~(differences | differences >> 1) & LOW_BITS;
}

static inline unsigned go_empty_sides(const go_board *board, int cell)
{
    return sides_with(board->pattern3[cell], QS_EMPTY) & NEIGHBOUR_BITS;
}

/* The cell at the lowest of some such bits. */
static inline int first_side(int cell, unsigned sides)
{
    return adjacent(cell, lowest_bit(sides) / 2);
}

static inline void go_pass(go_board *board)
{
    board->ko_cell = board->last_captured = NO_CELL;
}

static inline bool go_is_stone(const go_board *board, int cell)
{
    return board->stones[cell] <= QS_WHITE;
}

static inline bool go_is_free(const go_board *board, int cell)
{
    return board->free_index[cell] < board->free_count &&
           board->free_cells[board->free_index[cell]] == cell;
}

/* 0 for a cell without a stone. */
static inline int go_chain_size(const go_board *board, int stone)
{
    return board->sizes[board->head[stone]];
}

static inline liberty_sums go_chain_sums(const go_board *board, int stone)
{
    return board->sums[board->head[stone]];
}

/* Also true of a chain that a set-up left with no liberty. */
static inline bool go_in_atari(const go_board *board, int stone)
{
    return is_at_most_one_liberty(go_chain_sums(board, stone));
}

/* Found without a branch. The bits of sides that have no stone mean nothing. */
static inline unsigned go_sides_in_atari(const go_board *board, int cell)
{
    unsigned sides = 0;
    UNROLLED
    for (int side = 0; side < 4; side++)
        sides |= (unsigned)go_in_atari(board, adjacent(cell, side)) << 2 * side;
    return sides;
}

/* Whether a chain of either colour next to a cell is in atari. */
static inline bool go_touches_atari(const go_board *board, int cell)
{
    unsigned code = board->pattern3[cell];
    return go_sides_in_atari(board, cell) &
           (sides_with(code, QS_BLACK) | sides_with(code, QS_WHITE));
}

/* The liberty of a chain in atari, or NO_CELL if it has none. */
static inline int go_last_liberty(const go_board *board, int stone)
{
    return only_liberty(go_chain_sums(board, stone));
}

/* A suicide that changes nothing. KataGo never allows one, even where the rules allow others. */
static inline bool go_is_lone_suicide(const go_board *board, int cell, int colour)
{
    return !(sides_with(board->pattern3[cell], colour) & NEIGHBOUR_BITS) &&
           qs_go_is_suicide(board, cell, colour);
}

static inline bool go_retakes_ko(const go_board *board, int cell, int colour)
{
    return cell == board->ko_cell && colour == board->ko_colour;
}

#endif
