/* MCTS finds the move. In a handicap game it does so under a linear dynamic komi (Baudis, 2011),
 * and all that is reported is for the real komi. A network of KataGo's was trained for such games,
 * and gets its playout doubling advantage instead. */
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

/* White must count on Black's mistakes. Black does best to expect none of White. */
static int playout_doubling(const go_game *game, const qs_request *request)
{
    if (request->playout_doubling || !request->thrifty ||
        (game->turn ^ request->ponders) != QS_WHITE)
        return request->playout_doubling;
    int doubling = min_int(extra_komi(game) * DOUBLING_PER_POINT / 100, MAX_HANDICAP_DOUBLING);
    return -(doubling - doubling % DOUBLING_STEP);
}

static bool should_resign(const go_player *self)
{
    const go_board *board = &self->game->board;
    const qs_line *best = &self->job->best->kept->line;
    bool has_begun = 4 * board->free_count < 3 * board->width * board->height;
    return has_begun && !extra_komi(self->game) &&
           as_playouts(self, best->visits) >= MIN_TO_RESIGN / 10 &&
           as_playouts(self, self->job->best->report.visits) >= MIN_TO_RESIGN &&
           best->mean <
               (self->uses_network ? NETWORK_RESIGN_PERCENT : RESIGN_PERCENT) * (QS_MILLION / 100);
}

/* The main search leaves time for those of passing.c, once the board is half full or a side has
 * passed. */
static qs_status main_search(go_player *self)
{
    const go_board *board = &self->game->board;
    bool is_late =
        2 * board->free_count < board->width * board->height || self->has_opponent_passed;
    think_time *time = &self->job->budget->time, full = *time;
    if (is_late && !self->job->request->ponders)
        time->limit_ms -= time->limit_ms / (PASSING_DIVISOR + 1);
    qs_status status = qs_go_search(self, *self->job, self->uses_network);
    *time = full;
    return status;
}

/* What lasts from one request to the next comes first in the memory, so that it stays in place. */
static qs_status take_memory(go_player *self)
{
    search_job *job = self->job;
    network_search **network = &self->kept->network_search;
    bool has_network = self->scorer.network.weights;
    if (QS_NETWORKS && has_network &&
        !(*network = qs_network_search_make(job, self->options, *network)))
        return QS_ERROR_MEMORY;
    qs_status status = qs_job_prepare(job);
    if (status != QS_OK)
        return status;
    self->alternatives = qs_best_lines_make(&job->memory, 1);
    self->spare = qs_best_lines_make(&job->memory, job->best->capacity);
    if (!self->alternatives || !self->spare)
        return QS_ERROR_MEMORY;
    return QS_NETWORKS && has_network ? qs_network_search_prepare(*network, job) : QS_OK;
}

qs_status qs_go_choose_move(search_job *job, const go_game *game, const qs_engine_options *options,
                            const kernels *chosen, go_network network, void *scratch,
                            bool uses_playouts, kept_search *kept)
{
    static const qs_player rave = {sizeof rave, QS_MCTS, .rave = true};
    go_player *self = arena_take(&job->memory, sizeof *self);
    go_search_state *state = job->state = arena_take(&job->memory, sizeof *state);
    if (!scratch || !self || !state)
        return QS_ERROR_MEMORY;
    job->game = qs_go_search_interface();
    job->player = &rave;
    job->leaf_lead = qs_go_playout_lead;
    self->job = job;
    self->game = game;
    self->options = options;
    self->kept = kept;
    if (job->request->new_tree)
        kept->trees = NULL;
    self->uses_network = !uses_playouts;
    qs_go_scorer_init(&self->scorer, chosen, network, scratch);
    qs_go_search_init(state, game, &self->scorer, job->request);
    self->has_opponent_passed = go_is_ending_pass(&state->position, 0);
    if (self->uses_network && go_reads_komi(&network))
        state->position.advantage = playout_doubling(game, job->request);
    else
        state->dynamic_komi += extra_komi(game);

    qs_status status = take_memory(self);
    if (status != QS_OK || (status = main_search(self)) != QS_OK)
        return status;
    qs_report *report = &job->best->report;
    report->hopeless = should_resign(self);
    if (!job->request->ponders && (report->lines[0]->visits || job->request->thrifty))
        qs_go_decide_passing(self);
    if (QS_NETWORKS && kept->network_search)
        report->evaluations = qs_network_search_runs(kept->network_search);
    return QS_OK;
}
