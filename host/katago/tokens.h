/* The words and numbers of a KataGo network file. A file is words, among which arrays of floats are
 * either more words (.txt), or 32 bits each after the mark @BIN@ (.bin). */
#ifndef QS_HOST_KATAGO_TOKENS_H
#define QS_HOST_KATAGO_TOKENS_H

#include <quinstone/base.h>

/* The first error sticks, and every later read gives zero or nothing. */
typedef struct tokens {
    const uint8_t *next, *end;
    qs_status status;
} tokens;

static inline void tokens_require(tokens *in, bool holds, qs_status otherwise)
{
    if (!holds && in->status == QS_OK)
        in->status = otherwise;
}

typedef struct token {
    const uint8_t *start;
    size_t length;
} token;

token qs_tokens_word(tokens *in);
bool qs_token_is(token word, const char *text);
double qs_tokens_number(tokens *in);

/* A whole number that is not negative. */
int qs_tokens_count(tokens *in);

/* An array, which can be read as often as it is copied. */
typedef struct floats {
    tokens text;
    bool is_binary;
} floats;

/* Passes over an array. Its numbers are checked only as they are read. */
floats qs_tokens_floats(tokens *in, size_t count);

/* Reads on through an array that was whole. A number that is not finite makes `in` damaged. */
void qs_floats_read(floats *array, tokens *in, float *numbers, int count);

#endif
