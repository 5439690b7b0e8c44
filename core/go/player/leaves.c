/* The cache's key leaves out the recent moves, though the network reads them. Otherwise no
 * transposition would ever be found. So a leaf may get what the network said after another order of
 * moves, which is as good a guess. The root is evaluated with its own. */
#include "go/player/leaves.h"

#include "base/memory.h"
#include "base/random.h"
#include "base/symmetry.h"
#include "go/player/classic_state.h"

#if QS_NETWORKS
enum {
    CACHE_DIVISOR = 8,     /* the cache gets the spare memory over this */
    LINE_SUMS_DIVISOR = 3, /* and the lines' ownership may have it over this */
    MAX_SUMMED_LEAVES = INT32_MAX / QS_SURE,
    OWNERSHIP_STEPS = 7, /* in the cache, on each side of 0 */
    PATTERN_RADIUS = 2,
};

static size_t sums_size(const leaf_evaluator *self)
{
    return sizeof(ownership_sums) + (size_t)(self->width * self->height) * sizeof(int32_t);
}

static int sums_count(const leaf_evaluator *self)
{
    return self->has_line_sums ? self->width * self->height + 2 : 1;
}

static ownership_sums *sums_at(const leaf_evaluator *self, int index)
{
    return (void *)(self->sums + (size_t)index * sums_size(self));
}

static ownership_sums *sums_below(const leaf_evaluator *self, qs_move first)
{
    return sums_at(self, first == QS_NO_POINT ? 0
                         : first == QS_PASS   ? 1
                                              : 2 + point_y(first) * self->width + point_x(first));
}

bool qs_go_leaves_make(leaf_evaluator *self, arena *memory, const go_search_state *state,
                       const qs_engine_options *options)
{
    const go_board *board = &state->game->board;
    *self = (leaf_evaluator){board->width, board->height, options->threads, .lock = {options->nap}};
    self->workers = arena_take(memory, (size_t)self->threads * sizeof *self->workers);
    if (!self->workers)
        return false;
    for (int i = 0; i < self->threads; i++) {
        self->workers[i].workspace.scratch =
            (char *)state->scorer->workspace.scratch +
            (size_t)i * qs_go_network_scratch(&state->scorer->network);
        self->workers[i].running_key = 0;
    }
    self->has_line_sums = true;
    self->has_line_sums =
        (size_t)sums_count(self) * sums_size(self) <= memory->left / LINE_SUMS_DIVISOR;
    self->sums = arena_take(memory, (size_t)sums_count(self) * sums_size(self));
    return self->sums && qs_eval_cache_make(&self->cache, memory, memory->left / CACHE_DIVISOR,
                                            self->width * self->height);
}

/* The position after some moves from the root, on a worker's board. */
static go_position position_after(const leaf_evaluator *self, leaf_worker *worker,
                                  const qs_move *path, int plies)
{
    const go_search_state *root = self->root;
    go_position position = root->position;
    qs_go_board_copy(&worker->board, position.board);
    position.board = &worker->board;
    for (int ply = -root->length; ply < plies; ply++)
        qs_go_position_play(&position, &worker->board,
                            ply < 0 ? root->path[root->length + ply] : path[ply]);
    return position;
}

static bool reads_komi(const leaf_evaluator *self)
{
    return go_reads_komi(&self->root->scorer->network);
}

static uint64_t cache_key(const leaf_evaluator *self, go_position position)
{
    go_forget_stones_played(&position);
    return (qs_go_position_key(&position, reads_komi(self)) | 1) ^ (uint64_t)self->is_unturned << 1;
}

/* Under a symmetry that is random, but the same for a position whichever thread meets it. */
static const go_output *run_network(const leaf_evaluator *self, leaf_worker *worker,
                                    const go_position *position, uint64_t key)
{
    const go_scorer *scorer = self->root->scorer;
    int symmetry =
        self->is_unturned ? MIRROR_Y : (int)hash_below(hash_of(key ^ self->seed), SYMMETRIES);
    return qs_go_network_run(&worker->workspace, &scorer->network, scorer->kernels, position,
                             symmetry);
}

