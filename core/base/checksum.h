/* The Adler-32 checksum (RFC 1950), by which a damaged file is told from a whole one. */
#ifndef QS_BASE_CHECKSUM_H
#define QS_BASE_CHECKSUM_H

#include <stddef.h>
#include <stdint.h>

static inline uint32_t adler32_of(const uint8_t *bytes, size_t size)
{
    enum { MODULUS = 65521, BYTES_WITHOUT_OVERFLOW = 5552 };
    uint32_t sum = 1, sum_of_sums = 0;
    while (size) {
        size_t count = size < BYTES_WITHOUT_OVERFLOW ? size : BYTES_WITHOUT_OVERFLOW;
        for (size_t i = 0; i < count; i++) {
            sum += bytes[i];
            sum_of_sums += sum;
        }
        sum %= MODULUS;
        sum_of_sums %= MODULUS;
        bytes += count;
        size -= count;
    }
    return sum_of_sums << 16 | sum;
}

/* A number of up to eight bytes, the least significant first. */
static inline uint64_t little_endian(const uint8_t *bytes, int count)
{
    uint64_t number = 0;
    while (count--)
        number = number << 8 | bytes[count];
    return number;
}

static inline void put_little_endian(uint8_t *bytes, uint64_t number, int count)
{
    for (int i = 0; i < count; i++)
        bytes[i] = (uint8_t)(number >> 8 * i);
}

#endif
