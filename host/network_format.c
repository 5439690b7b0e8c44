#include "host/network_format.h"

#include "host/katago/convert.h"
#include "net/network_file.h"

/* Each step reads the whole start again, so there are few. Room that is not filled costs nothing.
 */
enum { FIRST_ROOM = 64 << 10, GROWTH = 4 };

qs_status qs_network_identify(const uint8_t *file, size_t size, int weight_bits,
                              network_format *format)
{
    network_file own = {0};
    qs_status status = qs_network_file_open(file, size, &own);
    *format = (network_format){.is_for_go = own.kind != NETWORK_NNUE};
    if (status != QS_ERROR_NOT_WEIGHTS)
        return status;
    status = qs_katago_convert(file, size, weight_bits, NULL, 0, &format->converted_size);
    return status == QS_ERROR_MEMORY ? QS_OK : status;
}

static qs_status status_of(const uint8_t *file, size_t size)
{
    return qs_network_identify(file, size, USUAL_WEIGHT_BITS, &(network_format){0});
}

qs_status qs_network_next_room(const uint8_t *start, size_t *room)
{
    if (*room > MAX_NETWORK_BYTES)
        return QS_ERROR_WEIGHTS_SIZE;
    qs_status status = status_of(start, *room);
    if (status != QS_OK && status != QS_ERROR_WEIGHTS_CUT_OFF)
        return status;
    if (status == QS_OK && status_of(start, *room / 2) == QS_OK) /* it goes on long after its end */
        return QS_ERROR_WEIGHTS_DAMAGED;
    /* The last step has one byte to spare, which only a file that is too large fills. */
    *room = !*room                               ? FIRST_ROOM
            : *room < MAX_NETWORK_BYTES / GROWTH ? *room * GROWTH
                                                 : MAX_NETWORK_BYTES + 1;
    return QS_OK;
}
