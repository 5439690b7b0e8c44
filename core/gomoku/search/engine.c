#include "gomoku/search/engine.h"

#include "base/memory.h"

size_t qs_gomoku_size(int threads)
{
    size_t size =
        arena_cost(sizeof(gomoku_engine)) + arena_cost((size_t)threads * sizeof(search_thread));
    if (QS_NETWORKS)
        size += arena_cost(sizeof(nnue_tables)) + arena_cost((size_t)threads * sizeof(nnue_state));
    return size;
}

gomoku_engine *qs_gomoku_init(arena *memory, const qs_engine_options *options,
                              const kernels *chosen, transposition_table *table,
                              search_budget *budget)
{
    gomoku_engine *engine = arena_take(memory, sizeof *engine);
    engine->threads = arena_take(memory, (size_t)options->threads * sizeof *engine->threads);
    if (QS_NETWORKS) {
        engine->network = arena_take(memory, sizeof *engine->network);
        engine->nnue_states = arena_take(memory, (size_t)options->threads * sizeof(nnue_state));
    }
    engine->options = options;
    engine->kernels = chosen;
    engine->table = table;
    engine->budget = budget;
    engine->has_searched = !options->zeroed;
    qs_gomoku_set_weights(engine, (nnue_weights){0});
    return engine;
}

void qs_gomoku_set_weights(gomoku_engine *engine, nnue_weights weights)
{
    engine->weights = weights;
    engine->tuning = default_tuning(weights.body);
    engine->tables.kernels = NULL; /* so that they are derived again */
    qs_gomoku_clear(engine);
}

void qs_gomoku_clear(gomoku_engine *engine)
{
    if (!engine->has_searched)
        return;
    zero_bytes(engine->threads, (size_t)engine->options->threads * sizeof *engine->threads);
    engine->has_searched = false;
}

#if QS_NETWORKS
arena qs_gomoku_lend_memory(gomoku_engine *engine)
{
    engine->tables.kernels = NULL;
    unsigned char *start = (unsigned char *)engine->network;
    unsigned char *end = (unsigned char *)(engine->nnue_states + engine->options->threads);
    return (arena){start, (size_t)(end - start)};
}
#endif

/* Pondering keeps to the part of the table that the moves use. A larger part would lose what it
 * holds, and would be slow to touch when the next move is short of time. */
static uint64_t expected_nodes(const gomoku_engine *engine)
{
    if (engine->budget->request->ponders && engine->table->bucket_count)
        return 0;
    uint64_t nodes = qs_budget_expected_nodes(engine->budget);
    bool is_timed = nodes < UINT64_MAX && nodes != engine->budget->request->nodes;
    return is_timed ? nodes * (uint64_t)engine->options->threads : nodes;
}

static void derive_tables(gomoku_engine *engine, qs_rules rules)
{
    if (engine->tables.kernels && engine->tables.rules == rules)
        return;
    qs_patterns_derive(&engine->tables, rules, engine->kernels);
    if (QS_NETWORKS && engine->weights.body)
        qs_nnue_derive(engine->network, engine->weights, &engine->tables);
}

static search_worker *set_position(gomoku_engine *engine, int index, const row_game *game)
{
    search_worker *worker = &engine->threads[index].worker;
    qs_position_init(&worker->pos, &engine->tables, game);
    worker->nnue = engine->weights.body ? &engine->nnue_states[index] : NULL;
    worker->pos.skips_eval = worker->nnue;
    if (QS_NETWORKS && worker->nnue)
        qs_nnue_start(worker->nnue, engine->network, &worker->pos);
    return worker;
}

int qs_gomoku_evaluate(gomoku_engine *engine, const row_game *game)
{
    derive_tables(engine, game->grid.rules);
    search_worker *worker = set_position(engine, 0, game);
    worker->style = (search_style){0};
    return worker_evaluate(worker) * worker_score_percent(worker) / 100;
}

search_worker *qs_gomoku_start_worker(gomoku_engine *engine, int index)
{
    search_worker *worker = set_position(engine, index, engine->game);
    worker->meter = qs_meter_start(engine->budget, index == 0);
    worker->table = engine->table;
    worker->busy = engine->options->threads > 1 ? &engine->busy : NULL;
    worker->tuning = engine->tuning;
    worker->style = engine->style;
    worker->moves_used = 0;
    worker->vcf.pos = &worker->pos;
    worker->vcf.meter = &worker->meter;
    for (int ply = 0; ply < COUNT_OF(worker->stack); ply++) {
        worker->stack[ply].killer = QS_NO_POINT;
        worker->stack[ply].cutoffs = 0;
    }
    return worker;
}

search_worker *qs_gomoku_begin(gomoku_engine *engine, const row_game *game,
                               const qs_request *request, search_style style)
{
    QS_ASSERT(game->grid.k == 5 && game->result == QS_PLAYING);
    qs_budget_start(engine->budget, request, engine->options->now_ms,
                    row_moves_to_plan_for(game->empty_points));
    derive_tables(engine, game->grid.rules);
    engine->game = game;
    engine->style = style;
    engine->has_searched = true;
    qs_table_prepare(engine->table, expected_nodes(engine));
    search_worker *worker = qs_gomoku_start_worker(engine, 0);
    qs_vct_init(&engine->vct, &worker->vcf, worker->nnue, engine->table);
    qs_report_start(&engine->out, game, worker);
    return worker;
}
