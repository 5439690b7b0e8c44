#include "base/regions.h"

enum { ROWS = QS_MAX_SIZE };

point_set qs_set_rectangle(int width, int height)
{
    point_set set = {0};
    for (int y = 0; y < height; y++)
        set.rows[y] = (1U << width) - 1;
    return set;
}

point_set qs_set_or(const point_set *a, const point_set *b)
{
    point_set set;
    for (int y = 0; y < ROWS; y++)
        set.rows[y] = a->rows[y] | b->rows[y];
    return set;
}

point_set qs_set_and(const point_set *a, const point_set *b)
{
    point_set set;
    for (int y = 0; y < ROWS; y++)
        set.rows[y] = a->rows[y] & b->rows[y];
    return set;
}

point_set qs_set_minus(const point_set *a, const point_set *b)
{
    point_set set;
    for (int y = 0; y < ROWS; y++)
        set.rows[y] = a->rows[y] & ~b->rows[y];
    return set;
}

bool qs_set_intersects(const point_set *a, const point_set *b)
{
    uint32_t common = 0;
    for (int y = 0; y < ROWS; y++)
        common |= a->rows[y] & b->rows[y];
    return common;
}

bool qs_set_equals(const point_set *a, const point_set *b)
{
    uint32_t differing = 0;
    for (int y = 0; y < ROWS; y++)
        differing |= a->rows[y] ^ b->rows[y];
    return !differing;
}

int qs_set_count(const point_set *set)
{
    int count = 0;
    for (int y = 0; y < ROWS; y++)
        count += popcount(set->rows[y]);
    return count;
}

int qs_set_first(const point_set *set)
{
    for (int y = 0; y < ROWS; y++)
        if (set->rows[y])
            return QS_POINT(lowest_bit(set->rows[y]), y);
    return QS_NO_POINT;
}

static uint32_t above_and_below(const point_set *set, int y)
{
    return (y > 0 ? set->rows[y - 1] : 0) | (y + 1 < ROWS ? set->rows[y + 1] : 0);
}

point_set qs_set_dilate(const point_set *set, const point_set *within)
{
    point_set grown;
    for (int y = 0; y < ROWS; y++) {
        uint32_t row = set->rows[y];
        grown.rows[y] = (row | row << 1 | row >> 1 | above_and_below(set, y)) & within->rows[y];
    }
    return grown;
}

point_set qs_set_near(const point_set *set, int radius)
{
    point_set near = *set;
    for (int step = 0; step < min_int(radius, ROWS); step++) {
        point_set inner = near;
        for (int y = 0; y < ROWS; y++) {
            uint32_t row = inner.rows[y] | above_and_below(&inner, y);
            near.rows[y] = row | row << 1 | row >> 1;
        }
    }
    return near;
}

int qs_set_keep_near(const point_set *stones, int centre, int radius, qs_point *points, int count)
{
    point_set near = set_is_empty(stones) ? set_of(centre) : *stones;
    near = qs_set_near(&near, radius);
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (points[i] == QS_PASS || set_has(&near, points[i]))
            points[kept++] = points[i];
    return kept ? kept : count;
}

static bool flood_row(point_set *set, const point_set *within, int y)
{
    uint32_t before = set->rows[y], open = within->rows[y];
    uint32_t row = before | (above_and_below(set, y) & open);
    for (uint32_t last = 0; row != last; row |= (row << 1 | row >> 1) & open)
        last = row;
    set->rows[y] = row;
    return row != before;
}

/* Sweeps up and down in turn, so a flood crosses the board in one sweep unless it must turn back.
 */
point_set qs_set_flood(const point_set *seeds, const point_set *within)
{
    point_set set = qs_set_and(seeds, within);
    for (bool grew = true; grew;) {
        for (int y = 0; y < ROWS; y++)
            flood_row(&set, within, y);
        grew = false;
        for (int y = ROWS - 1; y >= 0; y--)
            grew |= flood_row(&set, within, y);
    }
    return set;
}

void qs_set_enclose(const point_set *within, const point_set walls[2], point_set enclosed[2])
{
    point_set either = qs_set_or(&walls[0], &walls[1]), open = qs_set_minus(within, &either);
    point_set reach[2];
    for (int side = 0; side < 2; side++) {
        point_set border = qs_set_dilate(&walls[side], &open);
        reach[side] = qs_set_flood(&border, &open);
    }
    for (int side = 0; side < 2; side++)
        enclosed[side] = qs_set_minus(&reach[side], &reach[!side]);
}

bool qs_set_pop_component(point_set *rest, point_set *part)
{
    int first = qs_set_first(rest);
    if (first == QS_NO_POINT)
        return false;
    point_set seed = set_of(first);
    *part = qs_set_flood(&seed, rest);
    *rest = qs_set_minus(rest, part);
    return true;
}

point_set qs_set_largest_component(point_set set)
{
    point_set largest = {0};
    for (point_set part; qs_set_pop_component(&set, &part);)
        largest = qs_set_count(&part) > qs_set_count(&largest) ? part : largest;
    return largest;
}

int qs_set_degree(const point_set *set, int point)
{
    int x = point_x(point), y = point_y(point);
    return (x > 0 && set_has(set, point - 1)) + set_has(set, point + 1) +
           (y > 0 && set_has(set, point - STRIDE)) + (y + 1 < ROWS && set_has(set, point + STRIDE));
}
