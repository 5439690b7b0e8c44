#include "go/solve/safety.h"

#include "go/solve/zones.h"

#if !QS_SMALL
static vertex_set last_two(vertex_set set)
{
    while (has_two(set & (set - 1)))
        set &= set - 1;
    return set;
}

/* What the safe chains among some stones rely on. */
static vertex_set zone_of(const safety *found, int side, vertex_set among)
{
    vertex_set zone = 0;
    for (vertex_set rest = among & found->safe[side].stones; rest; rest &= ~zone)
        zone |= found->safe[side].zones[found->chains.index[lowest_bit64(rest)]];
    return zone;
}

static void find_safe_stones(safety *found, const region_graph *graph, int side)
{
    const local_chains *chains = &found->chains;
    safe_stones *safe = &found->safe[side];
    safe->stones = safe->miai = 0;
    vertex_set links = graph->anchored[side];
    for (bool grew = links; grew;) {
        grew = false;
        for (int i = 0; i < chains->count; i++) {
            const local_chain *chain = &chains->list[i];
            vertex_set pair = chain->around & chains->empty & links & ~safe->miai;
            if (chain->side != side || chain->stones & safe->stones ||
                !(chain->is_anchored || has_two(pair)))
                continue;
            pair = chain->is_anchored ? 0 : last_two(pair);
            safe->zones[i] = chain->stones | pair;
            if (pair & ~graph->anchored[side])
                safe->zones[i] |=
                    zone_of(found, side, graph_around(graph, pair & ~graph->anchored[side]));
            safe->stones |= chain->stones;
            safe->miai |= pair;
            links |= chain->around;
            grew = true;
        }
    }
}

/* The flood stops where it would go from one gate to another and nowhere else, since the attacker
 * will get one of the two. A gate is an empty point next to a safe attacker. */
static void find_area(safety *found, const region_graph *graph, vertex_set targets, vertex_set rim)
{
    vertex_set open = graph->all & ~found->safe[ATTACKER].stones;
    vertex_set gates = rim & found->chains.empty & ~found->safe[ATTACKER].miai;
    vertex_set area = graph_flood(graph, targets, open & ~gates), stopped = 0;
    found->cuts = 0;
    for (vertex_set reached; (reached = graph_around(graph, area & ~stopped) & open & ~area);) {
        area |= reached;
        area |= graph_flood(graph, reached & ~gates, open & ~gates);
        for (vertex_set rest = reached & gates & ~found->cuts; rest;) {
            int gate = pop_vertex(&rest);
            vertex_set beyond = graph->neighbours[gate] & open & ~area;
            if (beyond & gates & ~found->cuts && !has_two(beyond)) {
                found->cuts |= vertex_bit(gate) | beyond;
                stopped |= vertex_bit(gate);
            }
        }
    }
    found->area = area;
}

/* Even if the defender had every other point of the area, a piece of that wall which touches one
 * point of the space only would be captured there. So that point is a false eye. */
static vertex_set without_false_eyes(const region_graph *graph, vertex_set area, vertex_set space)
{
    for (vertex_set rest = area & ~space; rest && space;) {
        vertex_set touched = graph_around(graph, graph_pop_component(graph, &rest)) & space;
        if (touched && !has_two(touched)) {
            space &= ~touched;
            rest = area & ~space;
        }
    }
    return space;
}

void qs_safety_find(safety *found, const region_graph *graph, const local_position *position)
{
    qs_local_chains(graph, position, &found->chains);
    for (int side = DEFENDER; side <= ATTACKER; side++)
        find_safe_stones(found, graph, side);
    vertex_set rim = graph->anchored[ATTACKER] | graph_around(graph, found->safe[ATTACKER].stones);
    find_area(found, graph, position->targets, rim);
    found->interior = found->area & ~rim & ~graph->contracted[DEFENDER];
    found->eye_space = without_false_eyes(graph, found->area, found->interior);
}

vertex_set qs_safety_confinement(const safety *found, const region_graph *graph)
{
    return found->cuts | zone_of(found, ATTACKER, graph_around(graph, found->area | found->cuts));
}

static bool is_one_eye(const region_graph *graph, vertex_set space)
{
    vertex_set others = space & (space - 1);
    return !others || (!has_two(others) && others & graph->neighbours[lowest_bit64(space)]);
}

/* The defender is dead if it has no room for two eyes, nor for a seki, even with a stone on every
 * other point of its area. Its stones in the eye space count only if they would then make one wall.
 * A part that could be captured alone might leave room to play under the stones. */
static bool is_dead(const safety *found, eye_shapes *shapes, const region_graph *graph,
                    const local_position *position, vertex_set *zone)
{
    if (found->area & (graph->anchored[DEFENDER] | graph->contracted[ATTACKER]))
        return false;
    vertex_set needed = 0, space = found->eye_space;
    if (!is_one_eye(graph, space)) {
        vertex_set wall = graph_flood(graph, found->area & ~space, position->stones[DEFENDER]);
        needed |= space;
        space &= ~wall;
        vertex_set touched = graph_around(graph, space) & wall;
        if (touched & ~graph_flood(graph, lowest_vertex(touched), wall) ||
            position->targets & space ||
            !qs_eye_shape_wins(shapes, graph, position, space, ATTACKER))
            return false;
    }
    *zone = qs_zone_close(graph, position, needed | qs_safety_confinement(found, graph));
    return true;
}

