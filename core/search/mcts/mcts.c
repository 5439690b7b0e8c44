/* The trees and threads of a search. mcts.h describes the whole. */
#include "search/mcts/mcts.h"

#include "base/assert.h"
#include "base/memory.h"
#include "search/mcts/rave.h"
#include "search/mcts/report.h"
#include "search/mcts/reuse.h"
#include "search/mcts/uct.h"

enum {
    MIN_NODES = 16, /* besides the root's children */
    PLAYOUTS_PER_CHECK = 64,
};

typedef struct mcts_thread {
    _Alignas(CACHE_LINE) mcts_worker worker;
    reusable_subtrees subtrees;
} mcts_thread;

struct mcts_trees {
    uint64_t reuse_key;
    int count;
    mcts_thread *threads;
    mcts_worker **workers;
    ucb_formula ucb;
};

/* Gives each thread its scratch space, and an equal share of the rest as its pool of nodes. */
static bool divide_memory(mcts_trees *trees, const search_job *job, arena memory)
{
    size_t moves = longest_list(job->game), marks = (size_t)(job->game->move_limit - QS_PASS);
    for (int i = 0; i < trees->count; i++) {
        mcts_worker *worker = trees->workers[i] = &trees->threads[i].worker;
        worker->state = arena_take(&memory, job->game->state_size);
        worker->moves = arena_take(&memory, moves * sizeof *worker->moves);
        worker->is_tried = arena_take(&memory, marks);
        worker->amaf_plies = arena_take(&memory, marks * sizeof *worker->amaf_plies);
        if (!worker->state || !worker->moves || !worker->is_tried || !worker->amaf_plies)
            return false;
        zero_bytes(worker->amaf_plies, marks * sizeof *worker->amaf_plies);
        zero_bytes(worker->is_tried, marks);
        zero_bytes(worker->keeps_draw, sizeof worker->keeps_draw);
        trees->threads[i].subtrees.count = 0;
    }
    size_t share = memory.left / (size_t)trees->count, padding = 2 * CACHE_LINE;
    size_t extra_size = job->player->rave ? sizeof(mcts_extra) : 0;
    size_t nodes = share > padding ? (share - padding) / (sizeof(mcts_node) + extra_size) : 0;
    nodes = nodes < INT32_MAX ? nodes : INT32_MAX;
    for (int i = 0; i < trees->count; i++) {
        mcts_tree *tree = &trees->workers[i]->tree;
        *tree = (mcts_tree){arena_take(&memory, nodes * sizeof(mcts_node)), (uint32_t)nodes};
        tree->extras = extra_size ? arena_take(&memory, nodes * extra_size) : NULL;
    }
    qs_ucb_init(&trees->ucb, job->player);
    trees->reuse_key = qs_reuse_key(job);
    return true;
}

/* The kept trees if they suit the job, or else new ones. Null if the memory is too small. */
static mcts_trees *allocate_trees(search_job *job, int count, const mcts_trees *kept)
{
    mcts_trees *trees = arena_take(&job->memory, sizeof *trees);
    mcts_thread *threads = arena_take(&job->memory, (size_t)count * sizeof *threads);
    mcts_worker **workers = arena_take(&job->memory, (size_t)count * sizeof(mcts_worker *));
    if (!trees || !threads || !workers)
        return NULL;
    if (trees != kept || trees->reuse_key != qs_reuse_key(job)) {
        trees->count = count;
        trees->threads = threads;
        trees->workers = workers;
        if (!divide_memory(trees, job, job->memory))
            return NULL;
    }
    QS_ASSERT(trees->count == count);
    /* The root's children grow through blocks of every size. */
    uint32_t least = 5 * (uint32_t)job->move_count + MIN_NODES;
    return workers[0]->tree.capacity >= least ? trees : NULL;
}

