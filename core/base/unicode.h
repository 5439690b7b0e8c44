/* UTF-8 and UTF-16, which the core reads by itself. */
#ifndef QS_BASE_UNICODE_H
#define QS_BASE_UNICODE_H

#include <stdint.h>

#include "base/text.h"

enum { NO_CHARACTER = -1, REPLACEMENT_CHARACTER = 0xfffd };

/* Neither a control, nor what XML forbids. */
static inline bool is_printable(int32_t code)
{
    return code >= ' ' && (code < 0x7f || code >= 0xa0) && code != 0xfffe && code != 0xffff;
}

/* A full-width form gives its character of ASCII, and any other itself. */
static inline int32_t from_full_width(int32_t code)
{
    enum { OFFSET = 0xfee0 };
    return code > OFFSET + ' ' && code <= OFFSET + '~' ? code - OFFSET : code;
}

/* Takes one character off a text that is not empty. What is broken gives NO_CHARACTER. */
int32_t qs_utf8_take(slice *text);

/* What is no character becomes the replacement character. */
void qs_utf8_put(text_out *out, int32_t code);

/* A broken unit becomes a byte that is not UTF-8. */
void qs_utf16_put_all(text_out *out, slice text, bool is_big_endian);

#endif
