#include "rules/grid.h"

#include "base/symmetry.h"

void qs_grid_init(row_grid *grid, qs_rules rules, int width, int height, int k)
{
    grid->rules = rules;
    grid->width = width;
    grid->height = height;
    grid->k = k;
    for (int point = 0; point < POINT_LIMIT; point++) {
        bool on_board = point_x(point) < width && point_y(point) < height;
        grid->stones[point] = on_board ? QS_EMPTY : OFF_BOARD;
    }
}

bool qs_grid_wins(const row_grid *grid, int point, int colour)
{
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        stone_run run = grid_run(grid, point, colour, direction);
        bool blocked = grid_at(grid, run.ends[0]) == opponent(colour) &&
                       grid_at(grid, run.ends[1]) == opponent(colour);
        if (run_wins(grid->rules, colour, run.length - grid->k, blocked))
            return true;
    }
    return false;
}

#if !QS_SMALL
unsigned qs_grid_symmetries(const row_grid *grid)
{
    unsigned kept = (1U << symmetry_count(grid->width, grid->height)) - 2;
    for (int point = 0; point < STRIDE * grid->height && kept; point++)
        for (int symmetry = 1; grid->stones[point] <= QS_WHITE && kept >> symmetry; symmetry++)
            if (grid->stones[symmetry_apply(symmetry, point, grid->width, grid->height)] !=
                grid->stones[point])
                kept &= ~(1U << symmetry);
    return kept;
}

int qs_grid_mirror_among(const row_grid *grid, unsigned symmetries, int point,
                         const point_set *others)
{
    for (int symmetry = 1; symmetries >> symmetry; symmetry++)
        if (symmetries >> symmetry & 1 &&
            set_has(others, symmetry_apply(symmetry, point, grid->width, grid->height)))
            return symmetry;
    return 0;
}
#endif
