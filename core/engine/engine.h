/* The engine handle. It owns the memory, the transposition table and the budget, and lends them to
 * whichever search runs. Each kind of game has a file in this folder that picks its search. */
#ifndef QS_ENGINE_ENGINE_H
#define QS_ENGINE_ENGINE_H

#include <quinstone/evaluation.h>

#include "go/player/player.h"
#include "go/solve/answer.h"
#include "search/table.h"

struct qs_engine {
    qs_engine_options options;
    const kernels *kernels;

    /* The spare memory holds either the table, or the states and trees of a search_job. */
    transposition_table table;
    kept_search kept; /* in that memory */

    /* What each game keeps between searches. */
    struct gomoku_engine *gomoku;
    go_network go_network;
    life_answer *life; /* outside the spare memory, which the Go player may use meanwhile */

    _Alignas(CACHE_LINE) search_budget budget;
    relaxed_word stop_requested; /* by qs_engine_stop, from any thread */
};

/* The options must be valid, with their defaults filled in, and the memory at least this size. */
size_t qs_engine_least_bytes(int threads);
qs_engine *qs_engine_lay_out(arena memory, const qs_engine_options *options);

/* These behave as qs_engine_clear and qs_engine_set_weights. */
void qs_engine_forget(qs_engine *engine);
qs_status qs_engine_load(qs_engine *engine, const void *bytes, size_t size);

/* Gives the spare memory to the transposition table, which overwrites any kept tree. */
static inline void engine_use_table(qs_engine *engine)
{
    engine->kept = (kept_search){0};
}

/* For the Go network, on every thread. The built-in one can usually work in the memory of the other
 * game's network, which leaves all that is spare to the tree. */
void *qs_engine_take_scratch(qs_engine *engine, arena *spare);

/* Starts the budget, and gives the spare memory to a job that has no game or state yet. */
search_job qs_engine_start_job(qs_engine *engine, const qs_request *request, int moves_left);

/* Passes on the search's status, and gives its report if it has one. */
qs_status qs_engine_finish_job(qs_engine *engine, const search_job *job, qs_status status,
                               const qs_report **report);

#endif
