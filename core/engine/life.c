/* Chooses the group and has the solver read it. What the solver cannot read is left to an estimate.
 */
#include "engine/life.h"

#include "base/memory.h"
#include "engine/life_estimate.h"

#if !QS_SMALL
enum {
    MOST_GROUPS = 3,          /* that are read, in search of one that is not settled */
    OPEN_GROUP_NODES = 20000, /* the most for a group that faces the open board */
    NODES_FOR_CHAIN = 20000,
    NODES_FOR_FRAIL = 20000,
};

static qs_status look_at_board(life_job *self)
{
    qs_life_question_init(&self->question, self->game);
    if (!qs_survey_is_legal(&self->question.survey))
        return QS_ERROR_NO_LIBERTY;
    for (int colour = QS_BLACK; colour <= QS_WHITE && !qs_survey_is_problem(&self->question.survey);
         colour++) {
        const qs_report *report;
        qs_status status = qs_life_ask_player(self, colour, (qs_request){0}, 1, &report);
        if (status != QS_OK)
            return status;
        copy_bytes(self->ownership[colour], report->ownership,
                   (size_t)QS_POINT(0, self->question.survey.height) * sizeof *report->ownership);
        self->known[colour] = self->ownership[colour];
    }
    qs_stakes_presume(&self->question.survey, self->known, true);
    return QS_OK;
}

static point_set chain_at(const life_job *self, int stone)
{
    point_set seed = set_of(stone);
    return qs_go_chains_at(self->game, &seed);
}

/* Half of the budget is kept back if the Go player may be needed. */
static bool read_group(life_job *self, life_reader *reader, int stone, bool takes_chain)
{
    const go_game *game = self->game;
    life_question *question = &reader->question;
    *question = self->question;
    question->targets = qs_stakes_group(&question->survey, stone);
    if (takes_chain)
        question->targets = chain_at(self, stone);
    node_meter meter = unlimited_meter();
    if (self->known[QS_BLACK])
        qs_stakes_prove_neighbours(reader, &meter);

    self->is_open = set_has(&self->question.survey.safe, stone) ||
                    qs_survey_is_open(&question->survey, &question->targets);
    budget_part part;
    qs_budget_part_start(&part, &self->budget, self->is_open || self->known[QS_BLACK] ? 2 : 1,
                         set_has(&self->question.survey.safe, stone) ? OPEN_GROUP_NODES : 0);
    bool is_open_question =
        qs_life_answer(self->engine->life, reader, game->turn, self->request, &part.budget);
    qs_budget_part_finish(&part, &self->budget);
    self->engine->life->info.target = stone;
    return is_open_question;
}

/* One reading of the reader's question, with at most half of the budget. */
static life_reading probe(life_job *self, life_reader *reader, int first, uint64_t most_nodes)
{
    budget_part part;
    qs_budget_part_start(&part, &self->budget, 2, most_nodes);
    node_meter meter = qs_meter_start(&part.budget, true);
    life_reading reading = qs_life_read(reader, first, QS_NO_POINT, &meter, 0);
    qs_meter_flush(&meter);
    qs_budget_part_finish(&part, &self->budget);
    return reading;
}

static int level_at_best(const life_job *self)
{
    const answer_line *lines = self->engine->life->lines;
    return max_int(lines[MOVERS_LINE].level, lines[OTHERS_LINE].level);
}

/* A death may not rest on the presumption that a frail stone is safe. */
static bool read_warily(life_job *self, life_reader *reader, int stone)
{
    bool is_open_question = read_group(self, reader, stone, false);
    go_survey *survey = &reader->question.survey;
    point_set frail = qs_stakes_frail_captors(survey, &reader->question.targets);
    if (level_at_best(self) > LEVEL_DEAD || set_is_empty(&frail))
        return is_open_question;
    survey->safe = qs_set_minus(&survey->safe, &frail);
    life_reading defence = probe(self, reader, DEFENDER, NODES_FOR_FRAIL);
    if (defence.is_checked && defence.level == LEVEL_DEAD)
        return is_open_question;
    self->question.survey.safe = qs_set_minus(&self->question.survey.safe, &frail);
    return read_group(self, reader, stone, false);
}

