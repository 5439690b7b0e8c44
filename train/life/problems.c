#include "train/life/problems.h"

#include "base/random.h"

enum { SIZE = 19, LEAST_STONES = 3, MOST_STONES = 26, LEAST_ROOM = 5, MOST_ROOM = 18 };

static bool happens(uint64_t *random, int percent)
{
    return random_below(random, 100) < percent;
}

static int random_member(const point_set *set, uint64_t *random)
{
    int16_t points[MAX_POINTS];
    int count = set_list(set, QS_MAX_SIZE, points);
    return count ? points[random_below(random, count)] : QS_NO_POINT;
}

/* The targets become the group of the largest unsafe chain among some stones. */
static bool finish(life_problem *problem, point_set stones[2], point_set among)
{
    go_survey *survey = &problem->survey;
    point_set board = qs_set_rectangle(SIZE, SIZE), empty = qs_set_or(&stones[0], &stones[1]);
    empty = qs_set_minus(&board, &empty);
    for (int colour = QS_BLACK; colour <= QS_WHITE; colour++) {
        point_set breathing = qs_set_dilate(&empty, &stones[colour]);
        stones[colour] = qs_set_flood(&breathing, &stones[colour]);
    }
    qs_survey_init(survey, SIZE, SIZE, stones);
    among = qs_set_flood(&among, &stones[survey_colour(survey, &among)]);
    among = qs_set_minus(&among, &survey->safe);
    point_set largest = qs_set_largest_component(among);
    if (set_is_empty(&largest))
        return false;
    problem->targets = qs_survey_group(survey, qs_set_first(&largest));
    int count = qs_set_count(&problem->targets);
    return count >= LEAST_STONES && count <= MOST_STONES;
}

static point_set random_part(point_set set, int percent, uint64_t *random)
{
    point_set kept = {0};
    for (int point; (point = set_pop(&set)) != QS_NO_POINT;)
        if (happens(random, percent))
            set_add(&kept, point);
    return kept;
}

static point_set rim_of(const point_set *shape, const point_set *board)
{
    point_set grown = qs_set_dilate(shape, board);
    return qs_set_minus(&grown, shape);
}

/* A skyline on the bottom edge. */
static point_set random_eye_space(uint64_t *random)
{
    point_set space = {0};
    int first = happens(random, 70) ? 0 : 3 + random_below(random, 3);
    int width = 2 + random_below(random, 5),
        height = 1 + random_below(random, 2 + 2 * !first) * 3 / 4 + happens(random, 20);
    int floor = first && happens(random, 15) ? 2 + random_below(random, 3) : 0;
    for (int x = first; x < first + width; x++) {
        for (int y = floor; y < floor + height; y++)
            set_add(&space, QS_POINT(x, y));
        height = clamp_int(height + (random_below(random, 7) - 4) / 2, 1, 4);
    }
    return space;
}

bool problem_make_up(life_problem *problem, uint64_t *random)
{
    point_set board = qs_set_rectangle(SIZE, SIZE), edge = qs_set_rectangle(SIZE, 1);
    point_set space = random_eye_space(random), ring = rim_of(&space, &board);
    point_set corners = qs_set_near(&space, 1);
    corners = random_part(qs_set_and(&corners, &board), 50, random);
    corners = qs_set_minus(&corners, &space);
    ring = qs_set_or(&ring, &corners);
    point_set inside = qs_set_or(&space, &ring), wall = rim_of(&inside, &board);
    point_set all = qs_set_or(&inside, &wall), backing = rim_of(&all, &board);

    point_set side = qs_set_rectangle(1, SIZE), stones[2];
    edge = qs_set_or(&edge, &side);
    point_set bare = random_part(edge, 75, random);
    stones[QS_WHITE] =
        random_part(qs_set_minus(&ring, &bare), 55 + random_below(random, 45), random);
    stones[QS_BLACK] =
        random_part(qs_set_minus(&wall, &bare), 75 + random_below(random, 25), random);
    backing = random_part(qs_set_minus(&backing, &edge), 30, random);
    stones[QS_BLACK] = qs_set_or(&stones[QS_BLACK], &backing);
    for (int colour = QS_BLACK; colour <= QS_WHITE; colour++) {
        point_set free = qs_set_minus(&inside, &stones[opponent(colour)]);
        free = random_part(free, random_below(random, colour == QS_BLACK ? 30 : 15), random);
        stones[colour] = qs_set_or(&stones[colour], &free);
    }
    return finish(problem, stones, stones[QS_WHITE]);
}

bool problem_from_game(life_problem *problem, const go_game *game, uint64_t *random)
{
    point_set stones[2];
    qs_go_board_stones(&game->board, stones);
    go_survey survey;
    qs_survey_init(&survey, SIZE, SIZE, stones);
    int colour = random_below(random, 2), stone = random_member(&stones[colour], random);
    if (stone == QS_NO_POINT)
        return false;
    point_set group = qs_survey_group(&survey, stone), room = qs_set_dilate(&group, &survey.empty);
    if (qs_set_count(&room) < LEAST_ROOM || qs_set_count(&room) > MOST_ROOM)
        return false;
    point_set near = qs_set_near(&group, 2 + random_below(random, 2)),
              close = qs_set_near(&group, 1);
    close = qs_set_flood(&close, &stones[colour]);
    stones[colour] = qs_set_or(&group, &close);
    stones[opponent(colour)] = qs_set_and(&stones[opponent(colour)], &near);
    return finish(problem, stones, group);
}

bool problem_mutate(life_problem *problem, uint64_t *random)
{
    point_set stones[2] = {problem->survey.stones[0], problem->survey.stones[1]};
    point_set near = qs_set_near(&problem->targets, 1), among = problem->targets;
    near = qs_set_and(&near, &problem->survey.board);
    int point = random_member(&near, random), colour = random_below(random, 3);
    set_remove(&among, point);
    set_remove(&stones[QS_BLACK], point);
    set_remove(&stones[QS_WHITE], point);
    if (colour != QS_EMPTY)
        set_add(&stones[colour], point);
    return finish(problem, stones, among);
}
