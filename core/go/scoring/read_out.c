#include "go/scoring/read_out.h"

#include "go/life/eyes.h"
#include "go/solve/stakes.h"

#if !QS_SMALL
/* Ownership is per mille, for a chain's own colour. */
enum {
    NODES_PER_READING = 15000, /* once a short one has cast doubt on the estimate */
    NODES_IF_DOUBTFUL = 500,
    NODES_IF_SURE = 100,
    EARLY_DIVISOR = 8, /* of all those, in the middle of a game */
    NODES_PER_STONE = 1000,
    SMALL_ROOM = 12, /* with so few empty points, a guess is not good enough */
    MOST_ROOM = 20,
    SURE_OWNERSHIP = 900,
    LEAST_SURELY_DEAD = 4, /* fewer stones than this are not read if they seem surely dead */
};

typedef struct checker {
    life_reader *reader;
    ownership_map *ownership;
    marked_board *marked;
    read_verdicts *found;
    node_meter meter;
    int nodes_left, divisor;
    int largest_unsettled;
    point_set safe;         /* by their room, or by reading */
    point_set trusted;      /* those too that seem sure to live, with what look like two eyes */
    point_set in_seki;      /* whoever moves first */
    point_set unread, read; /* stones; neither has those that are safe from the start */
} checker;

static void add_to(point_set *set, const point_set *more)
{
    *set = qs_set_or(set, more);
}

/* Besides the safe stones, a reading relies on the other groups that seem sure to live, and would
 * have two eyes even if its own stones lived. */
static void presume_around(checker *self, const point_set *group)
{
    marked_board revived = *self->marked;
    qs_marked_set_status(&revived, group, false);
    point_set sure = qs_set_minus(&self->trusted, &revived.dead);
    int own = survey_colour(&self->reader->question.survey, group);
    point_set extent = qs_set_or(&revived.living[own], &revived.enclosed[own]);
    extent = qs_set_flood(group, &extent);
    sure = qs_set_minus(&sure, &extent);
    for (int colour = QS_BLACK; colour <= QS_WHITE; colour++) {
        eye_report eyes;
        qs_eyes_assess(&revived, colour, &eyes);
        sure = qs_set_minus(&sure, &eyes.short_of_eyes);
    }
    sure = qs_set_minus(&sure, &self->in_seki);
    sure = qs_set_minus(&sure, &self->found->unsettled);
    self->reader->question.survey.safe = qs_set_or(&self->safe, &sure);
}

static life_reading read_with(checker *self, int first, int nodes)
{
    uint64_t before = self->meter.nodes;
    life_reading reading = qs_life_read(self->reader, first, QS_NO_POINT, &self->meter,
                                        (uint64_t)clamp_int(self->nodes_left, 1, nodes));
    self->nodes_left -= (int)(self->meter.nodes - before);
    return reading;
}

/* The opposing chains that touch a group and are not safe. */
static point_set weak_captors(const checker *self, const point_set *group)
{
    const go_survey *survey = &self->reader->question.survey;
    point_set others =
        qs_set_minus(&survey->stones[opponent(survey_colour(survey, group))], &survey->safe);
    point_set touched = qs_set_dilate(group, &others);
    return qs_set_flood(&touched, &others);
}

static void give(checker *self, const point_set *stones, bool lives)
{
    int colour = survey_colour(&self->reader->question.survey, stones);
    qs_marked_set_status(self->marked, stones, !lives);
    qs_ownership_give(self->ownership, *stones, lives ? colour : opponent(colour), QS_SURE);
}

static void settle_alive(checker *self, const point_set *group, const life_reading *reading)
{
    give(self, group, true);
    if (qs_region_is_faithful(&reading->regions[DEFENDER]))
        add_to(&self->found->proven, group);
    if (reading->is_read && reading->level == LEVEL_ALIVE) {
        add_to(&self->safe, group);
    } else if (reading->is_read) {
        life_reading best = read_with(self, DEFENDER, NODES_PER_READING / self->divisor);
        if (best.is_read && best.level == LEVEL_SEKI)
            add_to(&self->in_seki, group);
        point_set liberties = qs_set_dilate(group, &self->marked->neutral);
        qs_ownership_give(self->ownership,
                          qs_set_and(&liberties, &self->reader->question.survey.empty), QS_BLACK,
                          0);
    }
}

