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

/* Inlined for each usual k, so that its shifts are constants. */
__attribute__((always_inline)) static inline qs_result
play_freestyle(const row_state *state, int16_t *empties, qs_random *random, int k)
{
    line_stones lines[MOST_LINES];
    copy_bytes(lines, state->lines, (size_t)count_lines(&state->grid) * sizeof *lines);
    for (int count = state->empty_count, colour = state->turn; count; count--, colour ^= 1) {
        int point = take_any(empties, count, random);
        if (toggle_stone(lines, state->through[point], point, colour, k))
            return win_for(colour);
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
    case 3: return play_freestyle(state, empties, random, 3);
    case 4: return play_freestyle(state, empties, random, 4);
    case 5: return play_freestyle(state, empties, random, 5);
    default: return play_freestyle(state, empties, random, state->grid.k);
    }
}
