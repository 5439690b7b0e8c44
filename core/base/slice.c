#include "base/slice.h"

enum { NUMBER_LIMIT = 1000000 };

slice qs_slice_of(const char *text)
{
    /* A plain loop would be compiled to a call of strlen, which the core may lack. */
    const volatile char *end = text;
    while (*end)
        end++;
    return (slice){text, text + (end - text)};
}

slice qs_slice_trimmed(slice text)
{
    slice_skip_spaces(&text);
    while (text.at < text.end && is_space(text.end[-1]))
        text.end--;
    return text;
}

slice qs_slice_unwrapped(slice text, char *buffer, size_t size)
{
    size_t length = 0;
    for (; text.at < text.end && length < size; text.at++)
        if (!is_line_break(*text.at))
            buffer[length++] = *text.at;
    return qs_slice_trimmed((slice){buffer, buffer + length});
}

slice qs_slice_take_line(slice *text)
{
    slice line = {text->at, text->at};
    while (line.end < text->end && !is_line_break(*line.end))
        line.end++;
    text->at = line.end;
    slice_take_char(text, '\r');
    slice_take_char(text, '\n');
    return qs_slice_trimmed(line);
}

slice qs_slice_take_field(slice *text, char separator)
{
    slice field = {text->at, text->at};
    while (field.end < text->end && *field.end != separator)
        field.end++;
    text->at = field.end + (field.end < text->end);
    return qs_slice_trimmed(field);
}

slice qs_slice_take_word(slice *text)
{
    slice_skip_spaces(text);
    const char *start = text->at;
    while (text->at < text->end && !is_space(*text->at))
        text->at++;
    return (slice){start, text->at};
}

bool qs_slice_take(slice *text, const char *word)
{
    const char *at = text->at;
    for (; *word; word++, at++)
        if (at == text->end || lower_case(*at) != lower_case(*word))
            return false;
    text->at = at;
    return true;
}

bool qs_slice_find(slice *text, const char *word)
{
    int first = *word | 0x20; /* the same in either case */
    for (slice rest = *text; rest.at < rest.end; rest.at++) {
        if ((*rest.at | 0x20) == first && qs_slice_take(&rest, word)) {
            *text = rest;
            return true;
        }
    }
    return false;
}

bool qs_slice_is(slice text, const char *word)
{
    return qs_slice_take(&text, word) && slice_is_empty(text);
}

static int take_sign(slice *text)
{
    slice_skip_spaces(text);
    return slice_take_char(text, '+') || !slice_take_char(text, '-') ? 1 : -1;
}

/* Returns how many there were, or -1 if they are too much. */
static int take_digits(slice *text, int *number)
{
    const char *start = text->at;
    for (*number = 0; is_digit(slice_peek(*text, 0)); text->at++)
        if ((*number = 10 * *number + (*text->at - '0')) >= NUMBER_LIMIT)
            return -1;
    return (int)(text->at - start);
}

bool qs_slice_take_integer(slice *text, int *number)
{
    slice rest = *text;
    int sign = take_sign(&rest), whole;
    if (take_digits(&rest, &whole) <= 0)
        return false;
    *number = sign * whole;
    *text = rest;
    return true;
}

bool qs_slice_take_hundredths(slice *text, int *hundredths)
{
    slice rest = *text;
    int sign = take_sign(&rest), whole, fraction = 0, digits = take_digits(&rest, &whole);
    if (digits >= 0 && (slice_take_char(&rest, '.') || slice_take_char(&rest, ',')))
        for (int scale = 10; is_digit(slice_peek(rest, 0)); scale /= 10, digits++)
            fraction += scale * (*rest.at++ - '0');
    if (digits <= 0)
        return false;
    *hundredths = sign * (100 * whole + fraction);
    *text = rest;
    return true;
}

bool qs_slice_integer(slice text, int *number)
{
    int found;
    if (!qs_slice_take_integer(&text, &found) || !slice_is_empty(qs_slice_trimmed(text)))
        return false;
    *number = found;
    return true;
}
