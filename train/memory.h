#ifndef QS_TRAIN_MEMORY_H
#define QS_TRAIN_MEMORY_H

#include <stdlib.h>

#include "cli/fail.h"

/* As realloc, but exits on failure. */
static inline void *grown(void *block, size_t size)
{
    block = realloc(block, size);
    if (!block)
        exit(fail(BAD_INPUT, "out of memory"));
    return block;
}

#endif
