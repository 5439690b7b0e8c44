/* Boards, engines and scorers for programs that have an operating system: on the heap, with the
 * system's clock and threads, and with the built-in networks. Options may be null. */
#ifndef QUINSTONE_HOST_H
#define QUINSTONE_HOST_H

#include "engine.h"
#include "score.h"

QS_API qs_status qs_board_create(const qs_board_options *options, qs_board **board);

/* `memory` is the engine's whole size in bytes; 0 means 64 MiB, plus what threads need. Unless
 * the options have a run_parallel, there are no more threads than processors. */
QS_API qs_status qs_engine_create(size_t memory, const qs_engine_options *options,
                                  qs_engine **engine);

QS_API qs_status qs_scorer_create(qs_scorer **scorer);

/* For what the functions above made, or null. */
QS_API void qs_board_destroy(qs_board *board);
QS_API void qs_engine_destroy(qs_engine *engine);
QS_API void qs_scorer_destroy(qs_scorer *scorer);

#endif
