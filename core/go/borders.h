/* Whether the territories are closed. */
#ifndef QS_GO_BORDERS_H
#define QS_GO_BORDERS_H

#include "go/layout.h"

/* With more open points than this, as a share of the board, a game is not finished. */
enum { OPEN_PERCENT = 2, OPEN_PERCENT_IF_PASSED = 25 };

/* The neutral points that are more than the gaps between two walls. */
int qs_borders_open_points(const go_layout *layout);

/* Where a stone would close a territory that leaks. */
point_set qs_borders_unsealed(const go_layout *layout, const int16_t *ownership);

#endif
