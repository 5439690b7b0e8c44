/* Operations on bitboards: set algebra, dilation, flood fill and connected components. */
#ifndef QS_BASE_REGIONS_H
#define QS_BASE_REGIONS_H

#include "base/points.h"

point_set qs_set_rectangle(int width, int height);
point_set qs_set_or(const point_set *a, const point_set *b);
point_set qs_set_and(const point_set *a, const point_set *b);
point_set qs_set_minus(const point_set *a, const point_set *b);
bool qs_set_intersects(const point_set *a, const point_set *b);
bool qs_set_equals(const point_set *a, const point_set *b);
int qs_set_count(const point_set *set);

/* The lowest member, or QS_NO_POINT. */
int qs_set_first(const point_set *set);

/* The points of `within` that are in `set` or next to it. */
point_set qs_set_dilate(const point_set *set, const point_set *within);

/* The points within `radius` king's moves of a member. They may be off the board. */
point_set qs_set_near(const point_set *set, int radius);

/* Keeps the points of a list that are near the stones, or if there are no stones near the centre.
 * Keeps them all rather than none. Returns how many. */
int qs_set_keep_near(const point_set *stones, int centre, int radius, qs_point *points, int count);

/* The points of `within` that are joined, inside it, to one of `seeds`. */
point_set qs_set_flood(const point_set *seeds, const point_set *within);

/* Territory as Tromp-Taylor rules define it: for each of two sets of walls, the other points of
 * `within` that reach that set and not the other. */
void qs_set_enclose(const point_set *within, const point_set walls[2], point_set enclosed[2]);

/* Moves one connected component of `rest` into `part`. False if there is none left. */
bool qs_set_pop_component(point_set *rest, point_set *part);

/* Of equal ones, the lowest. */
point_set qs_set_largest_component(point_set set);

/* How many of a point's four neighbours are members. */
int qs_set_degree(const point_set *set, int point);

static inline point_set set_of(int point)
{
    point_set set = {0};
    set_add(&set, point);
    return set;
}

static inline bool set_is_empty(const point_set *set)
{
    return qs_set_first(set) == QS_NO_POINT;
}

/* Removes and returns the lowest member, or QS_NO_POINT. */
static inline int set_pop(point_set *set)
{
    int point = qs_set_first(set);
    if (point != QS_NO_POINT)
        set_remove(set, point);
    return point;
}

#endif
