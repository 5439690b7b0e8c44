/* A board's rows, columns and diagonals as words, with a bit for each point. */
#ifndef QS_MNK_LINES_H
#define QS_MNK_LINES_H

#include "rules/grid.h"

enum { MOST_LINES = 6 * QS_MAX_SIZE - 2 };

/* The rows come first, so row y is line y. */
static inline int count_lines(const row_grid *grid)
{
    return 3 * (grid->width + grid->height) - 2;
}

/* A point's line in each direction. */
typedef struct point_lines {
    uint8_t lines[DIRECTIONS];
} point_lines;

static inline point_lines lines_through(const row_grid *grid, int point)
{
    int x = point_x(point), y = point_y(point), width = grid->width, height = grid->height;
    return (point_lines){{(uint8_t)y, (uint8_t)(height + x),
                          (uint8_t)(2 * height + width - 1 + x - y),
                          (uint8_t)(2 * (height + width) - 1 + x + y)}};
}

/* A column counts its points by y, and every other line by x. */
static inline uint32_t bit_along(int point, int direction)
{
    return 1U << (direction == 1 ? point_y(point) : point_x(point));
}

/* The bits that start k in a row. Lines are short enough for two to share a word. */
static inline uint64_t runs_of(uint64_t bits, int k)
{
    int length = 1;
    for (; 2 * length <= k; length *= 2)
        bits &= bits >> length;
    return bits & bits >> (k - length);
}

typedef struct line_stones {
    uint32_t of[2];
} line_stones;

/* Puts a stone on, or takes it off. Returns whether its lines now hold k in a row. */
static inline bool toggle_stone(line_stones *lines, point_lines at, int point, int colour, int k)
{
    uint64_t across = lines[at.lines[0]].of[colour] ^= bit_along(point, 0);
    uint64_t up = lines[at.lines[1]].of[colour] ^= bit_along(point, 1);
    uint64_t rising = lines[at.lines[2]].of[colour] ^= bit_along(point, 2);
    uint64_t falling = lines[at.lines[3]].of[colour] ^= bit_along(point, 3);
    return runs_of(across << 32 | up, k) | runs_of(rising << 32 | falling, k);
}

#endif