static void add_ownership(const leaf_evaluator *self, qs_move first, const go_output *output)
{
    ownership_sums *sums = sums_below(self, first);
    if (sums->leaves == MAX_SUMMED_LEAVES)
        return;
    if (!sums->leaves++)
        zero_bytes(sums->points, sums_size(self) - sizeof *sums);
    for (int y = 0; y < self->height; y++)
        for (int x = 0; x < self->width; x++)
            sums->points[y * self->width + x] += output->ownership[QS_POINT(x, y)];
}

static void add_leaf_ownership(const leaf_evaluator *self, const puct_leaf *leaf,
                               const go_output *output)
{
    add_ownership(self, QS_NO_POINT, output);
    if (self->has_line_sums)
        add_ownership(self, leaf->path[0], output);
}

static void pack_ownership(const leaf_evaluator *self, const go_output *output, uint8_t *packed)
{
    for (int y = 0, i = 0; y < self->height; y++) {
        for (int x = 0; x < self->width; x++, i++) {
            int step =
                ((output->ownership[QS_POINT(x, y)] + QS_SURE) * OWNERSHIP_STEPS + QS_SURE / 2) /
                QS_SURE;
            packed[i / 2] = (uint8_t)(i % 2 ? packed[i / 2] | step << 4 : step);
        }
    }
}

static void unpack_ownership(const leaf_evaluator *self, const uint8_t *packed, go_output *output)
{
    for (int y = 0, i = 0; y < self->height; y++) {
        for (int x = 0; x < self->width; x++, i++) {
            int step = packed[i / 2] >> i % 2 * 4 & 15;
            output->ownership[QS_POINT(x, y)] =
                (int16_t)((step - OWNERSHIP_STEPS) * QS_SURE / OWNERSHIP_STEPS);
        }
    }
}

/* For the side to move. */
static puct_value value_of(const leaf_evaluator *self, const go_position *position,
                           const go_evaluation *evaluation)
{
    int lead = evaluation->lead - position->komi;
    fixed win_rate =
        reads_komi(self) ? evaluation->win_rate : qs_fixed_logistic(lead, evaluation->lead_scale);
    return (puct_value){0, position->turn == QS_BLACK ? win_rate : FIXED_ONE - win_rate,
                        lead_for(position->turn, lead),
                        evaluation->lead_scale * DEVIATION_PERCENT / 100};
}

static go_evaluation values_in(const go_output *output)
{
    return (go_evaluation){output->win_rate, output->lead, output->lead_scale};
}

puct_value qs_go_leaves_start(leaf_evaluator *self, const go_search_state *root,
                              const qs_request *request, bool keeps_sums)
{
    self->root = root;
    self->seed = hash_of(request->seed);
    self->is_unturned = request->unturned;
    go_position position = position_after(self, self->workers, NULL, 0);
    uint64_t key = qs_go_position_key(&position, reads_komi(self)) | 1;
    if (key - self->is_unturned != self->root_key) {
        self->root_key = key - self->is_unturned;
        self->root_output = *run_network(self, self->workers, &position, key);
        self->runs++;
    }
    if (!keeps_sums) {
        for (int i = 0; i < sums_count(self); i++)
            sums_at(self, i)->leaves = 0;
        add_ownership(self, QS_NO_POINT, &self->root_output);
    }
    go_evaluation evaluation = values_in(&self->root_output);
    return value_of(self, &position, &evaluation);
}

/* Keeps the likeliest of a leaf's moves, by a stable partial insertion sort. */
static void keep_likeliest(go_evaluation *evaluation, const puct_leaf *leaf)
{
    puct_move *kept = evaluation->moves;
    int count = 0;
    for (int i = 0; i < leaf->move_count; i++) {
        puct_move move = {(int16_t)leaf->moves[i], pack_prior(leaf->priors[i])};
        if (count == MOVES_PER_BLOCK && kept[count - 1].prior >= move.prior)
            continue;
        count += count < MOVES_PER_BLOCK;
        int place = count - 1;
        for (; place && kept[place - 1].prior < move.prior; place--)
            kept[place] = kept[place - 1];
        kept[place] = move;
    }
    evaluation->move_count = (uint8_t)count;
    evaluation->is_partial = count < leaf->move_count;
}

