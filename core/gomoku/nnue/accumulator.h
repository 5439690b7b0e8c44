/* The NNUE accumulator: the channels of the empty points and of the lines, updated incrementally. A
 * move changes at most forty points, by one feature each.
 *
 * Updates are lazy, because most moves are made only to try a threat and are never evaluated. When
 * it is needed, the accumulator catches up by the moves in which it differs from the position. */
#ifndef QS_GOMOKU_NNUE_ACCUMULATOR_H
#define QS_GOMOKU_NNUE_ACCUMULATOR_H

#include "gomoku/board/position.h"
#include "gomoku/nnue/network.h"

enum {
    POINT_SLOTS = MAX_POINTS + MAX_PLY * (CHANGES_PER_MOVE - 1),
    MAX_BOARD_LINES = 6 * QS_MAX_SIZE - 2,
    LINE_PLIES = 16, /* a search that backs up further at once must sum the lines again */
};

typedef struct accumulator {
    _Alignas(64) int32_t pooled[CHANNELS]; /* the sum of all empty points' activations */
    uint16_t slots[POINT_LIMIT];           /* where each empty point's channels are */
    int16_t hidden[NEURONS];               /* the next layer, kept for whichever head asks second */
    bool has_hidden;
    int move; /* that led here */
    int top;  /* the first free slot */
} accumulator;

/* An accumulator for each ply. A move takes new slots for the points that it changes, and shares
 * the rest with the ply before, so unmaking it takes no work. */
typedef struct accumulator_stack {
    const nnue_tables *network;
    int ply;
    int line_count;             /* of this board */
    int line_plies[LINE_PLIES]; /* whose lines each part of `lines` holds */
    accumulator entries[MAX_PLY + 1];
    point_links links[POINT_SLOTS];
    nnue_point points[POINT_SLOTS];
    nnue_line lines[LINE_PLIES * MAX_BOARD_LINES];
} accumulator_stack;

/* The rows, the columns and both kinds of diagonal, numbered without gaps. */
static inline int board_line_count(const row_grid *grid)
{
    return 3 * (grid->width + grid->height) - 2;
}

/* An empty point's features and lines. */
static inline point_links links_at(const feature_table *features, const bitboard *board, int point)
{
    int x = point_x(point), y = point_y(point);
    int height = board->grid.height, sides = board->grid.width + height;
    point_links links = {.lines = {(uint8_t)y, (uint8_t)(height + x),
                                   (uint8_t)(sides + x - y + height - 1),
                                   (uint8_t)(2 * sides - 1 + x + y)}};
    FOR_EACH_DIRECTION (d)
        links.rows[d] = feature_in(features, bitboard_span(board, point, d) >> MIDDLE_SLOT);
    return links;
}

/* Computes the accumulator of a position at ply 0 from scratch. */
void qs_accumulator_refresh(accumulator_stack *self, const nnue_tables *network,
                            const position *pos);

/* The accumulator of that same position, at whatever ply it now is. */
accumulator *qs_accumulator_update(accumulator_stack *self, const position *pos);

/* What the kernels need of the accumulator that was last brought up to date. */
static inline nnue_view accumulator_view(accumulator_stack *self)
{
    return (nnue_view){self->network->rows, self->points, self->links,
                       &self->lines[self->ply % LINE_PLIES * self->line_count]};
}

#endif