/* A group may live and still lose the very stone that was asked about. */
static void read_target(life_job *self, life_reader *reader, int stone)
{
    read_warily(self, reader, stone);
    const answer_line *lines = self->engine->life->lines;
    point_set chain = chain_at(self, stone);
    if (min_int(lines[MOVERS_LINE].level, lines[OTHERS_LINE].level) < LEVEL_SEKI ||
        qs_set_equals(&chain, &reader->question.targets))
        return;
    reader->question.targets = chain;
    life_reading attack = probe(self, reader, ATTACKER, NODES_FOR_CHAIN);
    if (attack.is_checked && attack.level < LEVEL_SEKI)
        read_group(self, reader, stone, true);
    else
        reader->question.targets = qs_stakes_group(&reader->question.survey, stone);
}

/* If no group is unsettled, the answer is about the first. */
static void read_group_at_stake(life_job *self, life_reader *reader)
{
    point_set rest = qs_set_minus(&self->question.survey.board, &self->question.survey.empty);
    int first = qs_stakes_choose(&self->question.survey, rest, self->known), stone = first;
    rest = qs_set_minus(&rest, &self->question.survey.safe);
    for (int tries = 0; tries < MOST_GROUPS && stone != QS_NO_POINT; tries++) {
        bool is_unsettled = read_warily(self, reader, stone);
        if (is_unsettled && (stone == first || self->engine->life->lines[MOVERS_LINE].is_read))
            return;
        rest = qs_set_minus(&rest, &reader->question.targets);
        stone = qs_stakes_choose(&self->question.survey, rest, self->known);
    }
    if (self->engine->life->info.target != first)
        read_group(self, reader, first, false);
}

/* The solver's own guesses are good in a problem, but not in the fights of a game. Around an open
 * group, even its frame is only a guess. */
static bool needs_estimate(const life_job *self, const answer_line *line)
{
    return line->has_no_reading ||
           (!line->is_checked && (self->is_open || (self->known[QS_BLACK] && !line->is_read)));
}

life_reader *qs_engine_life_reader(qs_engine *engine)
{
    engine->kept = (kept_search){0};
    arena memory = qs_table_lend(&engine->table);
    size_t left = memory.left;
    if (left < arena_cost(sizeof(life_reader)) + LEAST_LIFE_TABLE_BYTES)
        return NULL;
    life_reader *reader = arena_take(&memory, sizeof *reader);
    memory.left = left - arena_cost(sizeof *reader);
    qs_life_search_init(&reader->search, engine->kernels, memory);
    return reader;
}

qs_status qs_read_life(qs_engine *engine, const go_game *game, const qs_life_request *request)
{
    life_job self = {engine, game, request, {.stop_requested = &engine->stop_requested}};
    qs_request limits = {.nodes = request->nodes,
                         .time_ms = request->time_ms,
                         .should_stop = request->should_stop,
                         .context = request->context};
    qs_budget_start(&self.budget, &limits, engine->options.now_ms, 1);
    engine->kept = (kept_search){0}; /* so that the answer does not depend on earlier searches */
    qs_status status = look_at_board(&self);
    if (status != QS_OK)
        return status;

    life_reader *reader = qs_engine_life_reader(engine);
    if (!reader)
        return QS_ERROR_MEMORY;
    if (request->has_target)
        read_target(&self, reader, request->target);
    else
        read_group_at_stake(&self, reader);

    life_answer *answer = engine->life;
    point_set targets = reader->question.targets;
    for (int i = 0; i < answer->line_count && status == QS_OK; i++)
        if (needs_estimate(&self, &answer->lines[i]))
            status = qs_life_estimate_line(&self, &targets, i, answer->line_count - i);
    point_set banned = qs_go_banned_by_superko(game);
    qs_life_answer_conclude(answer, &banned);
    answer->info.nodes = relaxed_load(&self.budget.nodes);
    answer->info.time_ms = qs_budget_elapsed_ms(&self.budget);
    return status;
}
#endif
