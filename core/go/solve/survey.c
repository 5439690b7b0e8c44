#include "go/solve/survey.h"

#include "go/solve/tuning.h"

#if !QS_SMALL
enum { PROBLEM_OPEN_PERCENT = 55, WIDE_WAY = 5 };

/* The empty points that are nearer to each colour than to the other: a Voronoi diagram. */
static void share_out(const go_survey *survey, point_set nearer[2])
{
    point_set rest = survey->empty, fronts[2] = {survey->stones[0], survey->stones[1]};
    nearer[QS_BLACK] = nearer[QS_WHITE] = (point_set){0};
    for (bool grew = true; grew;) {
        point_set reached[2] = {qs_set_dilate(&fronts[0], &rest), qs_set_dilate(&fronts[1], &rest)};
        grew = false;
        for (int colour = QS_BLACK; colour <= QS_WHITE; colour++) {
            fronts[colour] = qs_set_minus(&reached[colour], &reached[opponent(colour)]);
            nearer[colour] = qs_set_or(&nearer[colour], &fronts[colour]);
            rest = qs_set_minus(&rest, &reached[colour]);
            grew |= !set_is_empty(&fronts[colour]);
        }
    }
}

void qs_survey_init(go_survey *survey, int width, int height, const point_set stones[2])
{
    *survey = (go_survey){width, height, qs_set_rectangle(width, height)};
    survey->empty = survey->board;
    for (int colour = QS_BLACK; colour <= QS_WHITE; colour++) {
        survey->stones[colour] = stones[colour];
        survey->empty = qs_set_minus(&survey->empty, &stones[colour]);
    }
    point_set nearer[2];
    share_out(survey, nearer);
    for (int colour = QS_BLACK; colour <= QS_WHITE; colour++) {
        point_set open = {0}, part;
        while (qs_set_pop_component(&nearer[colour], &part))
            if (qs_set_count(&part) >= OPEN_SPACE)
                open = qs_set_or(&open, &part);
        survey->outside = qs_set_or(&survey->outside, &open);
        for (point_set rest = stones[colour]; qs_set_pop_component(&rest, &part);) {
            point_set outer = qs_set_dilate(&part, &open),
                      all = qs_set_dilate(&part, &survey->empty);
            if (qs_set_count(&outer) >= OUTER_LIBERTIES && qs_set_count(&all) >= SAFE_LIBERTIES)
                survey->safe = qs_set_or(&survey->safe, &part);
        }
    }
}

bool qs_survey_is_legal(const go_survey *survey)
{
    for (int colour = QS_BLACK; colour <= QS_WHITE; colour++) {
        point_set breathing = qs_set_dilate(&survey->empty, &survey->stones[colour]);
        breathing = qs_set_flood(&breathing, &survey->stones[colour]);
        if (!qs_set_equals(&breathing, &survey->stones[colour]))
            return false;
    }
    return true;
}

/* The way starts at a liberty, and goes by points from the third line up that no opponent touches.
 */
bool qs_survey_is_open(const go_survey *survey, const point_set *group)
{
    point_set centre = {0};
    for (int y = 2; y < survey->height - 2; y++)
        centre.rows[y] = survey->empty.rows[y] & survey->board.rows[y] >> 2 & ~3U;
    point_set guarded =
        qs_set_dilate(&survey->stones[opponent(survey_colour(survey, group))], &centre);
    point_set free = qs_set_minus(&centre, &guarded), liberties = qs_set_dilate(group, &centre);
    point_set way = qs_set_dilate(&liberties, &free);
    way = qs_set_flood(&way, &free);
    return qs_set_count(&way) >= WIDE_WAY;
}

bool qs_survey_is_problem(const go_survey *survey)
{
    return 100 * qs_set_count(&survey->outside) >=
           PROBLEM_OPEN_PERCENT * qs_set_count(&survey->board);
}

point_set qs_survey_group(const go_survey *survey, int stone)
{
    point_set group = set_of(stone);
    const point_set *own = &survey->stones[survey_colour(survey, &group)];
    group = qs_set_flood(&group, own);
    point_set others = qs_set_minus(own, &survey->safe);
    others = qs_set_or(&others, &group);
    for (point_set before = {0}; !qs_set_equals(&group, &before);) {
        before = group;
        point_set liberties = qs_set_dilate(&group, &survey->empty);
        point_set touched = qs_set_dilate(&liberties, &others);
        touched = qs_set_or(&touched, &group);
        group = qs_set_flood(&touched, &others);
    }
    return group;
}

point_set qs_survey_largest_chain(const point_set stones[2], const point_set *among)
{
    point_set first = qs_set_largest_component(qs_set_and(&stones[0], among));
    point_set second = qs_set_largest_component(qs_set_and(&stones[1], among));
    return qs_set_count(&second) > qs_set_count(&first) ? second : first;
}
#endif
