/* All that the core takes from the C library. A freestanding target has no <string.h>. */
#ifndef QS_BASE_MEMORY_H
#define QS_BASE_MEMORY_H

#include <stdbool.h>
#include <stddef.h>

static inline void copy_bytes(void *to, const void *from, size_t size)
{
    __builtin_memcpy(to, from, size);
}

static inline void move_bytes(void *to, const void *from, size_t size)
{
    __builtin_memmove(to, from, size);
}

static inline bool same_bytes(const void *a, const void *b, size_t size)
{
    return __builtin_memcmp(a, b, size) == 0;
}

static inline void zero_bytes(void *to, size_t size)
{
    __builtin_memset(to, 0, size);
}

#endif
