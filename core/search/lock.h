/* A lock that threads hold for microseconds. The core has no operating system to wait on, so a
 * thread that finds the lock taken spins briefly, and then naps in case its holder is not running.
 */
#ifndef QS_SEARCH_LOCK_H
#define QS_SEARCH_LOCK_H

#include <stdbool.h>

#include "base/atomic.h"

typedef struct spin_lock {
    void (*nap)(void); /* as in qs_engine_options; may be null */
#if QS_THREADS
    atomic_bool is_held;
#endif
} spin_lock;

enum { SPINS_BEFORE_NAP = 8192 };

static inline void lock_acquire(spin_lock *lock)
{
#if QS_THREADS
    for (unsigned spins = 1; atomic_load_explicit(&lock->is_held, memory_order_relaxed) ||
                             atomic_exchange_explicit(&lock->is_held, true, memory_order_acquire);
         spins++)
        if (spins >= SPINS_BEFORE_NAP && lock->nap)
            lock->nap();
#endif
    (void)lock;
}

static inline void lock_release(spin_lock *lock)
{
#if QS_THREADS
    atomic_store_explicit(&lock->is_held, false, memory_order_release);
#endif
    (void)lock;
}

#endif
