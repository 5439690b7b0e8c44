/* This goes into WebAssembly too, where there is no strtod. */
#include "host/katago/tokens.h"

#include "base/checksum.h"
#include "base/integer.h"
#include "base/memory.h"

enum { LONGEST_WORD = 1000, LONGEST_GAP = 1000 };

static const char binary_mark[] = "@BIN@";

static bool is_space(uint8_t byte)
{
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

static bool is_digit(uint8_t byte)
{
    return byte >= '0' && byte <= '9';
}

static void skip_spaces(tokens *in)
{
    const uint8_t *start = in->next;
    while (in->next < in->end && is_space(*in->next))
        in->next++;
    tokens_require(in, in->next - start <= LONGEST_GAP, QS_ERROR_WEIGHTS_DAMAGED);
}

/* A file ends with a space, so a word that reaches its end may have been cut. */
token qs_tokens_word(tokens *in)
{
    if (in->status != QS_OK)
        return (token){in->next};
    skip_spaces(in);
    token word = {in->next};
    while (in->next<in->end && * in->next> ' ')
        in->next++;
    word.length = (size_t)(in->next - word.start);
    tokens_require(in, word.length <= LONGEST_WORD, QS_ERROR_WEIGHTS_DAMAGED);
    tokens_require(in, in->next < in->end, QS_ERROR_WEIGHTS_CUT_OFF);
    tokens_require(in, in->next < in->end && is_space(*in->next), QS_ERROR_WEIGHTS_DAMAGED);
    return in->status == QS_OK ? word : (token){in->next};
}

bool qs_token_is(token word, const char *text)
{
    size_t same = 0;
    while (same < word.length && word.start[same] == (uint8_t)text[same])
        same++;
    return same == word.length && !text[same];
}

/* Adds the digits at `*at` to a number, and returns how many there were. */
static int read_digits(const uint8_t **at, double *number)
{
    const uint8_t *start = *at;
    for (; is_digit(**at); ++*at)
        *number = 10 * *number + (**at - '0');
    return (int)(*at - start);
}

static int read_sign(const uint8_t **at)
{
    int sign = **at == '-' ? -1 : 1;
    *at += **at == '-' || **at == '+';
    return sign;
}

double qs_tokens_number(tokens *in)
{
    token word = qs_tokens_word(in);
    if (in->status != QS_OK)
        return 0;
    const uint8_t *at = word.start;
    double number = 0, exponent = 0, power = 1;
    int sign = read_sign(&at), digits = read_digits(&at, &number), decimals = 0;
    if (*at == '.') {
        at++;
        decimals = read_digits(&at, &number);
    }
    if (*at == 'e' || *at == 'E') {
        at++;
        int exponent_sign = read_sign(&at);
        tokens_require(in, read_digits(&at, &exponent), QS_ERROR_WEIGHTS_DAMAGED);
        exponent = exponent_sign * (exponent < LONGEST_WORD ? exponent : LONGEST_WORD);
    }
    int shift = (int)exponent - decimals;
    for (int i = abs_int(shift); i; i--)
        power *= 10;
    number = shift < 0 ? number / power : number * power;
    tokens_require(in, digits + decimals && at == word.start + word.length && number < 1e30,
                   QS_ERROR_WEIGHTS_DAMAGED);
    return in->status == QS_OK ? sign * number : 0;
}

int qs_tokens_count(tokens *in)
{
    double number = qs_tokens_number(in);
    tokens_require(in, number >= 0 && number <= INT32_MAX && number == (int)number,
                   QS_ERROR_WEIGHTS_DAMAGED);
    return in->status == QS_OK ? (int)number : 0;
}

floats qs_tokens_floats(tokens *in, size_t count)
{
    const size_t mark_size = sizeof binary_mark - 1;
    skip_spaces(in);
    if (in->next == in->end || *in->next != (uint8_t)*binary_mark) {
        floats array = {*in};
        for (; count && in->status == QS_OK; count--)
            qs_tokens_word(in);
        return array;
    }
    size_t left = (size_t)(in->end - in->next);
    tokens_require(in, left >= mark_size + 4 * count, QS_ERROR_WEIGHTS_CUT_OFF);
    if (in->status != QS_OK)
        return (floats){*in};
    tokens_require(in, qs_token_is((token){in->next, mark_size}, binary_mark),
                   QS_ERROR_WEIGHTS_DAMAGED);
    floats array = {{in->next + mark_size, in->end}, .is_binary = true};
    in->next += mark_size + 4 * count;
    return array;
}

void qs_floats_read(floats *array, tokens *in, float *numbers, int count)
{
    if (in->status != QS_OK) {
        zero_bytes(numbers, (size_t)count * sizeof *numbers);
    } else if (array->is_binary) {
        const uint32_t exponent_bits = 0x7f800000;
        const uint8_t *from = array->text.next;
        int infinite = 0;
        for (int i = 0; i < count; i++, from += 4) {
            uint32_t bits = from[0] | (uint32_t)from[1] << 8 | (uint32_t)from[2] << 16 |
                            (uint32_t)from[3] << 24;
            bool is_finite = (bits & exponent_bits) != exponent_bits;
            infinite += !is_finite;
            bits = is_finite ? bits : 0;
            copy_bytes(&numbers[i], &bits, sizeof bits);
        }
        array->text.next = from;
        tokens_require(in, !infinite, QS_ERROR_WEIGHTS_DAMAGED);
    } else {
        for (int i = 0; i < count; i++)
            numbers[i] = (float)qs_tokens_number(&array->text);
        tokens_require(in, array->text.status == QS_OK, QS_ERROR_WEIGHTS_DAMAGED);
    }
}