static bool is_running(const leaf_evaluator *self, uint64_t key)
{
    for (int i = 0; i < self->threads; i++)
        if (self->workers[i].running_key == key)
            return true;
    return false;
}

/* If another thread is evaluating the position, waiting for it is quicker than starting afresh. If
 * none is, this one now must. */
static bool find_cached(leaf_evaluator *self, leaf_worker *worker, const puct_leaf *leaf,
                        uint64_t key, go_evaluation *evaluation)
{
    for (;; self->lock.nap()) {
        lock_acquire(&self->lock);
        const cache_entry *found = qs_eval_cache_probe(&self->cache, key);
        bool waits = !found && self->lock.nap && is_running(self, key);
        if (found) {
            *evaluation = found->evaluation;
            unpack_ownership(self, found->ownership, &worker->workspace.output);
            add_leaf_ownership(self, leaf, &worker->workspace.output);
        } else if (!waits) {
            worker->running_key = key;
        }
        lock_release(&self->lock);
        if (!waits)
            return found;
    }
}

/* Leaves all the moves listed in the leaf. */
static go_evaluation evaluate_afresh(leaf_evaluator *self, leaf_worker *worker, puct_leaf *leaf,
                                     const go_position *position, uint64_t key)
{
    const go_output *output = run_network(self, worker, position, key);
    go_evaluation evaluation = values_in(output);
    leaf->move_count = qs_go_sensible_moves(position->board, position->turn, leaf->moves);
    qs_go_policy(output, leaf->moves, leaf->move_count, leaf->priors);
    keep_likeliest(&evaluation, leaf);

    lock_acquire(&self->lock);
    worker->running_key = 0;
    self->runs++;
    if (!qs_eval_cache_probe(&self->cache, key)) {
        cache_entry *entry = qs_eval_cache_add(&self->cache, key);
        entry->evaluation = evaluation;
        pack_ownership(self, output, entry->ownership);
    }
    add_leaf_ownership(self, leaf, output);
    lock_release(&self->lock);
    return evaluation;
}

static void list_likeliest(puct_leaf *leaf, const go_evaluation *evaluation)
{
    leaf->move_count = evaluation->move_count;
    leaf->is_partial = evaluation->is_partial;
    for (int i = 0; i < leaf->move_count; i++) {
        leaf->moves[i] = evaluation->moves[i].move;
        leaf->priors[i] = unpack_prior(evaluation->moves[i].prior);
    }
}

static void drop_avoided(const leaf_evaluator *self, puct_leaf *leaf, qs_colour turn)
{
    int kept = 0;
    for (int i = 0; i < leaf->move_count; i++) {
        if (is_avoided(self->root, turn, leaf->moves[i], self->root->length + leaf->ply))
            continue;
        leaf->moves[kept] = leaf->moves[i];
        leaf->priors[kept++] = leaf->priors[i];
    }
    leaf->move_count = kept;
}

static go_evaluation evaluate_by_network(leaf_evaluator *self, leaf_worker *worker, puct_leaf *leaf,
                                         const go_position *position)
{
    uint64_t key = cache_key(self, *position);
    go_evaluation evaluation;
    if (!leaf->needs_all_moves) {
        if (!find_cached(self, worker, leaf, key, &evaluation))
            evaluation = evaluate_afresh(self, worker, leaf, position, key);
        list_likeliest(leaf, &evaluation);
        drop_avoided(self, leaf, position->turn);
        if (leaf->move_count)
            return evaluation;
    }
    evaluation = evaluate_afresh(self, worker, leaf, position, key);
    leaf->is_partial = false;
    drop_avoided(self, leaf, position->turn);
    if (!leaf->move_count) {
        leaf->moves[0] = QS_PASS;
        leaf->priors[0] = QS_MILLION;
        leaf->move_count = 1;
    }
    return evaluation;
}

/* Where every stone counts as alive, the end of a game needs no judgement. */
static puct_value final_count(const go_position *position)
{
    int lead = lead_for(position->turn,
                        100 * qs_go_area_lead(position->board) - position->komi - position->bonus);
    return (puct_value){0, lead > 0 ? FIXED_ONE : lead < 0 ? 0 : FIXED_ONE / 2, lead};
}

