/* A word that threads share. Nothing is ordered by it, so every access is relaxed. */
#ifndef QS_BASE_SHARED_H
#define QS_BASE_SHARED_H

#include <stdint.h>

#include "base/config.h"

#if QS_THREADS
#include <stdatomic.h>

typedef _Atomic uint64_t shared_word;
#define shared_load(word) atomic_load_explicit(word, memory_order_relaxed)
#define shared_store(word, value) atomic_store_explicit(word, value, memory_order_relaxed)
#define shared_add(word, value) atomic_fetch_add_explicit(word, value, memory_order_relaxed)
#else
typedef uint64_t shared_word;
#define shared_load(word) (*(word))
#define shared_store(word, value) (*(word) = (value))
#define shared_add(word, value) (*(word) += (value))
#endif

#endif
