#include "gomoku/search/parallel.h"

#include "gomoku/search/iterative_deepening.h"

static void run_helper_thread(gomoku_engine *engine, int index)
{
    root_search *root = &engine->threads[index].root;
    /* It may get its processor only when the search is over. */
    if (relaxed_load(&engine->budget->stopped) || qs_budget_is_late(engine->budget))
        return;
    search_worker *worker = qs_gomoku_start_worker(engine, index);
    qs_root_prepare(root, worker, NULL, engine->budget->request);
    for (int depth = 1; depth <= root->depth_limit && !worker->meter.stopped; depth++)
        qs_root_search(root, depth);
    qs_meter_flush(&worker->meter);
}

static void run_thread(void *engine, int32_t index)
{
    if (index == 0)
        qs_iterative_deepening(engine);
    else
        run_helper_thread(engine, index);
}

/* A helper's result is taken if it proves more, or comes from a greater depth. */
static root_search *best_thread(const gomoku_engine *engine, int threads)
{
    root_search *best = &engine->threads->root;
    for (int i = 1; i < threads && best->line_count == 1; i++) {
        root_search *other = &engine->threads[i].root;
        if (!other->line_count || best->is_exact || best->request->balance)
            continue;
        const root_line *ours = best->lines, *theirs = other->lines;
        if (is_win(ours->score) || is_win(theirs->score)
                ? theirs->score > ours->score
                : theirs->depth > ours->depth && !is_loss(ours->score))
            best = other;
    }
    return best;
}

root_search *qs_parallel_search(gomoku_engine *engine, int threads)
{
    QS_ASSERT(threads >= 1 && threads <= engine->options->threads);
    for (int i = 1; i < threads; i++)
        engine->threads[i].root.line_count = 0; /* in case it is never started */
    if (threads > 1)
        engine->options->run_parallel(run_thread, engine, threads);
    else
        qs_iterative_deepening(engine);
    return best_thread(engine, threads);
}
