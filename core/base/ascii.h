/* Character classes, without a locale. */
#ifndef QS_BASE_ASCII_H
#define QS_BASE_ASCII_H

#include <stdbool.h>

static inline bool is_space(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static inline bool is_line_break(char c)
{
    return c == '\n' || c == '\r';
}

static inline bool is_ascii(char c)
{
    return (unsigned char)c < 0x80;
}

static inline bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline bool is_upper(char c)
{
    return c >= 'A' && c <= 'Z';
}

static inline bool is_lower(char c)
{
    return c >= 'a' && c <= 'z';
}

static inline bool is_letter(char c)
{
    return is_upper(c) || is_lower(c);
}

static inline int upper_case(char c)
{
    return is_lower(c) ? c - 'a' + 'A' : c;
}

static inline int lower_case(char c)
{
    return is_upper(c) ? c - 'A' + 'a' : c;
}

#endif
