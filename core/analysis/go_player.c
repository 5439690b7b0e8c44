/* MCTS finds the move. Once the result is foregone it would play anywhere, so near the end the
 * scorer says which moves are outside the territories, and a second, short search tries those, or
 * the pass if none is left. They are preferred unless they cost something. */
#include "analysis/go_player.h"

#include "base/fixed.h"

#include "go/scorer.h"
#include "go/search_state.h"
#include "go/tactics.h"
#include "go/tuning.h"

enum {
    PERCENT = QS_MILLION / 100,
    CLOSING_DIVISOR = 4,       /* the second search's share of the budget */
    OWNED = QS_SURE / 2,       /* a point leans to one side from here */
    DOUBTFUL_PERCENT = 15,     /* of the board, below which the end may be near */
    SCORING_MS = 30,           /* with less on the clock, the scorer is asked only after a pass */
    FEWEST_TO_COMPARE = 100,   /* playouts; with fewer, the tidy move is taken on trust */
    FEWEST_TO_RESIGN = 500,    /* playouts */
    PLAYOUTS_PER_VERDICT = 16, /* in those two, what a leaf judged by the network counts for */
};

typedef struct go_player {
    search_job *job;
    const go_game *game;
    const qs_engine_options *threads;
    mcts_forest **kept;
    int16_t ownership[POINT_LIMIT];
    go_game judged; /* the game, under rules that have dead stones */
    go_scorer scorer;
} go_player;

int qs_go_moves_left(const go_game *game)
{
    int area = game->board.width * game->board.height;
    return max_int(game->board.open_count - area / 4, area / 5) / 3 + 2;
}

/* White is lost by the count in a handicap game, and Black has won, so neither could tell moves
 * apart. */
static int extra_komi(const go_game *game)
{
    int fade = game->board.width * game->board.height * HANDICAP_FADE_PERCENT / 100;
    int stones = game->board.width * game->board.height - game->board.open_count;
    int points = min_int(HANDICAP_STONE_POINTS * game->handicap, fade);
    return 100 * (points * max_int(fade - stones, 0) / fade);
}

static const leaf_sums *sums_of(const go_player *self, int thread)
{
    return &((const go_search_state *)qs_mcts_state(*self->kept, thread))->sums;
}

typedef struct leaf_count {
    int64_t leaves; /* at least 1 */
    int32_t lead, deviation;
} leaf_count;

/* What the last search's leaves, in so many threads, say of the count. */
static leaf_count count_leaves(const go_player *self, int threads)
{
    int64_t leaves = 0, lead = 0, squares = 0;
    for (int i = 0; i < threads; i++) {
        const leaf_sums *sums = sums_of(self, i);
        leaves += sums->leaves;
        lead += sums->lead;
        squares += sums->lead_squares;
    }
    leaves += !leaves;
    int64_t mean = lead / leaves, variance = squares / leaves - mean * mean;
    return (leaf_count){leaves, (int32_t)mean - qs_go_area_komi(self->game),
                        (int32_t)qs_whole_root(variance > 0 ? (uint64_t)variance : 0)};
}

static void report_count(go_player *self, int threads)
{
    qs_report *report = &self->job->best->report;
    leaf_count count = count_leaves(self, threads);
    for (int point = 0; point < POINT_LIMIT; point++) {
        int64_t owned = 0;
        for (int i = 0; i < threads; i++)
            owned += sums_of(self, i)->owned[point];
        self->ownership[point] = (int16_t)(owned / count.leaves);
    }
    report->ownership = self->ownership;
    report->lead = count.lead;
    report->lead_deviation = count.deviation;
}

static void before_progress(void *context)
{
    report_count(context, 1);
}

static uint64_t as_playouts(const go_player *self, uint64_t nodes)
{
    return self->job->judge ? PLAYOUTS_PER_VERDICT * nodes : nodes;
}

static bool is_foregone(const qs_line *line)
{
    return min_int(line->mean, QS_MILLION - line->mean) < FOREGONE_PERCENT * PERCENT;
}

static bool has_opponent_passed(const go_game *game)
{
    const go_move *last = &game->moves[max_int(game->move_count - 1, 0)];
    return game->move_count && last->point == QS_PASS && last->colour != game->turn;
}

