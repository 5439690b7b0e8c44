/* Every handle, for programs that have an operating system: on the heap, with the system's clock
 * and threads, and with the built-in networks. Options may be null. */
#ifndef QUINSTONE_HOST_H
#define QUINSTONE_HOST_H

#include "reader.h"
#include "review.h"
#include "score.h"

QS_API qs_status qs_board_create(const qs_board_options *options, qs_board **board);
QS_API qs_status qs_board_clone(const qs_board *original, qs_board **copy);

/* `memory` is the engine's whole size in bytes; 0 means 64 MiB, plus QS_NETWORK_MEMORY for each
 * thread. Unless the options have a run_parallel, there are no more threads than processors. */
QS_API qs_status qs_engine_create(size_t memory, const qs_engine_options *options,
                                  qs_engine **engine);

QS_API qs_status qs_scorer_create(qs_scorer **scorer);

/* A network, in the form that qs_engine_set_weights and qs_scorer_set_weights take. Any number of
 * engines and scorers may share it. */
typedef struct qs_network {
    const void *bytes; /* those of a .qsn file */
    size_t size;
    bool is_for_go;    /* or else for five in a row */
    bool is_converted; /* from KataGo's format */
} qs_network;

typedef struct qs_network_options {
    uint32_t struct_size;
    int32_t weight_bits; /* that a KataGo network is rounded to: 16, the default, or 8 */
} qs_network_options;

/* Each takes a .qsn file, or a KataGo network in binary or in text, gzipped or not, of up to 1 GiB
 * unzipped. The content tells which. The first keeps nothing of the caller's bytes. When the second
 * gives QS_ERROR_FILE, errno has the cause. */
QS_API qs_status qs_network_create(const void *bytes, size_t size,
                                   const qs_network_options *options, const qs_network **network);
QS_API qs_status qs_network_read(const char *path, const qs_network_options *options,
                                 const qs_network **network);

/* The reader keeps its own copies of the bytes and of the encoding's name. */
QS_API qs_status qs_reader_create(const char *bytes, size_t length,
                                  const qs_reader_options *options, qs_reader **reader);

/* A record of a board; a reader's next game, however large; and a copy of a record. Each has at
 * least `room` spare bytes for edits. An edit that does not fit gives QS_ERROR_MEMORY, and can be
 * made again on a clone with more room. */
QS_API qs_status qs_record_create(const qs_board *board, size_t room, qs_record **record);
QS_API qs_status qs_record_read(qs_reader *reader, size_t room, qs_record **record);
QS_API qs_status qs_record_clone(const qs_record *original, size_t room, qs_record **copy);

/* Runs qs_engine_review, on a board of the record's own game. */
QS_API qs_status qs_review_create(qs_engine *engine, qs_record *record,
                                  const qs_review_request *request, const qs_review **review);

/* For what the functions above made, or null. They may be destroyed in any order, but an engine or
 * a scorer must not be used once its network is destroyed. */
QS_API void qs_board_destroy(qs_board *board);
QS_API void qs_engine_destroy(qs_engine *engine);
QS_API void qs_scorer_destroy(qs_scorer *scorer);
QS_API void qs_network_destroy(const qs_network *network);
QS_API void qs_reader_destroy(qs_reader *reader);
QS_API void qs_record_destroy(qs_record *record);
QS_API void qs_review_destroy(const qs_review *review);

#endif
