/* The board of a row game, in which k stones in a row win: Gomoku, Renju, Caro or any m,n,k game.
 */
#ifndef QS_RULES_GRID_H
#define QS_RULES_GRID_H

#include <quinstone/board.h>

#include "base/points.h"

enum { DIRECTIONS = 4 };

typedef struct row_grid {
    qs_rules rules;
    int width, height, k;
    uint8_t stones[POINT_LIMIT]; /* a colour, QS_EMPTY or OFF_BOARD */
} row_grid;

/* From a point to the next one: across, up, and along the two diagonals. */
static inline int direction_step(int direction)
{
    static const int8_t steps[DIRECTIONS] = {1, STRIDE, 1 + STRIDE, 1 - STRIDE};
    return steps[direction];
}

/* Any number may be passed as the point. Rows are padded, so a step off any side finds OFF_BOARD.
 */
static inline int grid_at(const row_grid *grid, int point)
{
    return (unsigned)point < POINT_LIMIT ? grid->stones[point] : OFF_BOARD;
}

static inline bool is_caro(qs_rules rules)
{
    return rules == QS_CARO || rules == QS_CARO_EXACT;
}

static inline bool has_fouls(qs_rules rules, int colour)
{
    return rules == QS_RENJU && colour == QS_BLACK;
}

/* Whether a run wins that is `excess` longer than k. It is blocked if opposing stones touch both
 * ends; the edge does not count. */
static inline bool run_wins(qs_rules rules, int colour, int excess, bool blocked)
{
    if (excess == 0)
        return !(blocked && is_caro(rules));
    bool exact = rules == QS_STANDARD || rules == QS_CARO_EXACT || has_fouls(rules, colour);
    return excess > 0 && !exact;
}

/* The unbroken stones of one colour through a point, and the points just past them. */
typedef struct stone_run {
    int length;
    int ends[2];
} stone_run;

/* Counts `point` itself as `colour`, whatever is on it. */
static inline stone_run grid_run(const row_grid *grid, int point, int colour, int direction)
{
    int step = direction_step(direction);
    stone_run run = {1, {point - step, point + step}};
    for (; grid_at(grid, run.ends[0]) == colour; run.ends[0] -= step)
        run.length++;
    for (; grid_at(grid, run.ends[1]) == colour; run.ends[1] += step)
        run.length++;
    return run;
}

void qs_grid_init(row_grid *grid, qs_rules rules, int width, int height, int k);

/* Whether a stone of `colour` on `point` is, or would be, part of a winning row. */
bool qs_grid_wins(const row_grid *grid, int point, int colour);

/* A bit for each symmetry but the identity that keeps the stones as they are. */
unsigned qs_grid_symmetries(const row_grid *grid);

/* One of those that takes a point to one of some others, or 0. */
int qs_grid_mirror_among(const row_grid *grid, unsigned symmetries, int point,
                         const point_set *others);

#endif
