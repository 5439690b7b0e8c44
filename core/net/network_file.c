#include "net/network_file.h"

#include "base/config.h"
#include "base/memory.h"

enum { AT_VERSION = 4, AT_KIND = 6, AT_SIZE = 8 };

enum { NEWEST_VERSION = 2 };

qs_status qs_network_file_open(const uint8_t *bytes, size_t size, network_file *file)
{
    if (!QS_NETWORKS)
        return QS_ERROR_UNSUPPORTED;
    for (size_t i = 0; i < AT_VERSION && i < size; i++)
        if (bytes[i] != (uint8_t) "QSNN"[i])
            return QS_ERROR_NOT_WEIGHTS;
    if (size < FILE_HEADER_BYTES + FILE_CHECKSUM_BYTES)
        return QS_ERROR_WEIGHTS_CUT_OFF;
    int kind = (int)little_endian(bytes + AT_KIND, 2);
    int version = (int)little_endian(bytes + AT_VERSION, 2);
    if (version < 1 || version > NEWEST_VERSION)
        return QS_ERROR_WEIGHTS_VERSION;

    uint64_t promised = FILE_HEADER_BYTES + little_endian(bytes + AT_SIZE, 4);
    size_t held = size - FILE_CHECKSUM_BYTES;
    if (held < promised)
        return QS_ERROR_WEIGHTS_CUT_OFF;
    if (held > promised ||
        adler32_of(bytes, held) != little_endian(bytes + held, FILE_CHECKSUM_BYTES))
        return QS_ERROR_WEIGHTS_DAMAGED;
    *file = (network_file){kind, version, bytes + FILE_HEADER_BYTES, held - FILE_HEADER_BYTES};
    return QS_OK;
}

#if QS_NETWORKS
void qs_network_file_seal(uint8_t *bytes, int kind, size_t body_size)
{
    size_t held = FILE_HEADER_BYTES + body_size;
    copy_bytes(bytes, "QSNN", AT_VERSION);
    put_little_endian(bytes + AT_VERSION, NEWEST_VERSION, 2);
    put_little_endian(bytes + AT_KIND, (uint64_t)kind, 2);
    put_little_endian(bytes + AT_SIZE, body_size, 4);
    put_little_endian(bytes + held, adler32_of(bytes, held), FILE_CHECKSUM_BYTES);
}
#endif