static bool is_counted_as_it_stands(const go_position *position)
{
    return !position->rules.removes_dead && !position->rules.tax;
}

/* The margin by which a pass would win at once, or 0. */
static int win_by_passing(const go_position *position)
{
    bool ends = go_is_ending_pass(position, 0) && is_counted_as_it_stands(position);
    return ends ? max_int(final_count(position).lead, 0) : 0;
}

/* Gives it half of the priors. A network may never have seen such a pass. */
static void favour_pass(puct_leaf *leaf)
{
    for (int i = 0; i < leaf->move_count; i++)
        leaf->priors[i] = (leaf->priors[i] + (leaf->moves[i] == QS_PASS ? QS_MILLION : 0)) / 2;
}

/* The last two moves, and the stones and ataris around the last. */
static uint64_t local_pattern(const go_position *position)
{
    const go_board *board = position->board;
    int last = position->recent[0];
    if (last == QS_PASS)
        return 0;
    uint64_t stones = 0, ataris = 0;
    for (int y = max_int(point_y(last) - PATTERN_RADIUS, 0);
         y <= min_int(point_y(last) + PATTERN_RADIUS, board->height - 1); y++) {
        for (int x = max_int(point_x(last) - PATTERN_RADIUS, 0);
             x <= min_int(point_x(last) + PATTERN_RADIUS, board->width - 1); x++) {
            int cell = cell_of(QS_POINT(x, y));
            stones = stones << 2 | board->stones[cell];
            ataris = ataris << 1 | (go_is_stone(board, cell) && go_in_atari(board, cell));
        }
    }
    uint32_t moves = (uint32_t)((position->recent[1] * POINT_LIMIT + last) * 2 + position->turn);
    return hash_of(hash_of(stones) ^ (ataris << 32 | moves));
}

qs_status qs_go_evaluate_leaves(void *context, int thread, puct_leaf *leaves, int count)
{
    leaf_evaluator *self = context;
    leaf_worker *worker = &self->workers[thread];
    for (puct_leaf *leaf = leaves; leaf < leaves + count; leaf++) {
        go_position position = position_after(self, worker, leaf->path, leaf->ply);
        leaf->is_final =
            leaf->ply && go_is_ending_pass(&position, 0) && go_is_ending_pass(&position, 1);
        int margin = leaf->is_final ? 0 : win_by_passing(&position);
        leaf->needs_all_moves |= margin > 0;
        if (!leaf->ply) {
            go_evaluation evaluation = values_in(&self->root_output);
            leaf->value = value_of(self, &position, &evaluation);
            qs_go_policy(&self->root_output, leaf->moves, leaf->move_count, leaf->priors);
        } else if (leaf->is_final && is_counted_as_it_stands(&position)) {
            leaf->value = final_count(&position);
        } else {
            go_evaluation evaluation = evaluate_by_network(self, worker, leaf, &position);
            leaf->value = value_of(self, &position, &evaluation);
            leaf->pattern = local_pattern(&position);
        }
        if (margin > max_int(leaf->value.lead, 0))
            favour_pass(leaf);
        leaf->value.utility = qs_go_utility(&self->utility, leaf->ply, leaf->value);
    }
    return QS_OK;
}

void qs_go_mean_ownership(leaf_evaluator *self, qs_move first, int16_t ownership[POINT_LIMIT])
{
    const ownership_sums *sums = sums_below(self, first);
    lock_acquire(&self->lock);
    if (!sums->leaves) {
        lock_release(&self->lock);
        go_position position = position_after(self, self->workers, &first, 1);
        const go_output *output =
            run_network(self, self->workers, &position, cache_key(self, position));
        lock_acquire(&self->lock);
        self->runs++;
        add_ownership(self, first, output);
    }
    int leaves = max_int(sums->leaves, 1);
    zero_bytes(ownership, POINT_LIMIT * sizeof *ownership);
    for (int y = 0; y < self->height; y++)
        for (int x = 0; x < self->width; x++)
            ownership[QS_POINT(x, y)] = (int16_t)(sums->points[y * self->width + x] / leaves);
    lock_release(&self->lock);
}
#endif