/* Whether a group in seki would have two eyes without some stones. Then it cannot take them and
 * live, and they are in seki with it. */
static bool holds_in_seki(checker *self, const point_set *stones, const point_set *captors)
{
    life_question *question = &self->reader->question, before = *question;
    int colour = survey_colour(&question->survey, stones);
    question->survey.stones[colour] = qs_set_minus(&question->survey.stones[colour], stones);
    add_to(&question->survey.empty, stones);
    question->targets = *captors;
    bool holds = qs_life_is_alive(self->reader, &self->meter, NODES_IF_DOUBTFUL);
    *question = before;
    return holds;
}

/* Stones inside a larger group can often be captured only at the cost of its life. So they are dead
 * only if that group has been found to live, and of two that would both be dead, the larger is. */
static void settle_dead(checker *self, const point_set *group, const life_reading *reading)
{
    point_set captors = weak_captors(self, group), larger = qs_set_and(&captors, &self->read);
    point_set doubtful = qs_set_minus(&larger, &self->in_seki);
    point_set inside = qs_set_and(&captors, &self->marked->dead);
    if (!set_is_empty(&doubtful) || qs_set_count(&inside) > qs_set_count(group))
        return;
    bool lives = !set_is_empty(&larger) && holds_in_seki(self, group, &larger);
    give(self, group, lives);
    if (!lives && !set_is_empty(&inside))
        give(self, &inside, true);
    point_set frail = qs_stakes_frail_captors(&self->reader->question.survey, group);
    if (reading->is_proven && set_is_empty(&frail))
        add_to(&self->found->proven, group);
}

static void leave_open(checker *self, const point_set *group, const life_reading readings[2])
{
    read_verdicts *found = self->found;
    found->unsettled = qs_set_or(&found->unsettled, group);
    if (qs_set_count(group) <= self->largest_unsettled ||
        readings[DEFENDER].level == readings[ATTACKER].level)
        return;
    self->largest_unsettled = qs_set_count(group);
    for (int side = DEFENDER; side <= ATTACKER; side++)
        found->urgent[survey_colour(&self->reader->question.survey, group) ^ side] =
            readings[side].move;
}

static bool is_sound(const life_reading *reading)
{
    return reading->is_checked || reading->survives;
}

/* A group in seki needs a partner, so the last stones that could be one are. */
static bool joins_seki(checker *self, const point_set *group)
{
    point_set captors = weak_captors(self, group);
    captors = qs_set_and(&captors, &self->in_seki);
    point_set others = weak_captors(self, &captors);
    others = qs_set_minus(&others, &self->marked->dead);
    others = qs_set_minus(&others, group);
    if (set_is_empty(&captors) || !set_is_empty(&others))
        return false;
    give(self, group, true);
    if (qs_set_intersects(&captors, &self->found->proven))
        add_to(&self->found->proven, group);
    return true;
}

static bool fails(const life_reading *reading)
{
    return reading->first == ATTACKER ? reading->level >= LEVEL_SEKI : reading->level == LEVEL_DEAD;
}

/* The side that the estimate goes against moves first. If that does not help it, the estimate is
 * right. A short search is enough, unless it casts doubt on that. */
static void check_group(checker *self, const point_set *group, int nodes)
{
    self->reader->question.targets = *group;
    presume_around(self, group);
    int first = qs_set_intersects(group, &self->marked->dead) ? DEFENDER : ATTACKER;
    life_reading readings[2];
    int longer = min_int(NODES_PER_READING, NODES_PER_STONE * qs_set_count(group)) / self->divisor;
    for (int i = 0, side = first; i < 2; i++, side ^= 1) {
        life_reading *reading = &readings[side];
        *reading = read_with(self, side, i ? longer : nodes);
        if (!i && reading->has_region && !is_sound(reading) &&
            (!fails(reading) || (!reading->is_read && reading->room <= SMALL_ROOM))) {
            qs_stakes_prove_neighbours(self->reader, &self->meter);
            *reading = read_with(self, side, longer);
        }
        if (!is_sound(reading))
            return;
        if (fails(reading)) {
            (side == ATTACKER ? settle_alive : settle_dead)(self, group, reading);
            return;
        }
    }
    leave_open(self, group, readings);
}

