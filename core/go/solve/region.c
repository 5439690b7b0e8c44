#include "go/solve/region.h"

#if !QS_SMALL
enum {
    FURTHEST_REACH = 4,
    WIDEST_MARGIN = 2,
    GROWTH_STEPS = 2,
    LEAST_CONTRACTED = 8,
    LARGE_CHAIN = 10
};

typedef struct region_maker {
    const go_survey *survey;
    const framed_region *chosen;
    point_set unsafe[2]; /* stones, by role */
    point_set wall;      /* the attackers that are safe or face the outside */
    point_set inner;     /* the other attackers, if their chains are small */
} region_maker;

static point_set chains_touching(const point_set *points, const point_set *stones)
{
    point_set touched = qs_set_dilate(points, stones);
    return qs_set_flood(&touched, stones);
}

/* The points that the defender reaches before the wall does, and so many steps more. It crosses its
 * own chains in no time. */
static point_set inside_of(const region_maker *maker, int margin, int reach)
{
    const go_survey *survey = maker->survey;
    point_set passable = qs_set_or(&survey->empty, &maker->inner), guarded = maker->wall;
    point_set inside = maker->chosen->targets;
    for (int step = 1; step <= reach + margin; step++) {
        point_set next = qs_set_dilate(&guarded, &survey->empty);
        guarded = qs_set_or(&guarded, &next);
        point_set free = step == 1 || step > reach ? passable : qs_set_minus(&passable, &guarded);
        next = qs_set_dilate(&inside, &free);
        inside = qs_set_or(&inside, &next);
        next = chains_touching(&inside, &maker->unsafe[DEFENDER]);
        inside = qs_set_or(&inside, &next);
    }
    return inside;
}

/* The attacker's weak chains may be captured, and so may the defender's that touch them. */
static point_set with_weak_chains(const region_maker *maker, point_set region)
{
    point_set attackers = chains_touching(&region, &maker->unsafe[ATTACKER]);
    point_set defenders = chains_touching(&attackers, &maker->unsafe[DEFENDER]);
    point_set own = qs_set_and(&region, &maker->unsafe[DEFENDER]);
    point_set chains = qs_set_or(&attackers, &defenders);
    chains = qs_set_or(&chains, &own);
    point_set room = qs_set_dilate(&chains, &maker->survey->empty);
    region = qs_set_or(&region, &chains);
    return qs_set_or(&region, &room);
}

/* The least that a proof of life needs: the attacker's chains count only if they are all inside. */
static point_set with_enclosed_chains(const region_maker *maker, point_set region)
{
    const point_set *empty = &maker->survey->empty;
    point_set own = qs_set_and(&region, &maker->unsafe[DEFENDER]),
              liberties = qs_set_dilate(&own, empty);
    region = qs_set_or(&region, &liberties);
    point_set beyond = qs_set_minus(empty, &region);
    point_set attackers = chains_touching(&region, &maker->unsafe[ATTACKER]);
    point_set outer = chains_touching(&beyond, &attackers);
    region = qs_set_or(&region, &attackers);
    return qs_set_minus(&region, &outer);
}

/* Contracts the largest chains until the region fits. */
static bool make_fit(framed_region *chosen)
{
    chosen->contracted = (point_set){0};
    for (int count = qs_set_count(&chosen->region);;) {
        point_set rest = qs_set_minus(&chosen->region, &chosen->contracted);
        point_set largest = qs_survey_largest_chain(chosen->stones, &rest);
        int size = qs_set_count(&largest);
        if (count > MAX_VERTICES ? size < LEAST_CONTRACTED
                                 : !chosen->is_coarse || size < LARGE_CHAIN)
            return count <= MAX_VERTICES;
        chosen->contracted = qs_set_or(&chosen->contracted, &largest);
        count -= size - 1;
    }
}

static region_maker maker_for(const framed_region *chosen, const go_survey *survey)
{
    region_maker maker = {survey, chosen};
    for (int side = DEFENDER; side <= ATTACKER; side++)
        maker.unsafe[side] = qs_set_minus(&chosen->stones[side], &survey->safe);
    maker.wall = chains_touching(&survey->outside, &chosen->stones[ATTACKER]);
    point_set safe = qs_set_and(&survey->safe, &chosen->stones[ATTACKER]);
    maker.wall = qs_set_or(&maker.wall, &safe);
    for (point_set rest = qs_set_minus(&maker.unsafe[ATTACKER], &maker.wall), chain;
         qs_set_pop_component(&rest, &chain);)
        if (qs_set_count(&chain) < LEAST_CONTRACTED)
            maker.inner = qs_set_or(&maker.inner, &chain);
    return maker;
}

/* A stone at the end of the first line would otherwise be safe for touching the frame. */
static point_set with_more_edge(const go_survey *survey, point_set region, int steps)
{
    point_set edge = survey->empty;
    for (int y = 1; y < survey->height - 1; y++)
        edge.rows[y] &= 1U | 1U << (survey->width - 1);
    for (int step = 0; step < steps; step++) {
        point_set more = qs_set_and(&region, &edge);
        more = qs_set_dilate(&more, &edge);
        region = qs_set_or(&region, &more);
    }
    return region;
}

bool qs_region_choose(framed_region *chosen, const go_survey *survey, const point_set *targets,
                      int margin, bool is_coarse)
{
    int colour = survey_colour(survey, targets);
    *chosen = (framed_region){survey->width,
                              survey->height,
                              {survey->stones[colour], survey->stones[opponent(colour)]},
                              *targets,
                              .is_coarse = is_coarse};
    region_maker maker = maker_for(chosen, survey);
    for (int reach = FURTHEST_REACH; reach > 0; reach--) {
        point_set inside =
            with_weak_chains(&maker, inside_of(&maker, min_int(margin, WIDEST_MARGIN), reach));
        chosen->region = with_more_edge(survey, inside, margin - WIDEST_MARGIN);
        if (make_fit(chosen))
            return true;
    }
    chosen->region = with_enclosed_chains(&maker, inside_of(&maker, 0, 2));
    return !margin && make_fit(chosen);
}

bool qs_region_grow(framed_region *chosen, const go_survey *survey, const point_set *near)
{
    region_maker maker = maker_for(chosen, survey);
    for (int steps = GROWTH_STEPS; steps > 0; steps--) {
        point_set more = *near;
        for (int step = 0; step < steps; step++) {
            point_set next = qs_set_dilate(&more, &survey->empty);
            more = qs_set_or(&more, &next);
        }
        point_set chains = chains_touching(&more, &maker.unsafe[DEFENDER]);
        more = with_weak_chains(&maker, qs_set_or(&more, &chains));
        framed_region grown = *chosen;
        grown.region = qs_set_or(&grown.region, &more);
        if (!qs_set_equals(&grown.region, &chosen->region) && make_fit(&grown)) {
            *chosen = grown;
            return true;
        }
    }
    return false;
}

void qs_region_frame(framed_region *chosen, const go_survey *survey, int side)
{
    point_set outside = qs_set_minus(&survey->board, &chosen->region);
    point_set safe = qs_set_and(&survey->safe, &outside);
    chosen->frame[side ^ 1] = qs_set_and(&safe, &chosen->stones[side ^ 1]);
    chosen->frame[side] = qs_set_minus(&outside, &chosen->frame[side ^ 1]);
}

bool qs_region_is_faithful(const framed_region *chosen)
{
    point_set others = chosen->contracted, chain;
    return !qs_set_pop_component(&others, &chain) ||
           (set_is_empty(&others) && qs_set_equals(&chain, &chosen->targets));
}
#endif
