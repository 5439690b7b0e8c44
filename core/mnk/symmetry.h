/* The mirror images and turns of a board. */
#ifndef QS_MNK_SYMMETRY_H
#define QS_MNK_SYMMETRY_H

#include "rules/grid.h"

/* Symmetry 0 changes nothing. */
static inline int count_symmetries(const row_grid *grid)
{
    return grid->width == grid->height ? SYMMETRIES : SYMMETRIES / 2;
}

static inline int image_of(const row_grid *grid, int point, int symmetry)
{
    int x = symmetry & 1 ? grid->width - 1 - point_x(point) : point_x(point);
    int y = symmetry & 2 ? grid->height - 1 - point_y(point) : point_y(point);
    return symmetry & 4 ? QS_POINT(y, x) : QS_POINT(x, y);
}

#endif
