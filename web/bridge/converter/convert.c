/* Turns a file of weights into .qsn. This is a module of its own, converter.wasm, which is fetched
 * only for a file that a user gives. An instance converts one file, which JavaScript unzips. */
#include "host/katago/convert.h"

#include "host/network_format.h"
#include "web/bridge/bridge.h"

/* The memory grows by so much at a time, as each growth is slow. */
#define STEP_BYTES ((size_t)8 << 20)

static uint8_t *file;
static size_t size, checked_size;

qs_status EXPORT(append)(void)
{
    if (arg_number("storedSize") > MAX_NETWORK_BYTES)
        return QS_ERROR_WEIGHTS_SIZE;
    size_t count = (size_t)arg_int("chunk");
    workspace_release(file);
    if (!(file = workspace_alloc(((size + count) / STEP_BYTES + 1) * STEP_BYTES)))
        return QS_ERROR_MEMORY;
    arg_bytes("chunk", (char *)file + size);
    size += count;
    qs_status status = QS_OK;
    while (status == QS_OK && size >= checked_size)
        status = qs_network_next_room(file, &checked_size);
    return status;
}

qs_status EXPORT(convert)(void)
{
    network_format format;
    qs_status status = qs_network_identify(file, size, USUAL_WEIGHT_BITS, &format);
    size_t own_size = format.converted_size ? format.converted_size : size;
    uint8_t *own = file;
    if (status == QS_OK && format.converted_size)
        status = (own = workspace_alloc(own_size))
                     ? qs_katago_convert(file, size, USUAL_WEIGHT_BITS, own, own_size, &own_size)
                     : QS_ERROR_MEMORY;
    if (status == QS_OK) {
        reply_bool("isForGo", format.is_for_go);
        reply_bytes("bytes", own, own_size);
    }
    return status;
}
