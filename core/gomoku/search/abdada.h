/* Simplified ABDADA (Weill, 1996, "The ABDADA distributed minimax search algorithm"; Kerrigan,
 * 2016). Threads mark the moves that they are searching. Another that comes to such a move defers
 * it and takes the next, and usually finds the result in the table when it comes back.
 *
 * A mark that is lost or stale only changes the order of moves. */
#ifndef QS_GOMOKU_SEARCH_ABDADA_H
#define QS_GOMOKU_SEARCH_ABDADA_H

#include "base/atomic.h"

enum { BUSY_SLOTS = QS_SMALL ? 1 : 1024, MAX_DEFERRED_MOVES = QS_SMALL ? 1 : 16 };

/* Holds the keys of the positions that the moves lead to. */
typedef struct busy_table {
    relaxed_word keys[BUSY_SLOTS];
} busy_table;

static inline bool is_busy(const busy_table *table, uint64_t key)
{
    return relaxed_load(&table->keys[key % BUSY_SLOTS]) == key;
}

static inline void mark_busy(busy_table *table, uint64_t key, bool busy)
{
    relaxed_store(&table->keys[key % BUSY_SLOTS], busy ? key : 0);
}

#endif
