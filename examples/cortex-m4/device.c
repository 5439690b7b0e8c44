/* A bare Cortex-M4: its start, printing by semihosting, and the few helpers that the compiler
 * calls. With a C library and its start-up code, only `print` is needed. */
#include <stddef.h>
#include <stdint.h>

#include "games.h"

extern uint32_t stack_bottom[], stack_top[], zeroed_start[], zeroed_end[]; /* from device.ld */

enum { WRITE_TEXT = 0x04, EXIT = 0x18, EXIT_DONE = 0x20026, EXIT_FAILED = 0x20023 };
enum { UNTOUCHED = 0x5a5a5a5a };

static void ask_debugger(uint32_t operation, uintptr_t argument)
{
    register uint32_t r0 __asm__("r0") = operation;
    register uintptr_t r1 __asm__("r1") = argument;
    __asm__ volatile("bkpt 0xab" : "+r"(r0) : "r"(r1) : "memory");
}

void print(const char *text)
{
    ask_debugger(WRITE_TEXT, (uintptr_t)text);
}

static void fault(void)
{
    ask_debugger(EXIT, EXIT_FAILED);
}

void reset(void)
{
    enum { OWN_WORDS = 64 };
    for (uint32_t *word = zeroed_start; word != zeroed_end; word++)
        *word = 0;
    for (volatile uint32_t *word = stack_bottom; word != stack_top - OWN_WORDS; word++)
        *word = UNTOUCHED;

    bool is_done = play_and_score();

    const uint32_t *deepest = stack_bottom;
    while (*deepest == UNTOUCHED)
        deepest++;
    print("bytes of stack: ");
    print_number((int)((uintptr_t)stack_top - (uintptr_t)deepest));
    print("\n");
    ask_debugger(EXIT, is_done && deepest != stack_bottom ? EXIT_DONE : EXIT_FAILED);
}

__attribute__((section(".vectors"), used)) static const struct {
    uint32_t *stack;
    void (*handlers[3])(void);
} vectors = {stack_top, {reset, fault, fault}};

void *memmove(void *to, const void *from, size_t size)
{
    for (size_t done = 0; done < size; done++) {
        size_t i = (uintptr_t)to < (uintptr_t)from ? done : size - 1 - done;
        ((char *)to)[i] = ((const char *)from)[i];
    }
    return to;
}

void *memcpy(void *to, const void *from, size_t size)
{
    return memmove(to, from, size);
}

void *memset(void *to, int value, size_t size)
{
    while (size--)
        ((char *)to)[size] = (char)value;
    return to;
}

int memcmp(const void *left, const void *right, size_t size)
{
    const unsigned char *a = left, *b = right;
    for (size_t i = 0; i < size; i++)
        if (a[i] != b[i])
            return a[i] - b[i];
    return 0;
}

/* A quotient and a remainder, which a vector returns in the four registers that the ABI wants. */
typedef uint64_t division __attribute__((vector_size(16)));

division divide_unsigned(uint64_t dividend, uint64_t divisor) __asm__("__aeabi_uldivmod");
division divide_signed(int64_t dividend, int64_t divisor) __asm__("__aeabi_ldivmod");

division divide_unsigned(uint64_t dividend, uint64_t divisor)
{
    uint64_t quotient = 0;
    for (int bit = 63; bit >= 0; bit--) {
        if (dividend >> bit >= divisor) {
            dividend -= divisor << bit;
            quotient |= UINT64_C(1) << bit;
        }
    }
    return (division){quotient, dividend};
}

static uint64_t negated_if(bool condition, uint64_t number)
{
    return condition ? 0 - number : number;
}

division divide_signed(int64_t dividend, int64_t divisor)
{
    division sizes = divide_unsigned(negated_if(dividend < 0, (uint64_t)dividend),
                                     negated_if(divisor < 0, (uint64_t)divisor));
    return (division){negated_if((dividend < 0) != (divisor < 0), sizes[0]),
                      negated_if(dividend < 0, sizes[1])};
}
