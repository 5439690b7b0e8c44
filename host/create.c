/* Each handle is the first thing that its init function takes from its memory, so the handle alone
 * is enough to release the block. */
#include <quinstone/host.h>

#include <string.h>

#include "base/arena.h"
#include "base/arguments.h"
#include "base/config.h"
#include "base/integer.h"
#include "host/system.h"
#include "host/weights.h"

#define USUAL_ENGINE_BYTES ((size_t)64 << 20)
#define USUAL_RECORD_BYTES ((size_t)64 << 10)
#define MAX_RECORD_BYTES ((size_t)UINT32_MAX) /* a record cannot use more */

/* A block starts with its size. It is aligned to a page, so the handle comes a cache line in. */
enum { HEADER_BYTES = CACHE_LINE };

static void *reserve(size_t size)
{
    char *block = size < SIZE_MAX / 2 ? qs_host_reserve(HEADER_BYTES + size) : NULL;
    if (!block)
        return NULL;
    memcpy(block, &size, sizeof size);
    return block + HEADER_BYTES;
}

static void release(const void *memory)
{
    if (!memory)
        return;
    char *block = (char *)memory - HEADER_BYTES;
    size_t size;
    memcpy(&size, block, sizeof size);
    qs_host_release(block, HEADER_BYTES + size);
}

/* Passes on the status of an init function, and releases its memory if it failed. */
static qs_status keep_if_ok(qs_status status, void *memory)
{
    if (status != QS_OK)
        release(memory);
    return status;
}

qs_status qs_board_create(const qs_board_options *options, qs_board **board)
{
    size_t size = qs_board_size(options);
    void *memory = reserve(size);
    return keep_if_ok(qs_board_init(memory, size, options, board), memory);
}

qs_status qs_board_clone(const qs_board *original, qs_board **copy)
{
    size_t size = qs_board_size(qs_board_describe(original));
    void *memory = reserve(size);
    return keep_if_ok(qs_board_copy(memory, size, original, copy), memory);
}

qs_status qs_host_set_own_weights(qs_engine *engine)
{
#if QS_NETWORKS
    qs_status status = qs_engine_set_weights(engine, qs_go_weights_file, qs_go_weights_file_size);
    return status != QS_OK
               ? status
               : qs_engine_set_weights(engine, qs_gomoku_weights_file, qs_gomoku_weights_file_size);
#else
    return qs_engine_set_weights(engine, NULL, 0);
#endif
}

static qs_status set_own_scorer_weights(qs_scorer *scorer)
{
#if QS_NETWORKS
    return qs_scorer_set_weights(scorer, qs_go_weights_file, qs_go_weights_file_size);
#else
    return qs_scorer_set_weights(scorer, NULL, 0);
#endif
}

qs_status qs_engine_create(size_t memory, const qs_engine_options *options, qs_engine **engine)
{
    qs_engine_options hosted;
    if (!read_options(&hosted, sizeof hosted, options))
        return QS_ERROR_ARGUMENT;
    hosted.struct_size = sizeof hosted;
    hosted.now_ms = hosted.now_ms ? hosted.now_ms : qs_host_now_ms;
    /* Threads that wait for a processor search no more, and cannot stop on time. */
    if (!hosted.run_parallel && hosted.threads > 1 && hosted.threads <= QS_MAX_THREADS)
        hosted.threads = min_int(hosted.threads, qs_host_processors());
    hosted.run_parallel = hosted.run_parallel ? hosted.run_parallel : qs_host_run_parallel;
    hosted.nap = hosted.nap ? hosted.nap : qs_host_nap;
    hosted.zeroed = true;

    size_t threads = (size_t)clamp_int(hosted.threads, 1, QS_MAX_THREADS);
    size_t usual = USUAL_ENGINE_BYTES + qs_engine_size(&hosted) + threads * QS_NETWORK_MEMORY;
    size_t size = memory ? memory : usual;
    void *block = reserve(size);
    qs_status status = qs_engine_init(block, size, &hosted, engine);
    return keep_if_ok(status == QS_OK ? qs_host_set_own_weights(*engine) : status, block);
}

