/* From a file of weights in any format to the .qsn bytes that the core runs. This is the library's
 * only use of zlib, so a program that calls none of it links statically without -lz. */
#include <quinstone/host.h>

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#if QS_ZLIB
#define ZLIB_CONST
#include <zlib.h>
#endif

#include "base/arena.h"
#include "base/arguments.h"
#include "host/katago/convert.h"
#include "host/network_format.h"

enum { CHUNK_BYTES = 32 << 10 };

/* A file as it is stored, which comes a chunk at a time. */
typedef struct input {
    FILE *file; /* null if it is all in memory */
    const uint8_t *next;
    size_t left;
    uint8_t chunk[CHUNK_BYTES];
} input;

static bool has_more(input *in)
{
    if (!in->left && in->file) {
        in->next = in->chunk;
        in->left = fread(in->chunk, 1, sizeof in->chunk, in->file);
    }
    return in->left;
}

static bool is_at_gzip(input *in)
{
    return has_more(in) && in->next[0] == 0x1f && (in->left == 1 || in->next[1] == 0x8b);
}

/* The unzipped file. */
typedef struct buffer {
    uint8_t *bytes;
    size_t size, room;
} buffer;

static qs_status make_room(buffer *out)
{
    if (out->size < out->room)
        return QS_OK;
    size_t room = out->room;
    qs_status status = qs_network_next_room(out->bytes, &room);
    if (status != QS_OK)
        return status;
    uint8_t *grown = realloc(out->bytes, room);
    if (!grown)
        return QS_ERROR_MEMORY;
    *out = (buffer){grown, out->size, room};
    return QS_OK;
}

static size_t least_of(size_t a, size_t b)
{
    return a < b ? a : b;
}

static qs_status copy_all(input *in, buffer *out)
{
    qs_status status = QS_OK;
    while (has_more(in) && (status = make_room(out)) == QS_OK) {
        size_t count = least_of(in->left, out->room - out->size);
        memcpy(out->bytes + out->size, in->next, count);
        out->size += count;
        in->next += count;
        in->left -= count;
    }
    return status;
}

#if QS_ZLIB
static qs_status inflate_member(z_stream *stream, input *in, buffer *out)
{
    for (;;) {
        qs_status status = make_room(out);
        if (status != QS_OK)
            return status;
        stream->avail_in = has_more(in) ? (uInt)least_of(in->left, CHUNK_BYTES) : 0;
        stream->next_in = in->next;
        stream->avail_out = (uInt)(out->room - out->size);
        stream->next_out = out->bytes + out->size;
        int result = inflate(stream, Z_NO_FLUSH);
        in->left -= (size_t)(stream->next_in - in->next);
        in->next = stream->next_in;
        out->size = (size_t)(stream->next_out - out->bytes);
        switch (result) {
        case Z_OK: continue;
        case Z_STREAM_END: return QS_OK;
        case Z_BUF_ERROR: return QS_ERROR_WEIGHTS_CUT_OFF;
        case Z_MEM_ERROR: return QS_ERROR_MEMORY;
        default: return QS_ERROR_WEIGHTS_DAMAGED;
        }
    }
}

/* As gunzip does, this joins the file's members and ignores any padding after them. */
static qs_status inflate_all(input *in, buffer *out)
{
    enum { GZIP_WRAPPER = 16 };
    z_stream stream = {0};
    qs_status status = inflateInit2(&stream, GZIP_WRAPPER + MAX_WBITS) ? QS_ERROR_MEMORY : QS_OK;
    for (; status == QS_OK && is_at_gzip(in); inflateReset(&stream))
        status = inflate_member(&stream, in, out);
    inflateEnd(&stream);
    return status;
}
#else
static qs_status inflate_all(input *in, buffer *out)
{
    (void)in, (void)out;
    return QS_ERROR_WEIGHTS_GZIP;
}
#endif

/* A network's block holds its bytes from the first cache line on, and the struct after them. That
 * way a .qsn file is never in memory twice, as the buffer that it was read into becomes the block.
 */
