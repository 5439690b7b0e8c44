/* The state of the five-in-a-row engine: its memory, weights and threads. player.h searches with
 * it. */
#ifndef QS_GOMOKU_SEARCH_ENGINE_H
#define QS_GOMOKU_SEARCH_ENGINE_H

#include "base/arena.h"
#include "gomoku/search/report.h"

typedef struct search_thread {
    _Alignas(CACHE_LINE) search_worker worker;
    root_search root;
} search_thread;

typedef struct gomoku_engine {
    /* These belong to the engine handle, which lends them to each game's search in turn. */
    const qs_engine_options *options;
    const kernels *kernels;
    transposition_table *table;
    search_budget *budget;

    nnue_weights weights;
    busy_table busy;
    search_tuning tuning;
    search_thread *threads; /* the main thread first */
    bool has_searched;      /* since it was last cleared */

    /* The search in hand. */
    const row_game *game;
    search_style style;
    _Alignas(CACHE_LINE) gomoku_report out;
    vct_solver vct;
    pattern_tables tables;   /* derived when the rules change */
    nnue_tables *network;    /* likewise */
    nnue_state *nnue_states; /* one for each thread */
} gomoku_engine;

size_t qs_gomoku_size(int threads);

/* There must be that much memory. The options must be valid, with their defaults filled in. */
gomoku_engine *qs_gomoku_init(arena *memory, const qs_engine_options *options,
                              const kernels *chosen, transposition_table *table,
                              search_budget *budget);

/* Forgets the threads' histories. The transposition table is its owner's to clear. */
void qs_gomoku_clear(gomoku_engine *engine);

/* Their file must outlive it. With none, it plays by the tables. */
void qs_gomoku_set_weights(gomoku_engine *engine, nnue_weights weights);

/* The network's memory, for another game to use until the next search here. */
arena qs_gomoku_lend_memory(gomoku_engine *engine);

/* The static evaluation for the side to move, as at the search's leaves. The game must have k = 5.
 * Later searches are not affected. */
int qs_gomoku_evaluate(gomoku_engine *engine, const row_game *game);

/* Sets a search up, and returns the main thread's worker. */
search_worker *qs_gomoku_begin(gomoku_engine *engine, const row_game *game,
                               const qs_request *request, search_style style);

/* Sets a thread's worker up for the search that has begun. Its histories carry over. */
search_worker *qs_gomoku_start_worker(gomoku_engine *engine, int index);

#endif
