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

/* Whether its points decide a position: it sets up stones, or marks territory. */
static inline bool sgf_holds_points(const tree_property *property)
{
    return qs_sgf_set_up_colour(property) != OFF_BOARD ||
           (property->name_length == 2 && property->name[0] == 'T' &&
            (property->name[1] == 'B' || property->name[1] == 'W'));
}

/* Adds a point, or a filled rectangle such as "aa:cc", to a set. A blank value adds nothing. */
qs_status qs_sgf_read_points(slice text, const qs_board_options *board, point_set *points);

/* The points of all a property's values. The property may be null. */
point_set qs_sgf_points_of(const qs_record *record, const tree_property *property);

/* Makes the changes of a node's AB, AW and AE to the stones of each colour. */
void qs_sgf_set_up(const qs_record *record, int32_t node, point_set stones[2]);

/* Whether a node adds or takes away stones. */
bool qs_sgf_sets_up(const qs_record *record, int32_t node);

#endif
