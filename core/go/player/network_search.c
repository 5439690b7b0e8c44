#include "go/player/network_search.h"

#include "base/random.h"
#include "go/player/leaves.h"
#include "go/player/tuning.h"

#if QS_NETWORKS
enum { PASSING_SEARCHES = 3 }; /* each may leave a line in the report */

typedef int16_t point_owners[POINT_LIMIT];

struct network_search {
    leaf_evaluator evaluator;
    const qs_engine_options *options;
    puct_leaf *leaves;
    arena rest; /* the memory after these */

    /* The tree starts after the most room that any request has needed, so it seldom moves. */
    unsigned char *tree_start;
    puct_tree *tree;
    int root_moves;     /* of the game, at the tree's root */
    uint64_t root_hash; /* 0 if no search is to go on with it */

    /* For one request. */
    const search_job *job;
    bool is_main;
    point_owners *line_ownership;
    int maps_used;
    int16_t ownership[POINT_LIMIT];
    int32_t policy[QS_POINT_LIMIT];
};

network_search *qs_network_search_make(search_job *job, const qs_engine_options *options,
                                       network_search *kept)
{
    const go_search_state *state = job->state;
    const go_board *board = &state->game->board;
    if (kept && kept->evaluator.width == board->width && kept->evaluator.height == board->height) {
        job->memory = kept->rest;
        return kept;
    }
    network_search *self = arena_take(&job->memory, sizeof *self);
    puct_leaf *leaves = qs_puct_leaves_make(&job->memory, job->game, options->threads);
    if (!self || !leaves || !qs_go_leaves_make(&self->evaluator, &job->memory, state, options))
        return NULL;
    self->options = options;
    self->leaves = leaves;
    self->rest = job->memory;
    qs_network_search_drop_tree(self);
    return self;
}

void qs_network_search_drop_tree(network_search *self)
{
    self->tree = NULL;
    self->root_hash = 0;
}

qs_status qs_network_search_prepare(network_search *self, search_job *job)
{
    self->evaluator.runs = 0;
    self->line_ownership = NULL;
    if (job->request->line_ownership) {
        size_t maps = (size_t)job->best->capacity + PASSING_SEARCHES;
        self->line_ownership = arena_take(&job->memory, maps * sizeof *self->line_ownership);
        if (!self->line_ownership || !self->evaluator.has_line_sums)
            return QS_ERROR_MEMORY;
    }
    if (self->tree && self->tree_start < job->memory.next)
        qs_network_search_drop_tree(self);
    return QS_OK;
}

/* All that a tree depends on, if its root is the position after so many of the game's moves. */
static uint64_t hash_at(const search_job *job, int moves)
{
    const go_search_state *state = job->state;
    const go_game *game = state->game;
    const go_move *next = moves < game->move_count ? &game->moves[moves] : NULL;
    const int numbers[] = {state->komi,
                           game->handicap,
                           job->request->ignores_history,
                           job->request->unturned,
                           go_rules_key(&game->parts),
                           state->position.advantage,
                           next ? next->colour : game->turn,
                           next ? next->ko_cell_before : game->board.ko_cell};
    uint64_t hash = next ? next->key_before : game->key;
    for (int i = 0; i < COUNT_OF(numbers); i++)
        hash = hash_of(hash ^ (uint32_t)numbers[i]);
    for (const go_move *move = game->moves; move < game->moves + moves; move++)
        hash = hash_of(hash ^ move->key_before ^ (uint32_t)(2 * move->point + move->colour));
    /* A move that is avoided below the root shapes the tree, which then serves no later root. */
    for (int i = 0; i < job->request->avoided_count; i++) {
        const qs_avoided_move *avoided = &job->request->avoided[i];
        if (avoided->plies > 1)
            hash = hash_of(hash ^ (uint64_t)((int64_t)game->move_count + avoided->plies) << 32 ^
                           (uint32_t)(2 * avoided->move + avoided->colour));
    }
    return hash | 1;
}

static bool leads_to_root(const network_search *self, const search_job *job)
{
    const go_game *game = ((const go_search_state *)job->state)->game;
    if (!self->root_hash || self->root_moves > game->move_count ||
        hash_at(job, self->root_moves) != self->root_hash)
        return false;
    for (int i = self->root_moves; i < game->move_count; i++)
        if (game->moves[i].colour != (game->turn ^ ((game->move_count - i) & 1)))
            return false;
    return true;
}