static bool may_be_closing(const go_player *self, qs_move best)
{
    const go_board *board = &self->game->board;
    int doubtful = 0;
    for (int i = 0; i < board->open_count; i++)
        doubtful += abs_int(self->ownership[point_of(board->open[i])]) < OWNED;
    bool is_nearly_settled = 100 * doubtful < DOUBTFUL_PERCENT * board->width * board->height;
    return best == QS_PASS || has_opponent_passed(self->game) ||
           (is_nearly_settled && abs_int(self->ownership[best]) >= OWNED);
}

static bool must_capture(const go_player *self)
{
    return self->job->request->cleans_up || !qs_go_rules(self->game->rules)->removes_dead;
}

/* Whether a move is outside the territories, or takes a liberty from dead stones that must go. */
static bool is_tidy(const go_player *self, qs_move move)
{
    const go_board *board = &self->game->board;
    const uint8_t *marks = self->scorer.marks;
    int cell = cell_of(move), colour = self->game->turn;
    for (int side = 0; side < 4 && must_capture(self); side++)
        if (board->stones[beside(cell, side)] == opponent(colour) &&
            marks[point_of(beside(cell, side))] & QS_MARK_DEAD)
            return true;
    bool is_owned =
        marks[move] & (QS_MARK_BLACK_TERRITORY | QS_MARK_WHITE_TERRITORY | QS_MARK_NO_POINT);
    return !is_owned && qs_go_outcome(board, cell, colour).liberties >= 2;
}

static qs_status search_part(go_player *self, search_job *job, uint64_t nodes)
{
    budget_part part;
    qs_budget_part_start(&part, self->job->budget, 1, 0);
    part.request.nodes = nodes;
    part.request.thrifty = false;
    job->is_restricted = true;
    job->request = &part.request;
    job->budget = &part.budget;
    qs_status status = qs_mcts_search(job, self->threads, self->kept);
    qs_budget_part_finish(&part, self->job->budget);
    return status;
}

static int for_mover(const go_player *self, int black_lead)
{
    return self->game->turn == QS_BLACK ? black_lead : -black_lead;
}

static int scored_lead(const go_player *self)
{
    return for_mover(self, self->scorer.score.lead);
}

/* A pass after the opponent's ends the game, and the scorer's count then stands. */
static bool may_pass(const go_player *self, const qs_line *best)
{
    bool throws_away =
        scored_lead(self) < 0 && best->mean > QS_MILLION / 2 && has_opponent_passed(self->game);
    return self->scorer.score.finished && !throws_away;
}

static void put_first(best_lines *best, best_lines *spare, const qs_line *line)
{
    qs_best_lines_offer(spare, line, INT64_MAX);
    for (int i = 0; i < best->report.line_count; i++)
        if (best->kept[i].moves[0] != line->moves[0])
            qs_best_lines_offer(spare, &best->kept[i].line, best->kept[i].merit);
    qs_best_lines_copy(best, spare);
}

static void score_game(go_player *self)
{
    const go_game *game = self->game;
    if (!qs_go_rules(game->rules)->removes_dead) {
        self->judged = *game;
        self->judged.rules = QS_CHINESE;
        game = &self->judged;
    }
    qs_go_score(&self->scorer, game, &(qs_score_request){.seed = self->job->request->seed});
}

/* Narrows a job to the moves to try in place of the best one. False if that one stands. */
static bool choose_rivals(const go_player *self, const qs_line *best, search_job *job)
{
    bool passes = best->moves[0] == QS_PASS, can_pass = job->moves[job->move_count - 1] == QS_PASS;
    if (!passes &&
        (is_tidy(self, best->moves[0]) || !(self->scorer.score.finished || is_foregone(best))))
        return false;
    int count = 0, stones = job->move_count - can_pass;
    for (int i = 0; i < stones; i++)
        if (is_tidy(self, job->moves[i]))
            job->moves[count++] = job->moves[i];
    if (!count && can_pass && may_pass(self, best))
        job->moves[count++] = QS_PASS;
    else if (!count && passes)
        count = stones;
    return (job->move_count = count);
}

/* What the side to move has lost from the first search's lead, by the leaves of the second. */
static int points_given_up(const go_player *self)
{
    return for_mover(self, self->job->best->report.lead - count_leaves(self, 1).lead) / 100;
}

