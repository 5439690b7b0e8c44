/* Points as SGF writes them: two letters, for the column and the row from the top. */
#ifndef QS_RECORD_SGF_POINTS_H
#define QS_RECORD_SGF_POINTS_H

#include "record/tree.h"

/* A pass is nothing. */
static inline void sgf_put_point(text_out *out, const qs_board_options *board, int point)
{
    if (point == QS_PASS)
        return;
    put_char(out, (char)('a' + point_x(point)));
    put_char(out, (char)('a' + board->height - 1 - point_y(point)));
}

/* Adds a value to a list of points, such as AB. */
void qs_sgf_add_point(qs_record *record, int32_t node, const char *name, int point);

/* The colour that AB, AW or AE puts on its points. For any other property, OFF_BOARD. */
int qs_sgf_set_up_colour(const tree_property *property);

/* Adds a point, or a filled rectangle such as "aa:cc", to a set. A blank value adds nothing. */
qs_status qs_sgf_read_points(slice text, const qs_board_options *board, point_set *points);

/* Whether a node adds or takes away stones. */
bool qs_sgf_sets_up(const qs_record *record, int32_t node);

#endif
