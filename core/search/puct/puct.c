/* The batches and threads of a search. puct.h describes the whole. */
#include "search/puct/puct.h"

#include "base/memory.h"
#include "search/lock.h"
#include "search/puct/report.h"
#include "search/puct/values.h"

#if QS_NETWORKS
enum {
    DESCENTS_PER_LEAF = 2, /* after so many for all threads' leaves, a batch goes out short */
    SPARE_CELLS = 8,       /* the fewest, besides those of the root's moves */
    MAX_PUCT_VISITS = 1 << 30,
};

/* All but the first field are under the lock. */
typedef struct shared_search {
    const puct_search *search;
    spin_lock lock;
    uint32_t visits_left; /* that no thread has claimed */
    uint64_t random;
    qs_status status;
} shared_search;

puct_leaf *qs_puct_leaves_make(arena *memory, const qs_game *game, int count)
{
    puct_leaf *leaves = arena_take(memory, (size_t)count * sizeof *leaves);
    for (int i = 0; leaves && i < count; i++) {
        leaves[i].moves = arena_take(memory, longest_list(game) * sizeof(qs_move));
        leaves[i].priors = arena_take(memory, longest_list(game) * sizeof(int32_t));
        if (!leaves[i].moves || !leaves[i].priors)
            return NULL;
    }
    return leaves;
}

static void start_leaf(puct_leaf *leaf, puct_node *node)
{
    leaf->node = node;
    leaf->needs_all_moves = node->child || !node->parent;
    leaf->is_final = leaf->is_partial = false;
    leaf->pattern = 0;
}

static void expand_leaf(puct_tree *tree, const puct_leaf *leaf)
{
    puct_node *node = leaf->node;
    node->is_final = leaf->is_final;
    if (leaf->is_final || node->untried || leaf->ply == MAX_PUCT_DEPTH)
        return;
    qs_puct_tree_make_room(tree, blocks_for(leaf->move_count));
    node->has_all_moves =
        qs_puct_tree_expand(tree, node, leaf->moves, leaf->priors, leaf->move_count) &&
        !leaf->is_partial;
}

void qs_puct_finish_leaf(puct_tree *tree, const puct_tuning *tuning, const puct_leaf *leaf)
{
    expand_leaf(tree, leaf);
    if (!is_plain_tree(tree) && !leaf->node->visits)
        qs_puct_set_value(tree, leaf->node, leaf->value, leaf->pattern);
    qs_puct_back_up(tree, tuning, leaf->node, leaf->value.utility);
}

/* A kept root was an inner node, with only some of its moves, and perhaps some that are now barred.
 * So it is always expanded afresh, around the children that it has. */
static qs_status expand_root(const puct_search *search)
{
    const search_job *job = search->job;
    puct_tree *tree = search->tree;
    puct_leaf *leaf = search->leaves;
    start_leaf(leaf, tree->root);
    leaf->ply = 0;
    leaf->move_count = job->move_count;
    copy_bytes(leaf->moves, job->moves, (size_t)job->move_count * sizeof *job->moves);
    qs_status status = search->evaluate(search->context, 0, leaf, 1);
    if (status != QS_OK)
        return status;
    if (is_plain_tree(tree)) {
        qs_puct_finish_leaf(tree, search->tuning, leaf);
        return QS_OK;
    }
    qs_puct_forget_pattern(tree, tree->root);
    qs_puct_tree_restrict(tree, job->moves, job->move_count);
    expand_leaf(tree, leaf);
    qs_puct_set_value(tree, tree->root, leaf->value, 0);
    qs_puct_recount_root(tree, search->tuning);
    return QS_OK;
}

/* Returns how many leaves it has claimed. A finished game that is met again needs no evaluator, so
 * it is backed up at once, and counted in `repeats`. */
static int claim_leaves(shared_search *shared, puct_leaf *leaves, int *repeats)
{
    const puct_search *search = shared->search;
    int count = 0;
    for (int left = DESCENTS_PER_LEAF * search->batch_size * search->threads;
         left && count < search->batch_size && shared->visits_left; left--) {
        puct_leaf *leaf = &leaves[count];
        puct_node *node =
            qs_puct_descend(search->tree, search->tuning, &shared->random, leaf->path, &leaf->ply);
        if (!node)
            continue;
        shared->visits_left--;
        if (node->is_final) {
            qs_puct_back_up(search->tree, search->tuning, node, node->utility);
            ++*repeats;
        } else {
            start_leaf(leaf, node);
            count++;
        }
    }
    return count;
}

/* How many visits the move to play is ahead of every other, if it has the most. */
static uint64_t winning_margin(const puct_search *search)
{
    const puct_tree *tree = search->tree;
    const puct_node *best = qs_puct_best_child(tree, search->tuning, tree->root);
    uint32_t second = 0;
    FOR_EACH_CHILD (child, tree, tree->root)
        second = child != best && child->visits > second ? child->visits : second;
    uint32_t margin = best && best->visits > second ? best->visits - second : 0;
    /* Without a clock the time that is saved is lost, and more visits would serve the next move. */
    return search->job->request->clock_ms ? margin : margin / 2;
}

