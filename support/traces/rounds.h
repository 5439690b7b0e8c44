/* The rounds of MCTS, as the search really plays them. It is freestanding, as the page uses it too.
 */
#ifndef QS_SUPPORT_TRACES_ROUNDS_H
#define QS_SUPPORT_TRACES_ROUNDS_H

#include <quinstone/engine.h>

/* Gets a round's moves, from the root down the tree and on to the end of the game. */
typedef void round_listener(void *context, const qs_move *moves, int count, qs_result result);

size_t rounds_memory_size(const qs_board *board);

/* Runs textbook UCT for the request's nodes, from a new tree. The engine must have one thread, and
 * the memory be aligned as by malloc. The listener gets the request's context. */
qs_status trace_rounds(qs_engine *engine, const qs_board *board, const qs_request *request,
                       void *memory, round_listener *listener, const qs_report **report);

#endif
