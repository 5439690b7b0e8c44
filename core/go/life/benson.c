/* Benson's algorithm (Benson, 1976). A region is a connected set of points without the colour's
 * stones. It is vital to a chain if all its empty points are that chain's liberties. Drop the
 * chains with fewer than two vital regions, and the regions that touch them, until nothing changes.
 */
#include "go/life/benson.h"

static bool is_vital(const point_set *region, const point_set *empty, const point_set *liberties)
{
    point_set inside = qs_set_and(region, empty), unreached = qs_set_minus(&inside, liberties);
    return !set_is_empty(&inside) && set_is_empty(&unreached);
}

static bool has_two_vital_regions(const point_set *chain, const point_set *regions,
                                  const point_set *empty)
{
    point_set liberties = qs_set_dilate(chain, empty), rest = qs_set_flood(&liberties, regions),
              region;
    int vital = 0;
    while (vital < 2 && qs_set_pop_component(&rest, &region))
        vital += is_vital(&region, empty, &liberties);
    return vital == 2;
}

/* The regions in which every empty point touches one of `stones`. */
static point_set small_regions(const point_set *regions, const point_set *empty,
                               const point_set *stones)
{
    point_set touched = qs_set_dilate(stones, empty), inner = qs_set_minus(empty, &touched);
    point_set large = qs_set_flood(&inner, regions);
    return qs_set_minus(regions, &large);
}

point_set qs_benson_safe(const marked_board *marked, int colour)
{
    point_set empty = marked_empty_points(marked), alive = marked->stones[colour];
    point_set regions = qs_set_minus(&marked->board, &alive);
    regions = small_regions(&regions, &empty, &alive);
    point_set beside = qs_set_dilate(&regions, &alive);
    alive = qs_set_flood(&beside, &alive); /* most chains touch none, and so need no look */
    for (bool dropped = true; dropped;) {
        dropped = false;
        for (point_set rest = alive, chain; qs_set_pop_component(&rest, &chain);) {
            if (has_two_vital_regions(&chain, &regions, &empty))
                continue;
            point_set border = qs_set_dilate(&chain, &regions),
                      lost = qs_set_flood(&border, &regions);
            alive = qs_set_minus(&alive, &chain);
            regions = qs_set_minus(&regions, &lost);
            dropped |= !set_is_empty(&lost);
        }
    }
    return set_is_empty(&alive) ? alive : qs_set_or(&alive, &regions);
}
