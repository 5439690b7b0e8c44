/* Once the game is decided, MCTS would play anywhere. So near the end the scorer says which moves
 * are outside the territories, and a short search tries those, or the pass if none is left. They
 * are preferred unless they cost something.
 *
 * For the same reason MCTS would pass with a group at stake. So every pass is first checked under
 * a dynamic komi that makes the game even, where each point counts. And if the scorer has read
 * that some group's fate is open, the move that settles it comes first. */
#include "go/player/passing.h"

#include "go/player/tuning.h"
#include "go/reading/tactics.h"

enum { PERCENT = QS_MILLION / 100 };
enum { READING_NODES_PER_MS = 20 }; /* of the move's limit, so that reading takes a fifth at most */

static const qs_line *best_line(const go_player *self)
{
    return &self->job->best->kept->line;
}

static int for_mover(const go_player *self, int black_lead)
{
    return lead_for(self->game->turn, black_lead);
}

static bool is_decided(const qs_line *line)
{
    return min_int(line->mean, QS_MILLION - line->mean) < DECIDED_PERCENT * PERCENT;
}

/* In a game a move may run a little over its share; an analysis keeps to its limit. */
static bool has_time_to_score(const search_job *job)
{
    const qs_request *request = job->request;
    return (!request->clock_ms ||
            request->clock_ms > SCORING_MS + qs_budget_elapsed_ms(job->budget)) &&
           (request->thrifty || !qs_budget_is_late(job->budget));
}

static bool may_be_near_end(const go_player *self)
{
    const go_board *board = &self->game->board;
    const int16_t *ownership = self->job->best->report.ownership;
    qs_move best = best_line(self)->moves[0];
    if (best == QS_PASS || self->has_opponent_passed)
        return true;
    int doubtful = 0;
    for (int i = 0; i < board->free_count; i++)
        doubtful += abs_int(ownership[point_of(board->free_cells[i])]) < OWNED_PER_MILLE;
    return 100 * doubtful < DOUBTFUL_PERCENT * board->width * board->height &&
           abs_int(ownership[best]) >= OWNED_PER_MILLE && has_time_to_score(self->job);
}

static void score_game(go_player *self)
{
    const go_game *game = self->game;
    if (!game->parts.removes_dead) {
        self->with_dead_stones = *game;
        self->with_dead_stones.parts.removes_dead = true;
        game = &self->with_dead_stones;
    }
#if !QS_SMALL
    int64_t limit_ms = self->job->budget->time.limit_ms;
    if (limit_ms && limit_ms < NODES_PER_BOARD / READING_NODES_PER_MS)
        self->scorer.reader.most_nodes = (int)limit_ms * READING_NODES_PER_MS;
#endif
    qs_go_score(&self->scorer, game, &(qs_score_request){.seed = self->job->request->seed});
}

/* A pass after the opponent's ends the game, and the scorer's count then stands. */
static int ending_lead(const go_player *self)
{
    return self->has_opponent_passed ? for_mover(self, self->scorer.score.lead) : 0;
}

static bool lists_pass(const search_job *job)
{
    return job->moves[job->move_count - 1] == QS_PASS;
}

static bool may_pass(const go_player *self)
{
    bool throws_away = ending_lead(self) < 0 && best_line(self)->mean > QS_MILLION / 2;
    return lists_pass(self->job) && self->scorer.score.finished && !throws_away;
}

static bool must_capture(const go_player *self)
{
    return self->job->request->cleans_up || !self->game->parts.removes_dead;
}

/* Whether a move is outside the territories, or takes a liberty from dead stones that must go. */
static bool is_dame_or_cleanup(const go_player *self, qs_move move)
{
    const go_board *board = &self->game->board;
    const uint8_t *marks = self->scorer.marks;
    int cell = cell_of(move), colour = self->game->turn;
    for (int side = 0; side < 4 && must_capture(self); side++)
        if (board->stones[adjacent(cell, side)] == opponent(colour) &&
            marks[point_of(adjacent(cell, side))] & QS_MARK_DEAD)
            return true;
    bool is_owned =
        marks[move] & (QS_MARK_BLACK_TERRITORY | QS_MARK_WHITE_TERRITORY | QS_MARK_NO_POINT);
    return !is_owned && qs_go_outcome(board, cell, colour).liberties >= 2;
}

typedef enum move_kind { DAME_OR_CLEANUP, ALL_STONES, THE_PASS, THE_URGENT_MOVE } move_kind;

/* The player's job, with first moves of one kind only. There may be none. */
static search_job job_for(const go_player *self, move_kind kind)
{
    search_job part = *self->job;
    part.best = self->alternatives;
    part.is_restricted = true;
    part.moves = part.spare_moves;
    part.move_count = 0;
    for (int i = 0; i < self->job->move_count; i++) {
        qs_move move = self->job->moves[i];
        if (kind == THE_URGENT_MOVE
                ? move != QS_PASS && move == self->scorer.verdicts.urgent[self->game->turn]
            : move == QS_PASS
                ? kind == THE_PASS
                : kind == ALL_STONES || (kind == DAME_OR_CLEANUP && is_dame_or_cleanup(self, move)))
            part.moves[part.move_count++] = move;
    }
    return part;
}

/* Takes the time that is left, over a divisor. The line lasts until the next search. */
static const qs_line *search_part(go_player *self, search_job job, bool uses_network,
                                  uint64_t nodes, int divisor)
{
    budget_part part;
    qs_budget_part_start(&part, self->job->budget, divisor, 0);
    part.budget.most_nodes = part.request.nodes = nodes;
    part.request.thrifty = false;
    job.request = &part.request;
    job.budget = &part.budget;
    qs_status status = qs_go_search(self, job, uses_network);
    qs_budget_part_finish(&part, self->job->budget);
    return status == QS_OK ? &job.best->kept->line : NULL;
}

