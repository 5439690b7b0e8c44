/* Random games, in which every legal move is as likely as any other. They work on copies. */
#include "mnk/state.h"

#include "base/memory.h"
#include "rules/renju.h"

static inline int take_any(int16_t *points, int count, qs_random *random)
{
    int drawn = draw_below(random, count), point = points[drawn];
    points[drawn] = points[count - 1];
    return point;
}

/* These are inlined for each usual k, so that their shifts are constants. */
#define FOR_EACH_K __attribute__((always_inline)) static inline

/* A colour's rows, with room to look k rows up from any of them. */
typedef struct row_bits {
    uint32_t rows[2 * QS_MAX_SIZE + 4];
} row_bits;

/* The whole board at once, in a loop that compilers vectorise. */
FOR_EACH_K bool has_any_run(const row_bits *stones, int height, int k)
{
    uint32_t found = 0;
    for (int y = 0; y < (height + 3) / 4 * 4; y++) {
        uint32_t row = stones->rows[y], across = row, up = row, rising = row, falling = row;
        for (int i = 1; i < k; i++) {
            across &= row >> i;
            up &= stones->rows[y + i];
            rising &= stones->rows[y + i] >> i;
            falling &= stones->rows[y + i] << i;
        }
        found |= across | up | rising | falling;
    }
    return found;
}

static inline void toggle(row_bits *stones, int point)
{
    stones->rows[point_y(point)] ^= 1U << point_x(point);
}

/* Only the winner matters, not the move that wins. So moves are made in batches with one look at
 * the board after each, and taken back one by one only if both sides then have a row. */
FOR_EACH_K qs_result play_in_rows(const row_state *state, int16_t *empties, qs_random *random,
                                  int k)
{
    enum { BATCH = 20 };
    int height = state->grid.height, turn = state->turn, batch[BATCH];
    row_bits stones[2] = {0}; /* the side to move first */
    for (int y = 0; y < height; y++) {
        stones[0].rows[y] = state->lines[y].of[turn];
        stones[1].rows[y] = state->lines[y].of[opponent(turn)];
    }
    for (int count = state->empty_count; count;) {
        int size = min_int(BATCH, count);
        for (int i = 0; i < size; i++)
            toggle(&stones[i % 2], batch[i] = take_any(empties, count--, random));
        bool wins[2] = {has_any_run(&stones[0], height, k), has_any_run(&stones[1], height, k)};
        while (wins[0] && wins[1] && size > 0) {
            int side = --size % 2;
            toggle(&stones[side], batch[size]);
            wins[side] = has_any_run(&stones[side], height, k);
        }
        if (wins[0] || wins[1])
            return win_for(turn ^ wins[1]);
    }
    return QS_DRAWN;
}

/* Swaps forbidden points out of the draw, for this move only. */
static int take_legal(row_grid *grid, int16_t *points, int count, qs_random *random)
{
    for (int left = count; left; left--) {
        int point = take_any(points, left, random);
        if (qs_renju_foul(grid, point) == QS_NO_FOUL) {
            points[left - 1] = points[count - 1];
            return point;
        }
        points[left - 1] = (int16_t)point;
    }
    return QS_NO_POINT;
}

static qs_result play_by_the_rules(const row_state *state, int16_t *empties, qs_random *random)
{
    row_grid grid = state->grid;
    for (int count = state->empty_count, colour = state->turn; count; count--, colour ^= 1) {
        int point = has_fouls(grid.rules, colour) ? take_legal(&grid, empties, count, random)
                                                  : take_any(empties, count, random);
        if (point == QS_NO_POINT)
            return QS_WHITE_WON;
        if (qs_grid_wins(&grid, point, colour))
            return win_for(colour);
        grid.stones[point] = (uint8_t)colour;
    }
    return QS_DRAWN;
}

qs_result qs_row_playout(void *data, qs_random *random)
{
    const row_state *state = data;
    int16_t empties[MAX_POINTS];
    copy_bytes(empties, state->empties, (size_t)state->empty_count * sizeof *empties);
    if (state->grid.rules != QS_FREESTYLE)
        return play_by_the_rules(state, empties, random);
    switch (state->grid.k) {
    case 4: return play_in_rows(state, empties, random, 4);
    case 5: return play_in_rows(state, empties, random, 5);
    default: return play_in_rows(state, empties, random, state->grid.k);
    }
}