typedef struct network_tail {
    qs_network network;
    void *block;
} network_tail;

static uint8_t *next_line(uint8_t *address)
{
    return address + (0 - (uintptr_t)address) % CACHE_LINE;
}

static qs_status make_network(const uint8_t *file, size_t size, buffer *owner, int weight_bits,
                              const qs_network **network)
{
    if (!file) /* it is empty */
        return QS_ERROR_WEIGHTS_CUT_OFF;
    network_format format;
    qs_status status = size > MAX_NETWORK_BYTES
                           ? QS_ERROR_WEIGHTS_SIZE
                           : qs_network_identify(file, size, weight_bits, &format);
    if (status != QS_OK)
        return status;
    bool is_converted = format.converted_size, is_moved = owner->bytes && !is_converted;
    size_t own_size = is_converted ? format.converted_size : size;
    uint8_t *block = realloc(is_moved ? owner->bytes : NULL,
                             own_size + 2 * (size_t)CACHE_LINE + sizeof(network_tail));
    if (!block)
        return QS_ERROR_MEMORY;
    if (is_moved)
        owner->bytes = NULL;
    uint8_t *bytes = next_line(block);
    if (is_converted)
        status = qs_katago_convert(file, size, weight_bits, bytes, own_size, &own_size);
    else
        memmove(bytes, is_moved ? block : file, size);
    if (status != QS_OK) {
        free(block);
        return status;
    }
    network_tail *tail = (network_tail *)next_line(bytes + own_size);
    *tail = (network_tail){{bytes, own_size, format.is_for_go, is_converted}, block};
    *network = &tail->network;
    return QS_OK;
}

static qs_status load(input *in, int weight_bits, const qs_network **network)
{
    buffer unzipped = {0};
    bool is_gzip = is_at_gzip(in);
    if (!is_gzip && !in->file)
        return make_network(in->next, in->left, &unzipped, weight_bits, network);
    qs_status status = is_gzip ? inflate_all(in, &unzipped) : copy_all(in, &unzipped);
    if (in->file && ferror(in->file))
        status = QS_ERROR_FILE;
    if (status == QS_OK)
        status = make_network(unzipped.bytes, unzipped.size, &unzipped, weight_bits, network);
    free(unzipped.bytes);
    return status;
}

/* 0 if the options are wrong. */
static int weight_bits_of(const qs_network_options *given)
{
    qs_network_options options;
    if (!read_options(&options, sizeof options, given))
        return 0;
    int bits = options.weight_bits ? options.weight_bits : USUAL_WEIGHT_BITS;
    return bits == 8 || bits == 16 ? bits : 0;
}

qs_status qs_network_create(const void *bytes, size_t size, const qs_network_options *options,
                            const qs_network **network)
{
    int weight_bits = weight_bits_of(options);
    if (!weight_bits || (!bytes && size) || !IS_USABLE(network))
        return QS_ERROR_ARGUMENT;
    return load(&(input){.next = bytes, .left = size}, weight_bits, network);
}

/* A pipe has no size, and is refused once too much has come through it. */
static bool is_too_large(FILE *file)
{
    if (fseek(file, MAX_NETWORK_BYTES, SEEK_SET) != 0)
        return false;
    bool goes_on = getc(file) != EOF;
    rewind(file);
    return goes_on;
}

qs_status qs_network_read(const char *path, const qs_network_options *options,
                          const qs_network **network)
{
    int weight_bits = weight_bits_of(options);
    if (!weight_bits || !path || !IS_USABLE(network))
        return QS_ERROR_ARGUMENT;
    FILE *file = fopen(path, "rb");
    if (!file)
        return QS_ERROR_FILE;
    qs_status status =
        is_too_large(file) ? QS_ERROR_WEIGHTS_SIZE : load(&(input){file}, weight_bits, network);
    int cause = errno;
    fclose(file);
    errno = cause;
    return status;
}

void qs_network_destroy(const qs_network *network)
{
    if (network)
        free(((const network_tail *)network)->block);
}
