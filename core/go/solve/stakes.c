#include "go/solve/stakes.h"

#include <quinstone/score.h>

#include "go/life/benson.h"

#if !QS_SMALL
enum {
    SURE_OWNERSHIP = 800,
    LEAST_ROOM = 10, /* in points that are a group's own */
    NODES_PER_NEIGHBOUR = 400,
    LEAST_NEIGHBOUR = 6,
    HARMLESS_STONES = 2,
    FRAIL_LIBERTIES = 3,
};

static int least_ownership(const ownership_pair ownership, int point, int colour)
{
    int sign = colour == QS_BLACK ? 1 : -1;
    return min_int(sign * ownership[QS_BLACK][point], sign * ownership[QS_WHITE][point]);
}

static bool has_room(point_set space, bool trusts_eyes)
{
    point_set eye;
    return qs_set_count(&space) >= LEAST_ROOM ||
           (trusts_eyes && qs_set_pop_component(&space, &eye) && !set_is_empty(&space));
}

/* Even if they seem dead, opposing chains spoil the points around them, but for the smallest. */
static point_set eye_points(const go_survey *survey, const point_set *owned, int colour)
{
    point_set space = qs_set_and(owned, &survey->empty), chain;
    for (point_set rest = survey->stones[opponent(colour)]; qs_set_pop_component(&rest, &chain);) {
        point_set spoilt = qs_set_dilate(&chain, &space);
        if (qs_set_count(&chain) > HARMLESS_STONES || !qs_set_intersects(&chain, owned))
            space = qs_set_minus(&space, &spoilt);
        else
            space = qs_set_or(&space, &chain);
    }
    return space;
}

static void presume_owned(go_survey *survey, const ownership_pair ownership, int colour,
                          bool trusts_eyes)
{
    point_set owned = {0}, rest = survey->board, part;
    for (int point; (point = set_pop(&rest)) != QS_NO_POINT;)
        if (least_ownership(ownership, point, colour) >= SURE_OWNERSHIP)
            set_add(&owned, point);
    point_set doubtful = qs_set_minus(&survey->stones[colour], &owned);
    doubtful = qs_set_flood(&doubtful, &survey->stones[colour]);
    point_set space = eye_points(survey, &owned, colour),
              others = qs_set_minus(&survey->stones[opponent(colour)], &space);
    doubtful = qs_set_or(&doubtful, &others);
    for (owned = qs_set_minus(&owned, &doubtful); qs_set_pop_component(&owned, &part);) {
        point_set stones = qs_set_and(&part, &survey->stones[colour]), chain;
        if (!has_room(qs_set_and(&part, &space), trusts_eyes))
            continue;
        while (qs_set_pop_component(&stones, &chain)) {
            point_set liberties = qs_set_dilate(&chain, &survey->empty);
            if (qs_set_count(&liberties) >= 2)
                survey->safe = qs_set_or(&survey->safe, &chain);
        }
    }
}

void qs_stakes_presume(go_survey *survey, const ownership_pair ownership, bool trusts_eyes)
{
    marked_board marked;
    qs_marked_init(&marked, survey->width, survey->height, survey->stones);
    for (int colour = QS_BLACK; colour <= QS_WHITE; colour++) {
        point_set alive = qs_benson_safe(&marked, colour);
        alive = qs_set_and(&alive, &survey->stones[colour]);
        survey->proven = qs_set_or(&survey->proven, &alive);
        if (ownership[QS_BLACK] && ownership[QS_WHITE])
            presume_owned(survey, ownership, colour, trusts_eyes);
    }
    survey->safe = qs_set_or(&survey->safe, &survey->proven);
}

point_set qs_stakes_group(go_survey *survey, int stone)
{
    if (set_has(&survey->safe, stone)) {
        go_survey bare = *survey;
        bare.safe = (point_set){0};
        point_set whole = qs_survey_group(&bare, stone);
        survey->safe = qs_set_minus(&survey->safe, &whole);
        survey->proven = qs_set_minus(&survey->proven, &whole);
    }
    return qs_survey_group(survey, stone);
}

/* In a problem it is the largest group that is shut in. In a game, size counts by how much the
 * network doubts it. */
static int stake_of(const go_survey *survey, const point_set *group, const ownership_pair ownership)
{
    point_set room = qs_set_dilate(group, &survey->empty), rest = *group;
    room = qs_set_minus(&room, &survey->outside);
    int size = qs_set_count(group), doubt = 0;
    for (int point; ownership[QS_BLACK] && (point = set_pop(&rest)) != QS_NO_POINT;)
        doubt += QS_SURE - max_int(least_ownership(ownership, point, QS_BLACK),
                                   least_ownership(ownership, point, QS_WHITE));
    doubt = qs_set_intersects(group, &survey->safe) ? 0 : QS_SURE / 10 + doubt / size;
    return (size + qs_set_count(&room)) * (1 + doubt);
}

int qs_stakes_choose(const go_survey *survey, point_set among, const ownership_pair ownership)
{
    point_set best = {0}, unsafe = qs_set_minus(&among, &survey->safe);
    among = set_is_empty(&unsafe) ? among : unsafe;
    for (int most = 0; !set_is_empty(&among);) {
        point_set group = qs_survey_group(survey, qs_set_first(&among));
        among = qs_set_minus(&among, &group);
        int stake = stake_of(survey, &group, ownership);
        best = stake > most ? group : best;
        most = max_int(most, stake);
    }
    best = qs_set_largest_component(best);
    return qs_set_first(&best);
}

point_set qs_stakes_frail_captors(const go_survey *survey, const point_set *group)
{
    const point_set *others = &survey->stones[opponent(survey_colour(survey, group))];
    point_set presumed = qs_set_and(others, &survey->safe), frail = {0}, chain;
    point_set touched = qs_set_dilate(group, &presumed);
    for (point_set rest = qs_set_flood(&touched, others); qs_set_pop_component(&rest, &chain);) {
        point_set liberties = qs_set_dilate(&chain, &survey->empty);
        if (qs_set_count(&chain) == 1 && qs_set_count(&liberties) <= FRAIL_LIBERTIES)
            frail = qs_set_or(&frail, &chain);
    }
    return frail;
}

void qs_stakes_prove_neighbours(life_reader *reader, node_meter *meter)
{
    life_question *question = &reader->question;
    go_survey *survey = &question->survey;
    point_set targets = question->targets, near = qs_set_near(&targets, 2), chain;
    near = qs_set_minus(&near, &survey->safe);
    near = qs_set_minus(&near, &targets);
    for (int colour = QS_BLACK; colour <= QS_WHITE; colour++) {
        for (point_set rest = qs_set_flood(&near, &survey->stones[colour]);
             qs_set_pop_component(&rest, &chain);) {
            question->targets = chain;
            if (qs_set_count(&chain) >= LEAST_NEIGHBOUR &&
                qs_life_is_alive(reader, meter, NODES_PER_NEIGHBOUR))
                survey->safe = qs_set_or(&survey->safe, &chain);
        }
    }
    question->targets = targets;
}
#endif
