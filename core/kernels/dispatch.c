/* Finds the kernels that this processor can run. */
#include "kernels/kernels.h"

#if QS_AVX2
#include <cpuid.h>

enum { SAVES_AVX = 0x06, SAVES_AVX512 = 0xe6 }; /* the system keeps the registers, by XCR0 */
enum { HAS_AVX_VNNI = 1 << 4 };                 /* which older compilers have no name for */

static bool has_all(unsigned bits, unsigned wanted)
{
    return (bits & wanted) == wanted;
}

/* __builtin_cpu_supports would be shorter, but reads a writable global. */
static int list_x86(const kernels **found)
{
    unsigned a, b, c, d, saved, basic, extended;
    if (!__get_cpuid(1, &a, &b, &c, &d) || !(c & bit_OSXSAVE))
        return 0;
    __asm__("xgetbv" : "=a"(saved), "=d"(d) : "c"(0));
    if (!has_all(saved, SAVES_AVX) || !__get_cpuid_count(7, 0, &a, &basic, &extended, &d) ||
        !has_all(basic, bit_AVX2 | bit_BMI))
        return 0;
    int count = 0;
    found[count++] = qs_kernels_x86(X86_AVX2);
    if (QS_AVX_VNNI && a >= 1 && __get_cpuid_count(7, 1, &a, &b, &c, &d) && (a & HAS_AVX_VNNI))
        found[count++] = qs_kernels_x86(X86_AVX_VNNI);
    if (!has_all(saved, SAVES_AVX512) || !has_all(basic, bit_AVX512F | bit_AVX512BW))
        return count;
    found[count++] = qs_kernels_x86(X86_AVX512);
    if (extended & bit_AVX512VNNI)
        found[count++] = qs_kernels_x86(X86_AVX512_VNNI);
    return count;
}
#endif

int qs_kernels_available(const kernels *found[MAX_KERNEL_SETS])
{
    int count = 0;
    found[count++] = qs_kernels_scalar();
#if QS_AVX2
    count += list_x86(found + count);
#elif QS_NEON
    found[count++] = qs_kernels_neon(false);
    if (QS_NEON_DOT)
        found[count++] = qs_kernels_neon(true);
#elif QS_SIMD128
    found[count++] = qs_kernels_simd128(); /* a module that uses them loads nowhere else */
#endif
    return count;
}

const kernels *qs_kernels_fastest(void)
{
    const kernels *found[MAX_KERNEL_SETS];
    return found[qs_kernels_available(found) - 1];
}