/* Tree reuse. Returns whether the root is the same as in the last search. */
static bool move_root(network_search *self, const search_job *job)
{
    const go_game *game = ((const go_search_state *)job->state)->game;
    go_utility *utility = &self->evaluator.utility;
    bool is_kept = self->is_main && !job->request->new_tree && leads_to_root(self, job);
    bool is_same = is_kept && self->root_moves == game->move_count;
    if (!is_kept)
        qs_puct_tree_clear(self->tree);
    for (int i = self->root_moves; is_kept && i < game->move_count; i++) {
        qs_puct_tree_advance(self->tree, game->moves[i].point);
        *utility = (go_utility){utility->side, -utility->even_lead, -utility->centre};
    }
    self->root_moves = game->move_count;
    self->root_hash = self->is_main ? hash_at(job, game->move_count) : 0;
    return is_same;
}

/* Sets the utility for a new root, and brings what is kept of the tree into line with it. */
static void set_utility(network_search *self, const search_job *job, const puct_tuning *tuning,
                        puct_value root_value)
{
    const go_search_state *state = job->state;
    const puct_node *root = self->tree->root;
    go_utility *utility = &self->evaluator.utility, old = *utility;
    *utility = (go_utility){
        (self->evaluator.width + self->evaluator.height) / 2,
        lead_for(job->game->turn(state), state->dynamic_komi - state->komi),
    };
    utility->centre = root->visits ? old.centre : utility->even_lead;
    qs_go_utility_follow(utility, root->visits > 1 ? root->lead : root_value.lead);
    if (utility->centre != old.centre || utility->even_lead != old.even_lead)
        qs_puct_revalue(self->tree, tuning, qs_go_utility, utility);
}

/* Completes what PUCT reports, in Go's terms. */
static void complete_report(void *context)
{
    network_search *self = context;
    best_lines *best = self->job->best;
    qs_report *report = &best->report;
    qs_colour turn = self->job->game->turn(self->job->state);
    if (self->is_main) {
        self->maps_used = 0;
        qs_go_mean_ownership(&self->evaluator, QS_NO_POINT, self->ownership);
        report->ownership = self->ownership;
        report->lead = lead_for(turn, report->lead);
    }
    for (int i = 0; i < report->line_count; i++) {
        qs_line *line = &best->kept[i].line;
        line->lead = lead_for(turn, line->lead);
        if (self->line_ownership) {
            int16_t *ownership = self->line_ownership[self->maps_used++];
            qs_go_mean_ownership(&self->evaluator, line->visits ? line->moves[0] : QS_NO_POINT,
                                 ownership);
            line->ownership = ownership;
        }
    }
    report->evaluations = qs_network_search_runs(self);
}

int32_t qs_go_network_policy(const go_output *output, const go_game *game,
                             int32_t policy[QS_POINT_LIMIT])
{
    qs_move moves[MAX_POINTS + 1];
    int32_t priors[MAX_POINTS + 1];
    int count = 0;
    for (int i = 0, legal = qs_go_legal_moves(game, moves); i < legal; i++)
        if (moves[i] == QS_PASS || !go_is_lone_suicide(&game->board, cell_of(moves[i]), game->turn))
            moves[count++] = moves[i];
    qs_go_policy(output, moves, count, priors);
    return qs_go_spread_policy(moves, priors, count, policy);
}

qs_status qs_network_search_run(network_search *self, search_job *job, bool is_main)
{
    if (!self->tree) {
        self->tree_start = job->memory.next;
        if (!(self->tree = qs_puct_tree_make(job->memory, false)))
            return QS_ERROR_MEMORY;
    }
    self->job = job;
    self->is_main = is_main;
    puct_tuning tuning = GO_PUCT_TUNING;
    tuning.root_noise = is_main ? FIXED_THOUSANDTHS(job->request->root_noise) : 0;
    bool is_same_root = move_root(self, job);
    puct_value value = qs_go_leaves_start(&self->evaluator, job->state, job->request, is_same_root);
    if (!is_same_root)
        set_utility(self, job, &tuning, value);
    if (is_main) {
        const go_search_state *state = job->state;
        job->best->report.policy = self->policy;
        job->best->report.pass_policy =
            qs_go_network_policy(&self->evaluator.root_output, state->game, self->policy);
    }

    job->before_progress = complete_report;
    job->progress_context = self;
    qs_status status = qs_puct_search(&(puct_search){job, self->tree, &tuning, self->options,
                                                     self->options->threads, 1, self->leaves,
                                                     qs_go_evaluate_leaves, &self->evaluator});
    if (status == QS_OK)
        complete_report(self);
    return status;
}

uint64_t qs_network_search_runs(network_search *self)
{
    lock_acquire(&self->evaluator.lock);
    uint64_t runs = self->evaluator.runs;
    lock_release(&self->evaluator.lock);
    return runs;
}
#endif