/* Chains that the defender can always connect, with the miai that join them. */
typedef struct linked_chains {
    vertex_set stones, around, miai;
} linked_chains;

static int link_chains(const local_chains *chains, vertex_set free, linked_chains *groups)
{
    int count = 0;
    for (const local_chain *chain = chains->list;
         chain < chains->list + chains->count && chain->side == DEFENDER; chain++) {
        linked_chains group = {chain->stones, chain->around};
        for (int i = 0; i < count; i++) {
            vertex_set pair = group.around & groups[i].around & free;
            if (!has_two(pair))
                continue;
            pair = last_two(pair);
            free &= ~pair;
            group =
                (linked_chains){group.stones | groups[i].stones, group.around | groups[i].around,
                                group.miai | groups[i].miai | pair};
            groups[i--] = groups[--count];
        }
        groups[count++] = group;
    }
    return count;
}

/* Benson's regions: those that the defender encloses, and in which the attacker cannot make an eye
 * or may be shown not to. */
typedef struct enclosure {
    vertex_set points, wall;
    vertex_set exposed; /* it is vital to a chain that touches all of these */
} enclosure;

static int find_enclosures(const region_graph *graph, const local_position *position,
                           enclosure *found, vertex_set *all)
{
    vertex_set rest = graph->all & ~position->stones[DEFENDER];
    vertex_set by_stones = graph_around(graph, position->stones[DEFENDER]);
    vertex_set exposed = position->allows_suicide ? rest : local_empty(graph, position);
    rest &= ~graph_flood(graph,
                         rest & (graph->anchored[ATTACKER] | graph->anchored[DEFENDER] |
                                 graph->contracted[ATTACKER]),
                         rest);
    int count = 0;
    for (*all = 0; rest;) {
        vertex_set points = graph_pop_component(graph, &rest);
        if (points & exposed & ~by_stones && popcount(points) > LARGEST_EYE_SHAPE)
            continue;
        found[count++] =
            (enclosure){points, graph_around(graph, points) & ~points, points & exposed};
        *all |= points;
    }
    return count;
}

/* The two eyes of a group among the enclosures that living stones wall in, or nothing. */
static vertex_set two_eyes_of(const linked_chains *group, const enclosure *enclosures, int count,
                              vertex_set living)
{
    vertex_set first = 0;
    for (const enclosure *each = enclosures; each < enclosures + count; each++) {
        if (each->wall & ~living || each->exposed & ~group->around)
            continue;
        if (first)
            return first | each->points;
        first = each->points;
    }
    return 0;
}

static bool has_two_eyes(const safety *found, eye_shapes *shapes, const region_graph *graph,
                         const local_position *position, vertex_set *zone)
{
    enclosure enclosures[MAX_VERTICES];
    linked_chains groups[MAX_VERTICES];
    vertex_set enclosed, eyes[MAX_VERTICES];
    int enclosure_count = find_enclosures(graph, position, enclosures, &enclosed);
    if (!enclosure_count)
        return false;
    int count = link_chains(&found->chains, found->chains.empty & ~enclosed, groups);

    vertex_set living = position->stones[DEFENDER];
    for (vertex_set before = 0; living != before && living & position->targets;) {
        before = living;
        for (int i = 0; i < count; i++) {
            if (!(groups[i].stones & living))
                continue;
            eyes[i] = two_eyes_of(&groups[i], enclosures, enclosure_count, living);
            for (const enclosure *each = enclosures;
                 !eyes[i] && each < enclosures + enclosure_count; each++)
                if (!(each->wall & ~groups[i].stones) && popcount(each->points) > 3 &&
                    qs_eye_shape_wins(shapes, graph, position, each->points, DEFENDER))
                    eyes[i] = each->points;
            if (!eyes[i])
                living &= ~groups[i].stones;
        }
    }
    if (!(living & position->targets))
        return false;

    *zone = 0;
    for (vertex_set wanted = lowest_vertex(living & position->targets); wanted & ~*zone;) {
        for (int i = 0; i < count; i++) {
            if (groups[i].stones & wanted) {
                *zone |= groups[i].stones | groups[i].miai | eyes[i];
                wanted |= graph_around(graph, eyes[i]);
            }
        }
    }
    return true;
}

bool qs_safety_decides(const safety *found, eye_shapes *shapes, const region_graph *graph,
                       const local_position *position, int side, vertex_set *zone)
{
    if (side == ATTACKER)
        return is_dead(found, shapes, graph, position, zone);
    *zone =
        zone_of(found, DEFENDER, lowest_vertex(position->targets & found->safe[DEFENDER].stones));
    return *zone || has_two_eyes(found, shapes, graph, position, zone);
}
#endif
