/* How option structs of any version are read. */
#ifndef QS_API_HANDLES_H
#define QS_API_HANDLES_H

#include <quinstone/player.h>

#include "base/memory.h"
#include "rules/board.h"

static inline bool is_player(qs_colour colour)
{
    return colour == QS_BLACK || colour == QS_WHITE;
}

/* Reads a caller's player, which may be null. False if an option is out of range. */
bool qs_settle_player(qs_player *player, const qs_player *given);

static inline bool needs_rows(const qs_player *player)
{
    return player->evaluation == QS_EVAL_PATTERNS || player->evaluation == QS_EVAL_OPEN_LINES ||
           player->pattern_count;
}

/* Copies a caller's options; the fields that it lacks, or all if it is null, become zero. Fails if
 * it does not give its size, or sets a field that this version does not have. An option struct must
 * end without padding, where a later field would meet whatever an older caller left. */
static inline bool read_options(void *options, size_t size, const void *given)
{
    zero_bytes(options, size);
    if (!given)
        return true;
    size_t given_size = *(const uint32_t *)given;
    for (size_t i = size; i < given_size; i++)
        if (((const unsigned char *)given)[i])
            return false;
    copy_bytes(options, given, given_size < size ? given_size : size);
    return given_size >= sizeof(uint32_t);
}

#endif
