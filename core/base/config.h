/* What a build may set to shrink the core. */
#ifndef QS_BASE_CONFIG_H
#define QS_BASE_CONFIG_H

/* The longest side of a board. */
#ifndef QS_MAX_SIZE
#define QS_MAX_SIZE 25
#endif

/* 0 leaves out atomics, and allows one thread only. */
#ifndef QS_THREADS
#define QS_THREADS 1
#endif

/* 1 suits a microcontroller: no large tables, short stacks, no vector code. */
#ifndef QS_SMALL
#define QS_SMALL 0
#endif
#define SMALL_GO_MOVES 256

/* Goes before a short loop of fixed length, in hot code. A small device keeps the loop. */
#if QS_SMALL
#define UNROLLED _Pragma("GCC unroll 1")
#else
#define UNROLLED _Pragma("GCC unroll 16")
#endif

/* 1 checks the core's invariants, with the C library's assert. The tests are built so. */
#ifndef QS_ASSERTIONS
#define QS_ASSERTIONS 0
#endif

/* 0 leaves the networks out: the engine then refuses weights, and uses its tables. */
#ifndef QS_NETWORKS
#define QS_NETWORKS (!QS_SMALL)
#endif

/* 0 leaves only the scalar kernels. MinGW's GCC spills AVX2 registers to a stack that it does not
 * align, so there a build must ask for them, and add -Wa,-muse-unaligned-vector-move. */
#ifndef QS_VECTORS
#if defined(__MINGW32__) && !defined(__clang__)
#define QS_VECTORS 0
#else
#define QS_VECTORS (!QS_SMALL)
#endif
#endif

_Static_assert(QS_MAX_SIZE >= 5 && QS_MAX_SIZE <= 25, "QS_MAX_SIZE runs from 5 to 25");

#endif
