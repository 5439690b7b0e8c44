/* The solver reads whatever fits in a region. For a group that is too large or too open for that,
 * the Go player gives an estimate, by a search in which both sides must play near the group. */
#include "engine/life.h"

#include <quinstone/score.h>

#include "base/memory.h"
#include "engine/go.h"
#include "go/life/ownership.h"
#include "go/solve/stakes.h"

#if !QS_SMALL
enum {
    MOST_GROUPS = 3,          /* that are read, in search of one that is not settled */
    OPEN_GROUP_NODES = 20000, /* the most for a group that faces the open board */
    LEAST_VISITS = 12,
    MOST_VISITS = 200,
    LOCAL_RADIUS = 2,
    LOCAL_PLIES = 4,
    ESTIMATE_MOVES = 6,
};

typedef struct life_job {
    qs_engine *engine;
    const go_game *game;
    const qs_life_request *request;
    search_budget budget;
    life_question question; /* with no targets yet */
    int16_t ownership[2][POINT_LIMIT];
    ownership_pair known; /* those, or null in a problem */
} life_job;

/* The report lasts until the engine's memory is next used. */
static qs_status search_with(life_job *self, int colour, qs_request request, uint64_t visits,
                             const qs_report **report)
{
    static const qs_player player = {sizeof player, QS_ENGINE};
    point_set stones[2];
    qs_go_board_stones(&self->game->board, stones);
    go_game game = *self->game;
    if (colour != game.turn || go_is_passed_out(&game) || game.move_count == MAX_GO_MOVES) {
        qs_go_set_stones(&game, stones);
        qs_go_set_turn(&game, colour);
    }
    request.player = &player;
    request.nodes =
        self->engine->go_network.weights ? visits : visits * PLAYOUTS_PER_EVALUATION + MOST_VISITS;
    request.ponders = request.new_tree = request.ignores_history = true;
    return qs_search_go(self->engine, &game, &request, report);
}

static qs_status look_at_board(life_job *self)
{
    qs_life_question_init(&self->question, self->game);
    for (int colour = QS_BLACK; colour <= QS_WHITE && !qs_survey_is_problem(&self->question.survey);
         colour++) {
        const qs_report *report;
        qs_status status = search_with(self, colour, (qs_request){0}, 1, &report);
        if (status != QS_OK)
            return status;
        copy_bytes(self->ownership[colour], report->ownership,
                   (size_t)QS_POINT(0, self->question.survey.height) * sizeof *report->ownership);
        self->known[colour] = self->ownership[colour];
    }
    qs_stakes_presume(&self->question.survey, self->known, true);
    return QS_OK;
}

/* Half of the budget is kept back if the Go player may be needed. */
static bool read_group(life_job *self, life_reader *reader, int stone)
{
    const go_game *game = self->game;
    life_question *question = &reader->question;
    *question = self->question;
    question->targets = qs_stakes_group(&question->survey, stone);
    node_meter meter = unlimited_meter();
    if (self->known[QS_BLACK])
        qs_stakes_prove_neighbours(reader, &meter);

    bool is_open = set_has(&self->question.survey.safe, stone);
    budget_part part;
    qs_budget_part_start(&part, &self->budget, is_open || self->known[QS_BLACK] ? 2 : 1,
                         is_open ? OPEN_GROUP_NODES : 0);
    bool is_open_question =
        qs_life_answer(self->engine->life, reader, game->turn, self->request, &part.budget);
    qs_budget_part_finish(&part, &self->budget);
    self->engine->life->info.target = stone;
    return is_open_question;
}

/* If no group is unsettled, the answer is about the first. */
static void read_group_at_stake(life_job *self, life_reader *reader)
{
    point_set rest = qs_set_minus(&self->question.survey.board, &self->question.survey.empty);
    int first = qs_stakes_choose(&self->question.survey, rest, self->known), stone = first;
    rest = qs_set_minus(&rest, &self->question.survey.safe);
    for (int tries = 0; tries < MOST_GROUPS && stone != QS_NO_POINT; tries++) {
        bool is_unsettled = read_group(self, reader, stone);
        if (is_unsettled && (stone == first || self->engine->life->lines[MOVERS_LINE].is_read))
            return;
        rest = qs_set_minus(&rest, &reader->question.targets);
        stone = qs_stakes_choose(&self->question.survey, rest, self->known);
    }
    if (self->engine->life->info.target != first)
        read_group(self, reader, first);
}

static qs_status estimate_line(life_job *self, const point_set *targets, int index, int lines_left)
{
    life_answer *answer = self->engine->life;
    const answer_line *line = &answer->lines[index];
    int colour = line->info.colour, forced = index > OTHERS_LINE ? line->moves[0] : QS_NO_POINT;
    point_set near = qs_set_near(targets, LOCAL_RADIUS), rest = self->question.survey.empty;
    qs_avoided_move avoided[2 * MAX_POINTS + 1];
    int count = 0;
    for (int point; (point = set_pop(&rest)) != QS_NO_POINT;) {
        bool is_near = set_has(&near, point);
        if (point != forced && (!is_near || forced != QS_NO_POINT))
            avoided[count++] = (qs_avoided_move){point, colour, is_near ? 1 : LOCAL_PLIES};
        if (!is_near)
            avoided[count++] = (qs_avoided_move){point, opponent(colour), LOCAL_PLIES};
    }
    if (forced >= 0)
        avoided[count++] = (qs_avoided_move){QS_PASS, colour, 1};

    budget_part part;
    qs_budget_part_start(&part, &self->budget, lines_left, MOST_VISITS * NODES_PER_VISIT);
    part.request.avoided = avoided;
    part.request.avoided_count = count;
    const qs_report *report;
    int visits = max_int((int)(part.request.nodes / NODES_PER_VISIT), LEAST_VISITS);
    qs_status status = search_with(self, colour, part.request, (uint64_t)visits, &report);
    if (status != QS_OK)
        return status;
    relaxed_add(&self->budget.nodes, (uint64_t)visits * NODES_PER_VISIT);
    bool lives = qs_ownership_mean(report->ownership, targets, answer->info.colour) >= 0;
    qs_life_answer_estimate(answer, index, lives, report->lines[0]->moves,
                            min_int(report->lines[0]->length, ESTIMATE_MOVES));
    return QS_OK;
}

/* The solver's own guesses are good in a problem, but not in the open fights of a game. */
static bool needs_estimate(const life_job *self, const answer_line *line)
{
    bool is_shut_in = !self->known[QS_BLACK] &&
                      !set_has(&self->question.survey.safe, self->engine->life->info.target);
    return line->has_no_reading ||
           (!is_shut_in && !line->info.exact && !line->is_read && !line->is_checked);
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
        read_group(&self, reader, request->target);
    else
        read_group_at_stake(&self, reader);

    life_answer *answer = engine->life;
    point_set targets = reader->question.targets;
    for (int i = 0; i < answer->line_count && status == QS_OK; i++)
        if (needs_estimate(&self, &answer->lines[i]))
            status = estimate_line(&self, &targets, i, answer->line_count - i);
    qs_life_answer_conclude(answer);
    answer->info.nodes = relaxed_load(&self.budget.nodes);
    answer->info.time_ms = qs_budget_elapsed_ms(&self.budget);
    return status;
}
#endif
