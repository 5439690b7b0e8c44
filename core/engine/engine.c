#include "engine/engine.h"

#include "base/assert.h"
#include "gomoku/search/engine.h"

enum { MIN_BUCKETS = QS_SMALL ? 16 : 1024 };

size_t qs_engine_least_bytes(int threads)
{
    return arena_cost(sizeof(qs_engine)) + (QS_SMALL ? 0 : arena_cost(sizeof(life_answer))) +
           qs_gomoku_size(threads) + arena_cost(MIN_BUCKETS * sizeof(table_bucket));
}

qs_engine *qs_engine_lay_out(arena memory, const qs_engine_options *options)
{
    size_t least = qs_engine_least_bytes(options->threads);
    QS_ASSERT(memory.left >= least);
    /* Counted before any padding, so that it does not depend on where the buffer happens to lie. */
    size_t buckets = MIN_BUCKETS + (memory.left - least) / sizeof(table_bucket);
    buckets = buckets < INT32_MAX ? buckets : INT32_MAX;

    qs_engine *engine = arena_take(&memory, sizeof *engine);
    *engine = (qs_engine){*options, options->scalar ? qs_kernels_scalar() : qs_kernels_fastest()};
    engine->budget.stop_requested = &engine->stop_requested;
    engine->life = QS_SMALL ? NULL : arena_take(&memory, sizeof *engine->life);
    engine->gomoku =
        qs_gomoku_init(&memory, &engine->options, engine->kernels, &engine->table, &engine->budget);
    engine->table = (transposition_table){arena_take(&memory, buckets * sizeof(table_bucket)),
                                          (uint32_t)buckets, .is_zeroed = options->zeroed};
    QS_ASSERT(engine->table.buckets);
    return engine;
}

void qs_engine_forget(qs_engine *engine)
{
    engine->kept = (kept_search){0};
    qs_table_clear(&engine->table);
    qs_gomoku_clear(engine->gomoku);
}

static qs_status load_network(qs_engine *engine, const network_file *file)
{
    if (file->kind == NETWORK_RESNET)
        return qs_go_network_open(file, &engine->go_network);
    nnue_weights weights;
    qs_status status = qs_nnue_open(file, &weights);
    if (status == QS_OK)
        qs_gomoku_set_weights(engine->gomoku, weights);
    return status;
}

qs_status qs_engine_load(qs_engine *engine, const void *bytes, size_t size)
{
    if (bytes) {
        network_file file;
        qs_status status = qs_network_file_open(bytes, size, &file);
        if (status != QS_OK || (status = load_network(engine, &file)) != QS_OK)
            return status;
    } else {
        engine->go_network = (go_network){0};
        qs_gomoku_set_weights(engine->gomoku, (nnue_weights){0});
    }
    qs_engine_forget(engine);
    return QS_OK;
}

void *qs_engine_take_scratch(qs_engine *engine, arena *spare)
{
    size_t size = (size_t)engine->options.threads * qs_go_network_scratch(&engine->go_network);
#if QS_NETWORKS
    arena lent = qs_gomoku_lend_memory(engine->gomoku);
    if (arena_cost(size) <= lent.left)
        return arena_take(&lent, size);
#endif
    return arena_take(spare, size);
}

search_job qs_engine_start_job(qs_engine *engine, const qs_request *request, int moves_left)
{
    qs_budget_start(&engine->budget, request, engine->options.now_ms, moves_left);
    return (search_job){.player = request->player,
                        .request = request,
                        .budget = &engine->budget,
                        .memory = qs_table_lend(&engine->table)};
}

qs_status qs_engine_finish_job(qs_engine *engine, const search_job *job, qs_status status,
                               const qs_report **report)
{
    if (status != QS_OK) {
        engine->kept = (kept_search){0};
        return status;
    }
    qs_job_update_totals(job);
    QS_ASSERT(job->best->report.line_count > 0);
    *report = &job->best->report;
    return QS_OK;
}