/* The largest chain that is left, with those joined to it that have the same mark. */
static point_set pop_group(checker *self)
{
    point_set largest = qs_survey_largest_chain(self->marked->stones, &self->unread);
    point_set group = qs_survey_group(&self->reader->question.survey, qs_set_first(&largest));
    bool is_dead = qs_set_intersects(&largest, &self->marked->dead);
    group = (is_dead ? qs_set_and : qs_set_minus)(&group, &self->marked->dead);
    group = qs_set_and(&group, &self->unread);
    self->unread = qs_set_minus(&self->unread, &group);
    return group;
}

/* A seki or a race is easily missed, so stones that seem surely dead are in doubt all the same if
 * their captors are not safe. Stones that seem surely alive are, if there are many of them. */
static int nodes_for(const checker *self, const point_set *group)
{
    const go_survey *survey = &self->reader->question.survey;
    int colour = survey_colour(survey, group);
    int owned = qs_ownership_mean(self->ownership->at, group, colour);
    point_set captors = weak_captors(self, group),
              lost = qs_set_and(&self->read, &self->marked->dead);
    lost = qs_set_minus(&lost, &self->found->unsettled);
    if (qs_set_intersects(&captors, &lost))
        return 0;
    bool is_dead = qs_set_intersects(group, &self->marked->dead);
    if ((is_dead ? -owned : owned) < SURE_OWNERSHIP || !set_is_empty(&captors))
        return NODES_IF_DOUBTFUL / self->divisor;
    return self->divisor > 1 || (is_dead && qs_set_count(group) < LEAST_SURELY_DEAD)
               ? 0
               : NODES_IF_SURE;
}

void qs_read_out(board_reader *memory, const kernels *chosen, const canonical_game *game,
                 bool is_late, ownership_map *ownership, marked_board *marked, read_verdicts *found)
{
    life_question *question = &memory->reader.question;
    *question = (life_question){.rules = game->rules,
                                .ko_point = game->ko_point,
                                .ko_colour = game->ko_colour,
                                .is_tight = true,
                                .most_room = is_late ? MOST_ROOM : SMALL_ROOM};
    go_survey *survey = &question->survey;
    qs_survey_init(survey, game->width, game->height, game->stones);
    if (!qs_survey_is_legal(survey))
        return;
    survey->safe = qs_set_minus(&survey->safe, &marked->dead);
    qs_stakes_presume(survey, (ownership_pair){ownership->at, ownership->at}, false);
    found->proven = qs_set_or(&found->proven, &survey->proven);

    int divisor = is_late ? 1 : EARLY_DIVISOR;
    checker self = {&memory->reader, ownership,         marked,
                    found,           unlimited_meter(), memory->most_nodes / divisor,
                    divisor};
    self.safe = survey->safe;
    qs_stakes_presume(survey, (ownership_pair){ownership->at, ownership->at}, true);
    self.trusted = survey->safe;
    self.unread = qs_set_minus(&survey->board, &survey->empty);
    self.unread = qs_set_minus(&self.unread, &self.safe);
    self.unread = qs_set_minus(&self.unread, &found->proven);
    qs_life_search_init(&memory->reader.search, chosen,
                        (arena){memory->tables, sizeof memory->tables});
    while (!set_is_empty(&self.unread)) {
        survey->safe = self.safe;
        point_set group = pop_group(&self);
        int nodes = nodes_for(&self, &group);
        if (!joins_seki(&self, &group) && nodes && self.nodes_left > 0)
            check_group(&self, &group, nodes);
        self.read = qs_set_or(&self.read, &group);
    }
}
#endif
