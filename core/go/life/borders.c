#include "go/life/borders.h"

enum { LIKELY = 600 /* ownership, per mille */, LEAST_BEHIND_GAP = 3 };

static point_set likely_for(point_set among, const int16_t *ownership, int colour)
{
    point_set likely = {0};
    for (int point; (point = set_pop(&among)) != QS_NO_POINT;)
        if ((colour == QS_BLACK ? ownership[point] : -ownership[point]) >= LIKELY)
            set_add(&likely, point);
    return likely;
}

/* Would-be territory is a neutral area that the other side does not touch, with a point in it that
 * one side is likely to get. It leaks through the neutral points around it. */
static point_set leaks_of(const marked_board *marked, const int16_t *ownership, int colour)
{
    point_set contested = qs_set_dilate(&marked->living[opponent(colour)], &marked->neutral);
    point_set theirs = likely_for(marked->neutral, ownership, opponent(colour));
    point_set quiet = qs_set_minus(&marked->neutral, &contested);
    quiet = qs_set_minus(&quiet, &theirs);
    point_set likely = likely_for(quiet, ownership, colour), inside = qs_set_flood(&likely, &quiet);
    point_set around = qs_set_dilate(&inside, &marked->neutral);
    around = qs_set_minus(&around, &inside);
    return qs_set_minus(&around, &marked->dead);
}

/* The empty point on which one stone would close off the most ground, or QS_NO_POINT. */
static int widest_gap(const marked_board *marked, int colour)
{
    point_set gaps = qs_set_dilate(&marked->living[colour], &marked->neutral);
    point_set contested = qs_set_dilate(&marked->living[opponent(colour)], &marked->neutral);
    gaps = qs_set_minus(&gaps, &marked->dead);
    int best = QS_NO_POINT;
    for (int gap, most = LEAST_BEHIND_GAP - 1; (gap = set_pop(&gaps)) != QS_NO_POINT;) {
        point_set rest = marked->neutral, seed = set_of(gap);
        set_remove(&rest, gap);
        point_set sides = qs_set_dilate(&seed, &rest), behind = qs_set_flood(&sides, &rest);
        point_set reached = qs_set_flood(&contested, &behind);
        int count = qs_set_count(&behind) - qs_set_count(&reached);
        if (count > most && (set_has(&contested, gap) || !set_is_empty(&reached))) {
            most = count;
            best = gap;
        }
    }
    return best;
}

/* A gap of one point is plain whatever the ownership, which the gap itself may have spoilt. */
point_set qs_borders_unsealed(const marked_board *marked, const int16_t *ownership)
{
    point_set unsealed = {0};
    for (int colour = QS_BLACK; colour <= QS_WHITE; colour++) {
        marked_board sealed = *marked;
        for (int gap; (gap = widest_gap(&sealed, colour)) != QS_NO_POINT;) {
            set_add(&unsealed, gap);
            set_add(&sealed.stones[colour], gap);
            qs_marked_set_dead(&sealed, &marked->dead);
        }
        point_set leaks = leaks_of(&sealed, ownership, colour);
        unsealed = qs_set_or(&unsealed, &leaks);
    }
    return unsealed;
}

point_set qs_borders_open(const marked_board *marked)
{
    point_set living = qs_set_or(&marked->living[QS_BLACK], &marked->living[QS_WHITE]);
    point_set by_black = qs_set_dilate(&marked->living[QS_BLACK], &marked->neutral);
    point_set by_white = qs_set_dilate(&marked->living[QS_WHITE], &marked->neutral);
    point_set near_black = qs_set_dilate(&by_black, &marked->neutral);
    point_set near_white = qs_set_dilate(&by_white, &marked->neutral);
    point_set gaps = qs_set_and(&near_black, &near_white), walled = qs_set_dilate(&living, &gaps);
    return qs_set_minus(&marked->neutral, &walled);
}

bool qs_is_open_at_most(const marked_board *marked, int percent)
{
    point_set open = qs_borders_open(marked);
    return 100 * qs_set_count(&open) <= percent * qs_set_count(&marked->board);
}