/* The main thread's extra work. It calls back without the lock. */
static void check_time_and_report(shared_search *shared, node_meter *meter, progress_timer *timer)
{
    const puct_search *search = shared->search;
    const search_job *job = search->job;
    bool is_due = qs_job_is_progress_due(job, timer, relaxed_load(&job->budget->nodes));
    bool may_stop = may_stop_early(job->budget);
    if (!is_due && !may_stop)
        return;
    lock_acquire(&shared->lock);
    uint64_t margin = may_stop ? winning_margin(search) : 0;
    if (is_due)
        qs_puct_report(job, search->tree, search->tuning);
    lock_release(&shared->lock);
    if (may_stop && qs_budget_is_settled(job->budget, margin, relaxed_load(&job->budget->nodes)))
        meter_halt(meter);
    if (is_due)
        qs_job_report_progress(job);
}

/* How long one thread's steps take. A network may take a second and its cache no time. */
typedef struct step_timer {
    int64_t end_ms, length_ms; /* of the last step, and of the last that took any time */
} step_timer;

/* In a game, a thread starts no evaluation that it would finish late. */
static void poll_budget(node_meter *meter, step_timer *timer)
{
    qs_meter_poll(meter);
    if (!may_stop_early(meter->budget))
        return;
    int64_t now_ms = qs_budget_elapsed_ms(meter->budget);
    *timer =
        (step_timer){now_ms, now_ms > timer->end_ms ? now_ms - timer->end_ms : timer->length_ms};
    meter->stopped |= now_ms + timer->length_ms > meter->budget->time.limit_ms;
}

static void run_thread(void *argument, int32_t thread)
{
    shared_search *shared = argument;
    const puct_search *search = shared->search;
    puct_leaf *leaves = search->leaves + (size_t)thread * (size_t)search->batch_size;
    node_meter meter = qs_meter_start(search->job->budget, thread == 0);
    progress_timer progress = {0};
    step_timer steps = {0};
    /* The root may have used up the time, and a helper may get its processor only at the end. */
    if (thread || !is_plain_tree(search->tree))
        poll_budget(&meter, &steps);
    for (bool has_more = true; has_more && !meter.stopped;) {
        int repeats = 0;
        lock_acquire(&shared->lock);
        int count = claim_leaves(shared, leaves, &repeats);
        has_more = shared->visits_left;
        lock_release(&shared->lock);

        qs_status status = count ? search->evaluate(search->context, thread, leaves, count) : QS_OK;
        if (!count && !repeats && has_more && shared->lock.nap)
            shared->lock.nap();

        lock_acquire(&shared->lock);
        for (int i = 0; i < count && status == QS_OK; i++)
            qs_puct_finish_leaf(search->tree, search->tuning, &leaves[i]);
        if (status != QS_OK)
            shared->status = status;
        lock_release(&shared->lock);

        meter.nodes += (uint64_t)(count + repeats);
        if (status != QS_OK) {
            meter_halt(&meter);
        } else if (meter.nodes >= meter.next_poll || !is_plain_tree(search->tree)) {
            poll_budget(&meter, &steps);
            if (thread == 0)
                check_time_and_report(shared, &meter, &progress);
        }
    }
    qs_meter_flush(&meter);
}

static uint32_t visits_to_make(const qs_request *request, uint32_t kept)
{
    uint64_t most =
        request->visits && request->visits < MAX_PUCT_VISITS ? request->visits : MAX_PUCT_VISITS;
    uint64_t left = most > kept ? most - kept : 0;
    return (uint32_t)(request->nodes && request->nodes < left ? request->nodes : left);
}

qs_status qs_puct_search(const puct_search *search)
{
    const search_job *job = search->job;
    puct_tree *tree = search->tree;
    if (tree->capacity < (uint32_t)job->move_count + blocks_for(job->move_count) + SPARE_CELLS)
        return QS_ERROR_MEMORY;
    qs_status status = expand_root(search);
    if (status != QS_OK)
        return status;
    shared_search shared = {search, {search->options->nap}, .random = job->seed};
    shared.visits_left = visits_to_make(job->request, tree->root->visits);
    if (search->threads > 1 && shared.visits_left > 1)
        search->options->run_parallel(run_thread, &shared, search->threads);
    else
        run_thread(&shared, 0);
    if (shared.status != QS_OK)
        return shared.status;
    QS_ASSERT(!tree->root->virtual_losses);
    qs_puct_report(job, tree, search->tuning);
    if (job->request->on_node)
        qs_puct_trace(job, tree, search->tuning);
    return QS_OK;
}
#endif