static void start_worker(mcts_trees *trees, const search_job *job, int index)
{
    mcts_worker *worker = trees->workers[index];
    worker->job = job;
    worker->root_turn = job->game->turn(job->state);
    worker->ucb = &trees->ucb;
    worker->meter = qs_meter_start(job->budget, index == 0);
    copy_bytes(worker->state, job->state, job->game->state_size);
    qs_random_start_for(&worker->random, job->player, job->seed + (uint64_t)index);
    qs_reuse_subtree(&trees->threads[index].subtrees, worker, trees->count);
}

/* How many visits the most visited move is ahead of every other. */
static uint32_t margin_of_visits(const mcts_worker *worker)
{
    const mcts_node *root = worker->tree.nodes, *children = children_of(&worker->tree, root);
    uint32_t most = 0, second = 0;
    for (int i = 0; i < root->child_count; i++) {
        uint32_t visits = children[i].visits;
        second = visits > most ? most : visits > second ? visits : second;
        most = visits > most ? visits : most;
    }
    return most - second;
}

/* The main thread's extra work. It reads only its own tree, since the others are growing. */
static void check_time_and_report(mcts_trees *trees, progress_timer *timer)
{
    mcts_worker *worker = trees->workers[0];
    const search_job *job = worker->job;
    if (may_stop_early(job->budget) &&
        qs_budget_is_settled(job->budget, margin_of_visits(worker), worker->meter.nodes))
        meter_halt(&worker->meter);
    if (!qs_job_is_progress_due(job, timer, worker->meter.nodes))
        return;
    qs_meter_flush(&worker->meter);
    qs_mcts_report(job, trees->workers, 1);
    qs_job_report_progress(job);
}

static void run_worker(void *argument, int32_t index)
{
    mcts_trees *trees = argument;
    mcts_worker *worker = trees->workers[index];
    const search_job *job = worker->job;
    const mcts_node *root = worker->tree.nodes;
    void (*step)(mcts_worker *) = job->player->rave ? qs_rave_step : qs_uct_step;
    bool checks = index == 0 && (job->request->thrifty || job->request->on_progress);
    progress_timer timer = {0};
    /* A helper may get its processor only when the search is over. */
    if (index)
        qs_meter_poll(&worker->meter);
    while (!worker->meter.stopped && !root->proven && root->visits < MAX_VISITS) {
        step(worker);
        meter_count(&worker->meter);
        if (checks && worker->meter.nodes % PLAYOUTS_PER_CHECK == 0)
            check_time_and_report(trees, &timer);
    }
    qs_meter_flush(&worker->meter);
    relaxed_store(&job->budget->stopped, true);
    qs_reuse_list(&trees->threads[index].subtrees, worker);
}

const void *qs_mcts_state(const mcts_trees *trees, int thread)
{
    QS_ASSERT(thread < trees->count);
    return trees->workers[thread]->state;
}

/* Turns the request's visits into a limit of nodes. One is made even if the trees have enough. */
static void limit_visits(const mcts_trees *trees, const search_job *job)
{
    uint64_t left = job->request->visits;
    for (int i = 0; i < trees->count; i++) {
        uint32_t kept = trees->workers[i]->tree.nodes->visits;
        left = left > kept ? left - kept : 1;
    }
    if (!job->budget->most_nodes || left < job->budget->most_nodes)
        job->budget->most_nodes = left;
}

qs_status qs_mcts_search(search_job *job, const qs_engine_options *options, mcts_trees **kept)
{
    int count = options->threads;
    mcts_trees *trees = *kept = allocate_trees(job, count, *kept);
    if (!trees)
        return QS_ERROR_MEMORY;
    for (int i = 0; i < count; i++)
        start_worker(trees, job, i);
    if (job->request->visits)
        limit_visits(trees, job);
    if (count > 1)
        options->run_parallel(run_worker, trees, count);
    else
        run_worker(trees, 0);
    qs_mcts_report(job, trees->workers, count);
    if (job->request->on_node)
        qs_mcts_trace(trees->workers[0]);
    return QS_OK;
}
