/* The position that the searches play on. Making and unmaking a move incrementally updates both
 * colours' shapes and threats on every empty point, and the evaluation by the tables. */
#ifndef QS_GOMOKU_BOARD_POSITION_H
#define QS_GOMOKU_BOARD_POSITION_H

#include "gomoku/board/bitboard.h"
#include "rules/row_game.h"

enum {
    MAX_PLY = QS_SMALL ? 14 : 126,
    CHANGES_PER_MOVE = 1 + DIRECTIONS * 2 * WINDOW_SIDE,
    MAX_EVAL = 6000,
};

/* An entry of the undo log: what a point held before a move changed it. */
typedef struct point_change {
    uint32_t shapes;
    uint16_t threats;
    int16_t point;
#if QS_NETWORKS
    uint32_t direction, window; /* for the NNUE: the line that changed, and how it now looks */
#endif
} point_change;

/* The part of a position that is copied for each move, and so needs no undoing. */
typedef struct position_state {
    int32_t eval[2];  /* the values of all points, for this colour if it is to move */
    unsigned threats; /* those of all points together */
    int changes;      /* the length of the undo log */
    int recent[2];    /* the last move and the one before; QS_NO_POINT if unknown */
} position_state;

typedef struct position {
    flag_plane threats;           /* Black's in the low byte, White's above */
    uint32_t shapes[POINT_LIMIT]; /* Black's in the low half, White's above; 0 under a stone */
    bitboard board;
    point_set stones;
    int turn;
    int ply;
    int empty_points;
    bool skips_eval; /* where the NNUE evaluates: moves are faster, but leave `eval` out of date */
    position_state states[MAX_PLY + 1];
    point_change changes[MAX_PLY * CHANGES_PER_MOVE];
} position;

void qs_position_init(position *pos, const pattern_tables *tables, const row_game *game);

/* The point must be empty, and the ply below MAX_PLY. */
void qs_position_play(position *pos, int point);
void qs_position_undo(position *pos);

/* The static evaluation by the tables, for the side to move, within MAX_EVAL. */
int qs_position_evaluate(const position *pos);

static inline const position_state *position_now(const position *pos)
{
    return &pos->states[pos->ply];
}

static inline uint64_t position_key(const position *pos)
{
    return pos->board.key ^ (pos->turn == QS_WHITE ? SPLITMIX_STEP : 0);
}

/* What a move does to position_key. */
static inline uint64_t move_key(const position *pos, int point)
{
    return zobrist_key(point, pos->turn) ^ SPLITMIX_STEP;
}

static inline point_shapes shapes_at(const position *pos, int point, int colour)
{
    return (uint16_t)(pos->shapes[point] >> 16 * colour);
}

static inline unsigned point_threats(const position *pos, int point, int colour)
{
    return (uint8_t)(pos->threats.at[point] >> 8 * colour);
}

/* The threats that a colour can make somewhere. */
static inline unsigned position_threats(const position *pos, int colour)
{
    return (uint8_t)(position_now(pos)->threats >> 8 * colour);
}

/* Lists the points on which a colour has one of these threats, and returns how many. */
static inline int position_find(const position *pos, int colour, unsigned threats, int16_t *points)
{
    const row_grid *grid = &pos->board.grid;
    if (!(position_threats(pos, colour) & threats))
        return 0;
    return pos->board.tables->kernels->find_flags(&pos->threats, grid->width, grid->height,
                                                  threats << 8 * colour, points);
}

static inline bool position_is_legal(position *pos, int point)
{
    return grid_at(&pos->board.grid, point) == QS_EMPTY &&
           !bitboard_is_foul(&pos->board, point, point_threats(pos, point, pos->turn));
}

#endif