qs_status qs_scorer_create(qs_scorer **scorer)
{
    size_t size = qs_scorer_size() + QS_NETWORK_MEMORY;
    void *memory = reserve(size);
    qs_status status = qs_scorer_init(memory, size, scorer);
    return keep_if_ok(status == QS_OK ? set_own_scorer_weights(*scorer) : status, memory);
}

qs_status qs_reader_create(const char *bytes, size_t length, const qs_reader_options *options,
                           qs_reader **reader)
{
    qs_reader_options own;
    if (!read_options(&own, sizeof own, options) || (!bytes && length))
        return QS_ERROR_ARGUMENT;
    if (length > QS_MAX_RECORD_BYTES)
        return QS_ERROR_RECORD_SIZE;
    own.struct_size = sizeof own;
    size_t size = qs_reader_size(bytes, length, &own);
    size_t name_size = own.encoding ? strlen(own.encoding) + 1 : 0;
    char *memory = reserve(size + length + name_size);
    if (!memory)
        return QS_ERROR_MEMORY;
    if (length)
        memcpy(memory + size, bytes, length);
    if (own.encoding)
        own.encoding = memcpy(memory + size + length, own.encoding, name_size);
    return keep_if_ok(qs_reader_init(memory, size, memory + size, length, &own, reader), memory);
}

qs_status qs_record_clone(const qs_record *original, size_t room, qs_record **copy)
{
    size_t size = qs_record_size(original) + (room < MAX_RECORD_BYTES ? room : MAX_RECORD_BYTES);
    void *memory = reserve(size);
    return keep_if_ok(qs_record_copy(memory, size, original, copy), memory);
}

/* Makes a record of a reader's next game, or else of a board, in memory that doubles until it fits.
 * What is kept is a clone of just the size that was asked for. */
static qs_status make_record(qs_reader *reader, const qs_board *board, size_t room,
                             qs_record **record)
{
    if (!IS_USABLE(record))
        return QS_ERROR_ARGUMENT;
    for (uint64_t size = USUAL_RECORD_BYTES; size < MAX_RECORD_BYTES; size *= 2) {
        void *memory = reserve((size_t)size);
        qs_record *made;
        qs_status status = reader ? qs_reader_next(reader, memory, (size_t)size, &made)
                                  : qs_record_init(memory, (size_t)size, board, &made);
        bool needs_more = status == QS_ERROR_MEMORY && memory;
        if (status == QS_OK)
            status = qs_record_clone(made, room, record);
        release(memory);
        if (!needs_more)
            return status;
    }
    return QS_ERROR_MEMORY;
}

qs_status qs_record_create(const qs_board *board, size_t room, qs_record **record)
{
    return make_record(NULL, board, room, record);
}

qs_status qs_record_read(qs_reader *reader, size_t room, qs_record **record)
{
    return make_record(reader, NULL, room, record);
}

qs_status qs_review_create(qs_engine *engine, qs_record *record, const qs_review_request *request,
                           const qs_review **review)
{
    size_t size = qs_review_size(record, request);
    qs_board *board;
    qs_status status =
        size ? qs_board_create(qs_record_describe(record)->board, &board) : QS_ERROR_ARGUMENT;
    if (status != QS_OK)
        return status;
    void *memory = reserve(size);
    status = qs_engine_review(engine, record, board, request, memory, size, review);
    qs_board_destroy(board);
    return keep_if_ok(status, memory);
}

void qs_reader_destroy(qs_reader *reader)
{
    release(reader);
}

void qs_record_destroy(qs_record *record)
{
    release(record);
}

void qs_review_destroy(const qs_review *review)
{
    release(review);
}

void qs_scorer_destroy(qs_scorer *scorer)
{
    release(scorer);
}

void qs_board_destroy(qs_board *board)
{
    release(board);
}

void qs_engine_destroy(qs_engine *engine)
{
    release(engine);
}
