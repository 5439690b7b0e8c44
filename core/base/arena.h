/* A bump allocator: carves the caller's buffer into blocks that start on cache lines. */
#ifndef QS_BASE_ARENA_H
#define QS_BASE_ARENA_H

#include <stddef.h>
#include <stdint.h>

#include "base/config.h"

/* A microcontroller has no cache to suit, and no bytes to spare. */
enum { CACHE_LINE = QS_SMALL ? 32 : 64 };

typedef struct arena {
    unsigned char *next;
    size_t left;
} arena;

/* The most that taking `size` bytes can use up. */
static inline size_t arena_cost(size_t size)
{
    return size + CACHE_LINE - 1;
}

/* Null if the block does not fit. */
static inline void *arena_take(arena *from, size_t size)
{
    size_t padding = (0 - (uintptr_t)from->next) % CACHE_LINE;
    if (!from->next || from->left < padding || from->left - padding < size)
        return NULL;
    void *block = from->next + padding;
    from->next += padding + size;
    from->left -= padding + size;
    return block;
}

#endif
