/* Tells the formats of weights apart by their content. It is freestanding, so that the page's
 * converter shares it. */
#ifndef QS_HOST_NETWORK_FORMAT_H
#define QS_HOST_NETWORK_FORMAT_H

#include <quinstone/base.h>

#define MAX_NETWORK_BYTES ((size_t)1 << 30) /* unzipped */

enum { USUAL_WEIGHT_BITS = 16 };

typedef struct network_format {
    bool is_for_go;
    size_t converted_size; /* of a KataGo network as .qsn; 0 if the file is .qsn already */
} network_format;

/* The file is unzipped. */
qs_status qs_network_identify(const uint8_t *file, size_t size, int weight_bits,
                              network_format *format);

/* For a buffer that a file has filled before its end: the size that it should grow to, or the error
 * that its start already shows. So junk and gzip bombs are refused after their first bytes. The
 * buffer starts with no room. */
qs_status qs_network_next_room(const uint8_t *start, size_t *room);

#endif
