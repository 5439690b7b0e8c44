/* The inner loops that SIMD instructions speed up. scalar.c has each in plain C, and avx2.c, neon.c
 * and simd128.c give identical output. The networks' are in the files named *_layers and *_nnue.
 * dispatch.c chooses among them at run time. */
#ifndef QS_KERNELS_KERNELS_H
#define QS_KERNELS_KERNELS_H

#include "base/points.h"
#include "kernels/layers.h"
#include "kernels/nnue.h"

#if defined(__x86_64__) && QS_VECTORS
#define QS_AVX2 1
#else
#define QS_AVX2 0
#endif

/* Older compilers lack these instructions. */
#if QS_AVX2 && (__clang_major__ >= 14 || __GNUC__ >= 12)
#define QS_AVX_VNNI 1
#else
#define QS_AVX_VNNI 0
#endif

#if defined(__wasm_simd128__) && QS_VECTORS
#define QS_SIMD128 1
#else
#define QS_SIMD128 0
#endif

#if defined(__aarch64__) && defined(__ARM_NEON) && QS_VECTORS
#define QS_NEON 1
#else
#define QS_NEON 0
#endif

/* Only the operating system can say whether a processor has it, so the compiler's target decides.
 */
#if QS_NEON && defined(__ARM_FEATURE_DOTPROD)
#define QS_NEON_DOT 1
#else
#define QS_NEON_DOT 0
#endif

/* Sixteen flags for each point; zero off the board. */
typedef struct flag_plane {
    _Alignas(32) uint16_t at[POINT_LIMIT];
} flag_plane;

/* A kernel may read this many values past the end of a list. */
enum { KERNEL_SLACK = 8 };

/* A pass of grey-scale morphology reads each point's four neighbours. Each rule is mirrored for
 * negative values. */
typedef enum influence_rule {
    INFLUENCE_ZOBRIST, /* add the positive neighbours, and take away the negative ones */
    INFLUENCE_DILATE,  /* a point >= 0 with no negative neighbour gains its positive ones */
    INFLUENCE_ERODE,   /* a positive point loses its neighbours <= 0, stopping at 0 */
} influence_rule;

/* A pass works on sixteen points at a time, and reads a row beyond each end. */
enum { INFLUENCE_POINTS = ((QS_MAX_SIZE + 1) * QS_MAX_SIZE + 15) / 16 * 16, INFLUENCE_MARGIN = 32 };

typedef struct kernels {
    const char *name;

    /* The flags that some point has. */
    unsigned (*any_flags)(const flag_plane *plane, int width, int height);
    /* Lists the points that have one of `flags`, in rising order, and returns how many. */
    int (*find_flags)(const flag_plane *plane, int width, int height, unsigned flags,
                      int16_t *points);
    /* The index of the greatest of some distinct values. There is at least one. */
    int (*argmax)(const int32_t *values, int count);
    /* `degrees` counts each point's neighbours on the board. Where it is 0, values are and stay 0.
     */
    void (*influence_pass)(influence_rule rule, const int16_t *from, const int16_t *degrees,
                           int stride, int count, int16_t *to);

    const nnue_kernels *nnue;    /* null in a small build */
    const layer_kernels *layers; /* null in a build without the networks */
} kernels;

/* The life-and-death solver has a small network even where the others are left out. */
#if QS_NETWORKS
#define NETWORK_KERNELS(set) &qs_##set##_nnue, &qs_##set##_layers
#elif !QS_SMALL
#define NETWORK_KERNELS(set) &qs_scalar_nnue, NULL
#else
#define NETWORK_KERNELS(set) NULL, NULL
#endif

typedef enum x86_level {
    X86_AVX2,
    X86_AVX_VNNI,
    X86_AVX512,
    X86_AVX512_VNNI,
    X86_LEVELS
} x86_level;

const kernels *qs_kernels_scalar(void);
const kernels *qs_kernels_x86(x86_level level);
const kernels *qs_kernels_neon(bool has_dot_product);
const kernels *qs_kernels_simd128(void);

enum { MAX_KERNEL_SETS = 1 + X86_LEVELS };

/* Lists all that this processor can run, from the scalar ones to the fastest. Returns how many. */
int qs_kernels_available(const kernels *found[MAX_KERNEL_SETS]);

/* Asks the processor, which is slow under a hypervisor: keep the answer. */
const kernels *qs_kernels_fastest(void);

#endif
