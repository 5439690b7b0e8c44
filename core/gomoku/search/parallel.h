/* Every thread runs its own iterative deepening on the same position. They share results through
 * the transposition table, and keep out of each other's way by ABDADA (abdada.h). */
#ifndef QS_GOMOKU_SEARCH_PARALLEL_H
#define QS_GOMOKU_SEARCH_PARALLEL_H

#include "gomoku/search/engine.h"

/* Searches until the main thread is done, and returns the best thread's root. The main thread's
 * root must be prepared. */
root_search *qs_parallel_search(gomoku_engine *engine, int threads);

#endif
