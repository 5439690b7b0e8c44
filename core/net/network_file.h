/* The header and checksum of a .qsn file of weights. docs/networks.md has the layout. */
#ifndef QS_NET_NETWORK_FILE_H
#define QS_NET_NETWORK_FILE_H

#include <quinstone/base.h>

#include "base/checksum.h"

/* The architecture that a file's body is for: gomoku/nnue/network.h, or net/resnet.h. */
enum { NETWORK_NNUE = 1, NETWORK_RESNET };

enum { FILE_HEADER_BYTES = 12, FILE_CHECKSUM_BYTES = 4 };

typedef struct network_file {
    int kind, version;
    const uint8_t *body; /* among the caller's bytes, and so not aligned */
    size_t size;
} network_file;

qs_status qs_network_file_open(const uint8_t *bytes, size_t size, network_file *file);

/* Writes the header before a body of the newest version, and the checksum after it. */
void qs_network_file_seal(uint8_t *bytes, int kind, size_t body_size);

/* Reads `size` bytes of 16-bit numbers. */
static inline void unpack_numbers(void *numbers, const uint8_t *bytes, size_t size)
{
    for (size_t i = 0; i < size / 2; i++)
        ((int16_t *)numbers)[i] = (int16_t)(bytes[2 * i] | bytes[2 * i + 1] << 8);
}

#endif
