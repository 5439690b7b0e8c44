#include <quinstone/host.h>

#include <string.h>

#include "api/handles.h"
#include "base/arena.h"
#include "host/system.h"
#include "host/weights.h"

#define USUAL_ENGINE_BYTES ((size_t)64 << 20)
#define BYTES_PER_HELPER ((size_t)2 << 20)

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

static void release(void *memory)
{
    if (!memory)
        return;
    char *block = (char *)memory - HEADER_BYTES;
    size_t size;
    memcpy(&size, block, sizeof size);
    qs_host_release(block, HEADER_BYTES + size);
}

qs_status qs_board_create(const qs_board_options *options, qs_board **board)
{
    size_t size = qs_board_size(options);
    void *memory = reserve(size);
    qs_status status = qs_board_init(memory, size, options, board);
    if (status != QS_OK)
        release(memory);
    return status;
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

qs_status qs_host_set_own_scorer_weights(qs_scorer *scorer)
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
    hosted.zeroed = true;

    size_t helpers = (size_t)clamp_int(hosted.threads, 1, QS_MAX_THREADS) - 1;
    size_t usual = USUAL_ENGINE_BYTES + qs_engine_size(&hosted) + helpers * BYTES_PER_HELPER;
    size_t size = memory ? memory : usual;
    void *block = reserve(size);
    qs_status status = qs_engine_init(block, size, &hosted, engine);
    if (status == QS_OK)
        status = qs_host_set_own_weights(*engine);
    if (status != QS_OK)
        release(block);
    return status;
}

qs_status qs_scorer_create(qs_scorer **scorer)
{
    void *memory = reserve(qs_scorer_size());
    qs_status status = qs_scorer_init(memory, qs_scorer_size(), scorer);
    if (status == QS_OK)
        status = qs_host_set_own_scorer_weights(*scorer);
    if (status != QS_OK)
        release(memory);
    return status;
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
