/* MCTS finds the move, under a linear dynamic komi in a handicap game (Baudis, 2011). All that is
 * reported is for the real komi. */
#include "go/player/player.h"

#include "go/player/passing.h"
#include "go/player/tuning.h"

int qs_go_moves_left(const go_game *game)
{
    int area = game->board.width * game->board.height;
    return max_int(game->board.free_count - area / 4, area / 5) / 3 + 2;
}

/* White is lost by the count in a handicap game, and Black has won, so neither could tell moves
 * apart. */
static int extra_komi(const go_game *game)
{
    int fade = game->board.width * game->board.height * HANDICAP_FADE_PERCENT / 100;
    int stones = game->board.width * game->board.height - game->board.free_count;
    int points = min_int(HANDICAP_STONE_POINTS * game->handicap, fade);
    return 100 * (points * max_int(fade - stones, 0) / fade);
}

/* Completes a report from the leaves of so many threads. */
static void report_lead_and_ownership(go_player *self, int threads)
{
    leaf_sums all = {0};
    for (int i = 0; i < threads; i++) {
        const leaf_sums *sums = &searched_state(self, i)->sums;
        all.leaves += sums->leaves;
        all.lead += sums->lead;
        all.lead_squares += sums->lead_squares;
    }
    int64_t leaves = all.leaves + !all.leaves;
    for (int point = 0; point < POINT_LIMIT; point++) {
        int64_t ownership_sums = 0;
        for (int i = 0; i < threads; i++)
            ownership_sums += searched_state(self, i)->ownership_sums[point];
        self->ownership[point] = (int16_t)(ownership_sums / leaves);
    }
    qs_report *report = &self->job->best->report;
    report->ownership = self->ownership;
    report->lead = (int32_t)(all.lead / leaves) - qs_go_area_komi(self->game);
    report->lead_deviation = qs_go_deviation(&all);
    qs_go_restate_lines(searched_state(self, 0), self->job);
}

static void before_progress(void *context)
{
    report_lead_and_ownership(context, 1);
}

static bool should_resign(const go_player *self)
{
    const go_board *board = &self->game->board;
    const qs_line *best = &self->job->best->kept->line;
    bool has_begun = 4 * board->free_count < 3 * board->width * board->height;
    return has_begun && !extra_komi(self->game) &&
           as_playouts(self, best->visits) >= MIN_TO_RESIGN / 10 &&
           as_playouts(self, relaxed_load(&self->job->budget->nodes)) >= MIN_TO_RESIGN &&
           best->mean < RESIGN_PERCENT * (QS_MILLION / 100);
}

/* The main search leaves time for those of passing.c, once the board is half full or a side has
 * passed. */
static qs_status main_search(go_player *self)
{
    search_job whole = *self->job;
    const go_board *board = &self->game->board;
    bool is_late =
        2 * board->free_count < board->width * board->height || has_opponent_passed(self->game);
    think_time *time = &whole.budget->time, full = *time;
    if (is_late)
        time->limit_ms -= time->limit_ms / (PASSING_DIVISOR + 1);
    whole.before_progress = before_progress;
    whole.progress_context = self;
    qs_status status = qs_mcts_search(&whole, self->threads, self->kept);
    *time = full;
    return status;
}

qs_status qs_go_choose_move(search_job *job, const go_game *game, const qs_engine_options *threads,
                            const kernels *chosen, go_network network, bool uses_playouts,
                            mcts_trees **kept)
{
    /* With an evaluator in the job, MCTS runs PUCT in its place. */
    static const qs_player rave = {sizeof rave, QS_MCTS, .rave = true};
    /* First in the memory, as qs_engine_go_scratch expects. */
    void *scratch =
        arena_take(&job->memory, (size_t)threads->threads * qs_go_network_scratch(&network));
    go_player *self = arena_take(&job->memory, sizeof *self);
    job->game = qs_go_search_interface();
    job->player = &rave;
    job->evaluate_leaf = uses_playouts ? NULL : qs_go_evaluate_leaf;
    job->puct = (puct_tuning){PUCT_C_PERCENT, FPU_REDUCTION_PERCENT, INNER_CHILDREN};
    job->leaf_lead = qs_go_leaf_lead;
    job->start_thread = qs_go_start_thread;
    job->state = arena_take(&job->memory, job->game->state_size);
    if (!scratch || !self || !job->state)
        return QS_ERROR_MEMORY;
    self->job = job;
    self->game = game;
    self->threads = threads;
    self->kept = kept;
    qs_go_scorer_init(&self->scorer, chosen, network, scratch);
    qs_go_search_init(job->state, game, &self->scorer);
    ((go_search_state *)job->state)->dynamic_komi += extra_komi(game);
    qs_status status = qs_job_prepare(job);
    if (status != QS_OK)
        return status;
    self->alternatives = qs_best_lines_make(&job->memory, 1);
    self->spare = qs_best_lines_make(&job->memory, job->best->capacity);
    if ((status = self->alternatives && self->spare ? main_search(self) : QS_ERROR_MEMORY) != QS_OK)
        return status;
    report_lead_and_ownership(self, threads->threads);
    job->best->report.hopeless = should_resign(self);
    qs_go_decide_passing(self);
    return QS_OK;
}
