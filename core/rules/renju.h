/* Renju's forbidden points. */
#ifndef QS_RULES_RENJU_H
#define QS_RULES_RENJU_H

#include "rules/grid.h"

/* Why Black may not play the empty `point`. Tries stones on the grid, and takes them off again. */
qs_foul qs_renju_foul(row_grid *grid, int point);

/* The same for any point under any rules, on a grid that must not be touched. */
qs_foul qs_grid_foul(const row_grid *grid, int point);

#endif