static void put_first(go_player *self, const qs_line *line)
{
    best_lines *best = self->job->best;
    lines_clear(self->spare);
    qs_best_lines_offer(self->spare, line, INT64_MAX);
    for (int i = 0; i < best->report.line_count; i++)
        if (best->kept[i].moves[0] != line->moves[0])
            qs_best_lines_offer(self->spare, &best->kept[i].line, best->kept[i].sort_key);
    qs_best_lines_copy(best, self->spare);
}

/* Playouts go on where the players would stop, so they are not asked about a pass that wins by the
 * count, or one that gives up a lost game. */
static bool prefers_alternative(const go_player *self, const qs_line *alternative, uint64_t nodes)
{
    const qs_line *best = best_line(self);
    if (alternative->moves[0] == QS_PASS &&
        (ending_lead(self) > 0 || best->mean < DECIDED_PERCENT * PERCENT))
        return true;
    if (self->uses_network && for_mover(self, best->lead - alternative->lead) >= 100 * DAME_POINTS)
        return false;
    return as_playouts(self, nodes) < MIN_TO_COMPARE ||
           alternative->mean >= best->mean - DAME_PERCENT * PERCENT;
}

static void prefer_dame_or_pass(go_player *self, uint64_t nodes)
{
    qs_move best = best_line(self)->moves[0];
    if (best != QS_PASS && (is_dame_or_cleanup(self, best) ||
                            !(self->scorer.score.finished || is_decided(best_line(self)))))
        return;
    search_job part = job_for(self, DAME_OR_CLEANUP);
    bool passes = !part.move_count && may_pass(self);
    if (!part.move_count && passes != (best == QS_PASS))
        part = job_for(self, passes ? THE_PASS : ALL_STONES);
    const qs_line *alternative = part.move_count
                                     ? search_part(self, part, self->uses_network,
                                                   nodes / PASSING_DIVISOR + 1, passes ? 3 : 1)
                                     : NULL;
    if (alternative && prefers_alternative(self, alternative, nodes))
        put_first(self, alternative);
}

/* With the network at every level, and under the komi that makes a given lead even. */
static const qs_line *search_at_even_komi(go_player *self, search_job part, int even_lead,
                                          uint64_t nodes, int divisor)
{
    go_search_state *state = part.state;
    state->dynamic_komi = state->komi + even_lead;
    bool uses_network = self->scorer.network.weights;
    uint64_t least = uses_network ? PASS_CHECK_VISITS : PASS_CHECK_PLAYOUTS;
    /* A level's node limit only weakens the player, so this check may exceed it. A limit that the
     * caller set is a budget, so the check stays within its size. */
    bool is_weakened = part.request->level && part.request->level < QS_MAX_LEVEL;
    if (!is_weakened && (part.request->nodes || part.request->visits) && least > nodes)
        least = nodes;
    nodes = uses_network == self->uses_network ? nodes / (2 * PASSING_DIVISOR) : 0;
    return part.move_count
               ? search_part(self, part, uses_network, nodes > least ? nodes : least, divisor)
               : NULL;
}

/* The lead after a pass and the opponent's best stone, even if that pass would end the game. */
static int lead_after_pass(go_player *self, uint64_t nodes)
{
    search_job part = job_for(self, THE_PASS);
    go_search_state *state = part.state;
    if (self->has_opponent_passed)
        qs_go_position_forget(&state->position, 0);
    part.game->play(state, QS_PASS);
    part.move_count = part.game->moves(state, part.moves);
    part.move_count -= lists_pass(&part);
    const qs_line *threat = search_at_even_komi(self, part, self->scorer.score.lead, nodes, 2);
    part.game->undo(state, QS_PASS);
    return threat ? threat->lead : self->scorer.score.lead;
}

/* A stone that was not needed costs a point under territory rules, and nothing by area. */
static int required_gain(const go_player *self)
{
    return !self->scorer.score.finished    ? 0
           : self->game->parts.counts_area ? PASS_CHECK_AREA_POINTS
                                           : PASS_CHECK_TERRITORY_POINTS;
}

/* A pass that wins by the count gives way only to a move that should win too. */
static void check_pass(go_player *self, uint64_t nodes)
{
    int lead_to_beat = lead_after_pass(self, nodes) + for_mover(self, 100 * required_gain(self));
    const qs_line *line =
        search_at_even_komi(self, job_for(self, ALL_STONES), lead_to_beat, nodes, 1);
    if (line && for_mover(self, line->lead - lead_to_beat) >= 0 &&
        (ending_lead(self) <= 0 || line->mean > QS_MILLION / 2))
        put_first(self, line);
}

/* The search only gives the move its line and its value. */
static void settle_open_fate(go_player *self, uint64_t nodes)
{
    search_job part = job_for(self, THE_URGENT_MOVE);
    const qs_line *line = part.move_count ? search_part(self, part, self->uses_network,
                                                        nodes / PASSING_DIVISOR + 1, 2)
                                          : NULL;
    if (line)
        put_first(self, line);
}

void qs_go_decide_passing(go_player *self)
{
    if (!may_be_near_end(self))
        return;
    /* The size of the main search, which the others follow. */
    uint64_t nodes = relaxed_load(&self->job->budget->nodes);
    nodes = nodes ? nodes : 1;
    score_game(self);
    prefer_dame_or_pass(self, nodes);
    if (best_line(self)->moves[0] == QS_PASS)
        settle_open_fate(self, nodes);
    if (best_line(self)->moves[0] == QS_PASS)
        check_pass(self, nodes);
}