/* Playouts go on where the players would stop, so they are not asked about a pass that wins by the
 * count, or one that gives up a lost game. */
static bool prefers_rival(const go_player *self, const qs_line *best, const qs_line *rival,
                          uint64_t playouts)
{
    bool ends_well = scored_lead(self) > 0 && has_opponent_passed(self->game);
    if (rival->moves[0] == QS_PASS && (ends_well || best->mean < FOREGONE_PERCENT * PERCENT))
        return true;
    if (self->job->judge && points_given_up(self) >= TIDY_MOVE_POINTS)
        return false;
    return playouts < FEWEST_TO_COMPARE || rival->mean >= best->mean - TIDY_MOVE_PERCENT * PERCENT;
}

static void close_tidily(go_player *self, best_lines *rivals, best_lines *spare)
{
    best_lines *best = self->job->best;
    search_job part = *self->job;
    part.best = rivals;
    uint64_t nodes = shared_load(&self->job->budget->nodes);
    score_game(self);
    if (choose_rivals(self, &best->kept->line, &part) &&
        search_part(self, &part, nodes / CLOSING_DIVISOR + 1) == QS_OK &&
        prefers_rival(self, &best->kept->line, &rivals->kept->line, as_playouts(self, nodes)))
        put_first(best, spare, &rivals->kept->line);
}

static bool is_hopeless(const go_player *self)
{
    const go_board *board = &self->game->board;
    const qs_line *best = &self->job->best->kept->line;
    bool has_begun = 4 * board->open_count < 3 * board->width * board->height;
    return has_begun && !extra_komi(self->game) &&
           as_playouts(self, best->visits) >= FEWEST_TO_RESIGN / 10 &&
           as_playouts(self, shared_load(&self->job->budget->nodes)) >= FEWEST_TO_RESIGN &&
           best->mean < HOPELESS_PERCENT * PERCENT;
}

/* The first search leaves time for the second, once the board is half full or a side has passed. */
static qs_status search_all(go_player *self)
{
    search_job whole = *self->job;
    const go_board *board = &self->game->board;
    bool is_late =
        2 * board->open_count < board->width * board->height || has_opponent_passed(self->game);
    think_time *time = &whole.budget->time, full = *time;
    if (is_late)
        time->limit_ms -= time->limit_ms / (CLOSING_DIVISOR + 1);
    whole.before_progress = before_progress;
    whole.progress_context = self;
    qs_status status = qs_mcts_search(&whole, self->threads, self->kept);
    *time = full;
    return status;
}

qs_status qs_go_choose_move(search_job *job, const go_game *game, const qs_engine_options *threads,
                            const kernels *chosen, go_network network, mcts_forest **kept)
{
    static const qs_player rave = {sizeof rave, QS_MCTS, .rave = true};
    go_player *self = arena_take(&job->memory, sizeof *self);
    job->game = qs_go_search_interface();
    job->player = &rave;
    job->judge = network.weights ? qs_go_judge_leaf : NULL;
    job->state = arena_take(&job->memory, job->game->state_size);
    if (!self || !job->state)
        return QS_ERROR_MEMORY;
    self->job = job;
    self->game = game;
    self->threads = threads;
    self->kept = kept;
    qs_go_scorer_init(&self->scorer, chosen, network);
    qs_go_search_init(job->state, game, &self->scorer, extra_komi(game));
    qs_status status = qs_job_prepare(job);
    if (status != QS_OK)
        return status;
    best_lines *tidy = qs_best_lines_make(&job->memory, 1),
               *spare = qs_best_lines_make(&job->memory, job->best->capacity);
    if ((status = tidy && spare ? search_all(self) : QS_ERROR_MEMORY) != QS_OK)
        return status;
    report_count(self, threads->threads);
    job->best->report.hopeless = is_hopeless(self);
    bool has_time = !job->request->clock_ms ||
                    job->request->clock_ms > SCORING_MS + qs_budget_elapsed_ms(job->budget);
    if ((has_time || has_opponent_passed(game)) && may_be_closing(self, job->best->kept->moves[0]))
        close_tidily(self, tidy, spare);
    return QS_OK;
}
