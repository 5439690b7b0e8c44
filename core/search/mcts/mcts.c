/* The trees and threads of a search. mcts.h describes the whole. */
#include "search/mcts/mcts.h"

#include "base/assert.h"
#include "base/memory.h"
#include "search/mcts/batch.h"
#include "search/mcts/puct.h"
#include "search/mcts/rave.h"
#include "search/mcts/report.h"
#include "search/mcts/reuse.h"
#include "search/mcts/uct.h"

enum {
    MIN_NODES = 16,        /* besides the root's children */
    FIRST_PROGRESS = 1024, /* nodes; progress comes when they double, and by the clock */
    PROGRESS_MS = 50,
    PLAYOUTS_PER_CHECK = 64,
    EVALUATIONS_PER_CHECK = 8,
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
    /* These are the main thread's. */
    int64_t progress_ms;     /* of the last report */
    uint64_t progress_nodes; /* for the next one */
    leaf_batch *batch;       /* for the caller's evaluator, or null */
    qs_status status;
    ucb_formula ucb;
};

/* Gives each thread its scratch space, and an equal share of the rest as its pool of nodes. */
static bool divide_memory(mcts_trees *trees, const search_job *job, arena memory)
{
    size_t moves = longest_list(job->game), marks = (size_t)(job->game->move_limit - QS_PASS);
    trees->batch = NULL;
    if (job->player->evaluator && !(trees->batch = qs_batch_make(&memory, job)))
        return false;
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
    size_t extra_size = job->player->rave || uses_puct(job) ? sizeof(mcts_extra) : 0;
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
    /* The caller's evaluator may have learnt since the last search. */
    if (trees != kept || job->player->evaluator || trees->reuse_key != qs_reuse_key(job)) {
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
    if (job->start_thread)
        job->start_thread(worker->state, index);
    qs_random_start(&worker->random, job->player->generator, job->player->modulo,
                    job->seed + (uint64_t)index);
    qs_reuse_subtree(&trees->threads[index].subtrees, worker, trees->count);
}

/* Whether the move has had its time, or the best one cannot be overtaken in what is left. */
static bool can_stop_early(const mcts_worker *worker, int64_t elapsed_ms)
{
    const think_time *time = &worker->job->budget->time;
    const mcts_node *root = worker->tree.nodes, *children = children_of(&worker->tree, root);
    uint32_t most = 0, second = 0;
    for (int i = 0; i < root->child_count; i++) {
        uint32_t visits = children[i].visits;
        second = visits > most ? most : visits > second ? visits : second;
        most = visits > most ? visits : most;
    }
    /* The runner-up would hardly get more than half of the rest. */
    int64_t left_ms =
        (time->average_ms < time->limit_ms ? time->average_ms : time->limit_ms) - elapsed_ms;
    return left_ms <= 0 || (elapsed_ms && 2 * (uint64_t)(most - second) * (uint64_t)elapsed_ms >
                                              worker->meter.nodes * (uint64_t)left_ms);
}

/* The main thread's extra work. It reads only its own tree, since the others are growing. */
static void check_time_and_report(mcts_trees *trees)
{
    mcts_worker *worker = trees->workers[0];
    const search_job *job = worker->job;
    int64_t elapsed_ms = qs_budget_elapsed_ms(job->budget);
    if (job->request->thrifty && job->budget->time.limit_ms && can_stop_early(worker, elapsed_ms))
        meter_halt(&worker->meter);
    bool has_doubled = worker->meter.nodes >= trees->progress_nodes;
    if (!job->request->on_progress ||
        !(has_doubled || elapsed_ms >= trees->progress_ms + PROGRESS_MS))
        return;
    trees->progress_nodes <<= has_doubled;
    trees->progress_ms = elapsed_ms;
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
    leaf_batch *batch = trees->batch;
    void (*step)(mcts_worker *) = job->evaluate_leaf  ? qs_puct_step
                                  : job->player->rave ? qs_rave_step
                                                      : qs_uct_step;
    uint32_t most = most_visits(job);
    uint64_t interval = uses_puct(job) ? EVALUATIONS_PER_CHECK : PLAYOUTS_PER_CHECK;
    bool checks = index == 0 && (job->request->thrifty || job->request->on_progress);
    uint64_t next_check = checks ? interval : UINT64_MAX;
    /* A helper may get its processor only when the search is over. */
    if (index)
        qs_meter_poll(&worker->meter);
    while (!worker->meter.stopped && !root->proven && root->visits < most) {
        if (!batch) {
            step(worker);
            meter_count(&worker->meter);
        } else if ((trees->status = qs_batch_step(worker, batch)) != QS_OK) {
            return;
        }
        if (worker->meter.nodes >= next_check) {
            next_check = worker->meter.nodes + interval;
            check_time_and_report(trees);
        }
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

qs_status qs_mcts_search(search_job *job, const qs_engine_options *options, mcts_trees **kept)
{
    /* With no chance in it, every thread would grow the same tree from the caller's evaluator. */
    int count = job->player->evaluator ? 1 : options->threads;
    mcts_trees *trees = *kept = allocate_trees(job, count, *kept);
    if (!trees)
        return QS_ERROR_MEMORY;
    trees->status = QS_OK;
    trees->progress_ms = 0;
    trees->progress_nodes = FIRST_PROGRESS;
    for (int i = 0; i < count; i++)
        start_worker(trees, job, i);
    if (count > 1)
        options->run_parallel(run_worker, trees, count);
    else
        run_worker(trees, 0);
    if (trees->status != QS_OK)
        return trees->status;
    qs_mcts_report(job, trees->workers, count);
    if (job->request->on_node)
        qs_mcts_trace(trees->workers[0]);
    return QS_OK;
}
