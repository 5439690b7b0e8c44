/* A group's value is its fate with the side to move first, and only a mistake can change that. It
 * is read around each move that touches the group, or that turns the network's view of it. */
#include "review/read_fates.h"

#include "engine/life.h"
#include "go/life/ownership.h"
#include "go/solve/stakes.h"
#include "review/fates.h"

#if !QS_SMALL
enum { NODES_IF_TOUCHED = 500, NODES_IF_TURNED = 10000, MOVES_BACK = 2 };

typedef struct fate_reader {
    reviewer *review;
    life_reader *reader;
    node_meter meter;
} fate_reader;

typedef struct group_value {
    enum { UNKNOWN, DIES, LIVES } fate;
    int move; /* of the side to move, if it gets its way */
    point_set stones;
} group_value;

static void ask_about(fate_reader *self, review_step *step)
{
    qs_reviewer_replay(self->review, step);
    life_question *question = &self->reader->question;
    qs_life_question_init(question, self->review->board->go);
    question->is_tight = true;
    qs_stakes_presume(&question->survey, (ownership_pair){step->go->ownership, step->go->ownership},
                      true);
}

static group_value read_value(fate_reader *self, review_step *step, const point_set *group,
                              int colour, int nodes)
{
    group_value value = {UNKNOWN, .stones = qs_set_and(group, &step->go->stones[colour])};
    if (2 * qs_set_count(&value.stones) <= qs_set_count(group))
        return value;
    ask_about(self, step);
    life_question *question = &self->reader->question;
    value.stones = question->targets = qs_set_flood(&value.stones, &step->go->stones[colour]);
    question->survey.safe = qs_set_minus(&question->survey.safe, &value.stones);
    if (!qs_survey_is_legal(&question->survey))
        return value;
    life_reading reading =
        qs_life_read(self->reader, step->turn ^ colour, QS_NO_POINT, &self->meter, (uint64_t)nodes);
    value.move = reading.move;
    point_set frail = qs_stakes_frail_captors(&question->survey, &value.stones);
    if (reading.survives ? qs_region_is_faithful(&reading.regions[DEFENDER])
                         : reading.is_proven && reading.level == LEVEL_DEAD && set_is_empty(&frail))
        value.fate = reading.survives ? LIVES : DIES;
    return value;
}

static void read_group(fate_reader *self, review_step *step, const point_set *group, int colour,
                       int nodes)
{
    game_review *review = self->review->review;
    group_value after = read_value(self, step, group, colour, nodes);
    for (int back = 0; back < MOVES_BACK && after.fate && has_both_values(step); back++, step--) {
        group_value before = read_value(self, step - 1, group, colour, nodes);
        bool lives = after.fate == LIVES, is_mistake = lives != (step->info.colour == colour);
        if (before.fate && before.fate != after.fate && is_mistake && before.move != QS_PASS)
            qs_add_fate_change(review, step, before.stones,
                               (qs_fate_change){colour, lives, .exact = true, .better = before.move,
                                                .reply = after.move});
        after = before;
    }
}

static void read_step(fate_reader *self, review_step *step, bool wants_turned)
{
    ask_about(self, step);
    const go_survey survey = self->reader->question.survey;
    point_set near = step->info.move == QS_PASS ? (point_set){0} : set_of(step->info.move);
    near = qs_set_near(&near, 1);
    for (int colour = QS_BLACK; colour <= QS_WHITE; colour++) {
        for (point_set rest = qs_set_minus(&survey.stones[colour], &survey.safe);
             !set_is_empty(&rest);) {
            point_set group = qs_survey_group(&survey, qs_set_first(&rest));
            rest = qs_set_minus(&rest, &group);
            bool is_turned = (qs_ownership_mean(step->go->ownership, &group, colour) < 0) !=
                             (qs_ownership_mean(step[-1].go->ownership, &group, colour) < 0);
            if (is_notable_group(self->review->review, &group) && is_turned == wants_turned &&
                (is_turned || qs_set_intersects(&group, &near)))
                read_group(self, step, &group, colour,
                           is_turned ? NODES_IF_TURNED : NODES_IF_TOUCHED);
        }
    }
}

void qs_read_fate_changes(reviewer *self)
{
    qs_request request = qs_reviewer_request(self, WHOLE_BUDGET, 1);
    request.nodes *= NODES_PER_VISIT;
    search_budget budget = {.stop_requested = &self->engine->stop_requested};
    qs_budget_start(&budget, &request, self->engine->options.now_ms, 1);
    fate_reader fates = {self, qs_engine_life_reader(self->engine), qs_meter_start(&budget, true)};
    game_review *review = self->review;
    for (int pass = 0; pass < 2 && fates.reader; pass++) {
        for (review_step *step = review->steps + review->info.move_count;
             step > review->steps && !fates.meter.stopped; step--) {
            if (has_both_values(step))
                read_step(&fates, step, pass == 0);
            qs_meter_poll(&fates.meter);
        }
    }
}
#endif
