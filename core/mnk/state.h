/* m,n,k games (rows of any length k, under any of the row rules) behind the game interface. */
#ifndef QS_MNK_STATE_H
#define QS_MNK_STATE_H

#include "base/generators.h"
#include "mnk/lines.h"
#include "mnk/pattern_table.h"
#include "rules/row_game.h"

enum { TOUCHES_KEPT = 4, LINE_CACHE_BITS = QS_SMALL ? 5 : 14 };

typedef struct line_sums {
    int32_t of[2];
} line_sums;

typedef struct cached_line {
    uint64_t key;
    line_sums sums;
} cached_line;

typedef struct row_state {
    row_grid grid;
    int turn;
    qs_result first_result; /* these two are of the position that it was made from */
    int first_empty_count;
    line_stones lines[MAX_LINES];
    uint32_t spans[MAX_LINES]; /* the bits of each line that are on the board */
    point_lines through[POINT_LIMIT];

    /* The empty points in no order, and after them those played, the latest first. */
    int empty_count;
    int16_t empties[MAX_POINTS];
    int16_t empty_index[POINT_LIMIT];

    /* The evaluation is incremental and lazy, so playouts pay nothing for it. */
    bool counts_open_lines;
    uint64_t touch_count; /* points changed since the last evaluation; the last few are kept */
    int16_t touched[TOUCHES_KEPT];
    int64_t black_lead;
    int32_t line_leads[MAX_LINES];
    pattern_table table;
    cached_line cache[1 << LINE_CACHE_BITS];
} row_state;

const qs_game *qs_row_interface(void);

/* The player chooses the evaluation. False if its pattern table is faulty. */
bool qs_row_state_init(row_state *state, const row_game *game, const qs_player *player);

/* These are the interface's functions of the same names. */
int32_t qs_row_evaluate(void *state);
void qs_row_rank(void *state, const qs_move *moves, int32_t count, int32_t *ranks);
qs_result qs_row_playout(void *state, qs_random *random);

/* One colour's half of the greedy score of an empty point. */
int32_t qs_row_gain(row_state *state, int point, int colour);

/* The bits of a line at which a colour could still make k in a row. */
static inline uint32_t row_open_line_starts(const row_state *state, int line, int colour)
{
    uint32_t open = state->spans[line] & ~state->lines[line].of[opponent(colour)];
    return (uint32_t)runs_of(open, state->grid.k);
}

/* The points within `radius` of a stone of a colour, or with QS_EMPTY of either. */
point_set qs_row_near(const row_state *state, int colour, int radius);

#endif
