/* Bitboards: the stones along every row, column and diagonal, with shapes looked up on demand. A
 * move changes four words, so the VCF solver plays on these alone. position.h adds the rest.
 *
 * A line is one word of 32 two-bit codes. At least seven of them are edge, so a rotation brings
 * any window to the bottom without a test for the ends. */
#ifndef QS_GOMOKU_BOARD_BITBOARD_H
#define QS_GOMOKU_BOARD_BITBOARD_H

#include "base/assert.h"
#include "base/random.h"
#include "gomoku/board/patterns.h"
#include "rules/renju.h"

/* Walks the four directions with each one a constant, so that line addresses fold away. */
/* NOLINTNEXTLINE(bugprone-macro-parentheses): it declares d */
#define FOR_EACH_DIRECTION(d) _Pragma("GCC unroll 4") for (int d = 0; (d) < DIRECTIONS; (d)++)

typedef struct bitboard {
    const pattern_tables *tables;
    uint64_t key;   /* the Zobrist key of the stones, rules and size; not of the side to move */
    uint32_t reach; /* the slots of a window whose shapes its middle point can change */
    uint64_t words[DIRECTIONS][2 * QS_MAX_SIZE - 1];
    row_grid grid;
} bitboard;

void qs_bitboard_init(bitboard *board, const pattern_tables *tables, const row_grid *grid);

static inline int line_number(int point, int direction)
{
    int x = point_x(point), y = point_y(point);
    const int numbers[DIRECTIONS] = {y, x, x - y + QS_MAX_SIZE - 1, x + y};
    return numbers[direction];
}

static inline int line_shift(int point, int direction)
{
    return 2 * (direction == 1 ? point_y(point) : point_x(point));
}

static inline void bitboard_toggle(bitboard *board, int point, int colour)
{
    uint64_t code = (uint64_t)colour + CODE_BLACK;
    FOR_EACH_DIRECTION (d)
        board->words[d][line_number(point, d)] ^= code << line_shift(point, d);
    board->key ^= zobrist_key(point, colour);
}

static inline void bitboard_put(bitboard *board, int point, int colour)
{
    QS_ASSERT(grid_at(&board->grid, point) == QS_EMPTY);
    bitboard_toggle(board, point, colour);
    board->grid.stones[point] = (uint8_t)colour;
}

static inline void bitboard_take(bitboard *board, int point)
{
    QS_ASSERT(grid_at(&board->grid, point) <= QS_WHITE);
    bitboard_toggle(board, point, board->grid.stones[point]);
    board->grid.stones[point] = QS_EMPTY;
}

/* A span is the windows of a point and of its ten neighbours on a line, overlapping. A slot is the
 * bit at which one of them starts: 0, 2, ... 20, with the point's own at MIDDLE_SLOT. */
enum { MIDDLE_SLOT = 2 * WINDOW_SIDE };

static inline uint64_t bitboard_span(const bitboard *board, int point, int direction)
{
    uint64_t word = board->words[direction][line_number(point, direction)];
    return rotate_right(word, line_shift(point, direction) - 2 * MIDDLE_SLOT);
}

/* A bit at the slot of each empty neighbour within reach. */
static inline uint32_t span_gaps(const bitboard *board, uint64_t span)
{
    return (uint32_t)(~(span | span >> 1) >> MIDDLE_SLOT) & board->reach;
}

static inline shape span_shape(const bitboard *board, uint64_t span, int slot, int colour)
{
    return shape_of(&board->tables->shapes, span >> slot, colour);
}

static inline int slot_point(int middle, int direction, int slot)
{
    return middle + ((slot >> 1) - WINDOW_SIDE) * direction_step(direction);
}

static inline point_shapes bitboard_shapes(const bitboard *board, int point, int colour)
{
    point_shapes shapes = 0;
    FOR_EACH_DIRECTION (d) {
        uint64_t span = bitboard_span(board, point, d);
        shapes |= (point_shapes)span_shape(board, span, MIDDLE_SLOT, colour) << 4 * d;
    }
    return shapes;
}

static inline unsigned shapes_threats(const bitboard *board, point_shapes shapes, int colour)
{
    return threats_of(board->tables, colour, shapes);
}

static inline unsigned bitboard_threats(const bitboard *board, int point, int colour)
{
    return shapes_threats(board, bitboard_shapes(board, point, colour), colour);
}

/* Whether an empty point is forbidden to the colour that has these threats on it. */
static inline bool bitboard_is_foul(bitboard *board, int point, unsigned threats)
{
    return (threats & SURE_FOUL) ||
           ((threats & MAYBE_FOUL) && qs_renju_foul(&board->grid, point) != QS_NO_FOUL);
}

/* A few points: at most one and its neighbours on four lines. */
typedef struct point_list {
    int count;
    int16_t points[1 + DIRECTIONS * 2 * WINDOW_SIDE];
} point_list;

/* The points on which an opposing stone stops `colour` from making `threat`, MAKES_FIVE or
 * MAKES_OPEN_FOUR, on `point`. The point itself comes first. */
void qs_bitboard_defences(const bitboard *board, int point, int colour, unsigned threat,
                          point_list *defences);

/* The points that stop the four that `colour` makes on `point` with these shapes: none if it is
 * open or double, and several only in Caro, where a five can be shut in. */
void qs_bitboard_blocks(const bitboard *board, int point, int colour, point_shapes shapes,
                        point_list *blocks);

#endif
