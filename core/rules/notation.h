/* The names of points in row games: a1 is at the bottom left, and the letter i is used. */
#ifndef QS_RULES_NOTATION_H
#define QS_RULES_NOTATION_H

#include "rules/grid.h"

/* These behave as qs_board_read_point and qs_board_point_name. */
qs_status qs_notation_read(const row_grid *grid, const char **text, qs_point *point);
void qs_notation_write(const row_grid *grid, int point, char name[QS_POINT_NAME_SIZE]);

#endif
