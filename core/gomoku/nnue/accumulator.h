/* The NNUE accumulator: the output of the feature transformer, updated incrementally. A move
 * changes at most forty points, by two rows of weights each.
 *
 * Updates are lazy, because most moves are made only to try a threat and are never evaluated. When
 * it is needed, the accumulator catches up by the moves in which it differs from the position. */
#ifndef QS_GOMOKU_NNUE_ACCUMULATOR_H
#define QS_GOMOKU_NNUE_ACCUMULATOR_H

#include "gomoku/board/position.h"
#include "gomoku/nnue/network.h"

enum { CHANNEL_STACK = MAX_POINTS + MAX_PLY * (CHANGES_PER_MOVE - 1) };

typedef struct accumulator {
    _Alignas(64) int32_t pooled[CHANNELS]; /* the sum of all empty points' activations */
    uint16_t sources[POINT_LIMIT];         /* where each empty point's channels are in the stack */
    int16_t hidden[NEURONS];               /* the next layer, kept for whichever head asks second */
    bool has_hidden;
    int move; /* that led here */
    int top;  /* the stack's first free slot */
} accumulator;

/* A point's channels are the sum of these rows of weights. */
typedef struct point_rows {
    row_pair along[DIRECTIONS];
} point_rows;

/* An accumulator for each ply. A move pushes new channels for the points that it changes, and
 * shares the rest with the ply before, so unmaking it takes no work. */
typedef struct accumulator_stack {
    const nnue_tables *network;
    int ply;
    accumulator entries[MAX_PLY + 1];
    point_rows rows[CHANNEL_STACK];
    nnue_channels channels[CHANNEL_STACK];
} accumulator_stack;

/* Computes the accumulator of a position at ply 0 from scratch. */
void qs_accumulator_refresh(accumulator_stack *self, const nnue_tables *network,
                            const position *pos);

/* The accumulator of that same position, at whatever ply it now is. */
accumulator *qs_accumulator_update(accumulator_stack *self, const position *pos);

#endif
