#include "record/sgf_values.h"

#include "base/ascii.h"

static sgf_value trimmed(sgf_value value)
{
    while (value.start < value.end && is_space(*value.start))
        value.start++;
    while (value.start < value.end && is_space(value.end[-1]))
        value.end--;
    return value;
}

void qs_sgf_split(sgf_value *value, sgf_value *second)
{
    *second = *value;
    for (const char *at = value->start; at < value->end; at++) {
        if (*at == ':') {
            second->start = at + 1;
            value->end = at;
            return;
        }
    }
}

bool qs_sgf_is_blank(sgf_value value)
{
    value = trimmed(value);
    return value.start == value.end;
}

bool qs_sgf_hundredths(sgf_value value, int *hundredths)
{
    enum { MOST = 1000000 };
    value = trimmed(value);
    const char *at = value.start;
    int sign = *at == '-' ? -1 : 1, whole = 0, fraction = 0, digits = 0;
    at += at < value.end && (*at == '-' || *at == '+');
    for (; at < value.end && is_digit(*at) && whole <= MOST; at++, digits++)
        whole = 10 * whole + (*at - '0');
    if (at < value.end && (*at == '.' || *at == ','))
        for (int scale = 10; ++at < value.end && is_digit(*at); scale /= 10, digits++)
            fraction += scale * (*at - '0');
    if (!digits || at != value.end || whole >= MOST)
        return false;
    *hundredths = sign * (100 * whole + fraction);
    return true;
}

bool qs_sgf_integer(sgf_value value, int *number)
{
    int hundredths;
    if (!qs_sgf_hundredths(value, &hundredths) || hundredths % 100)
        return false;
    *number = hundredths / 100;
    return true;
}

static int coordinate_of(char letter)
{
    return is_lower(letter) ? letter - 'a' : is_upper(letter) ? 26 + letter - 'A' : -1;
}

bool qs_sgf_coordinates(sgf_value value, int *column, int *row)
{
    value = trimmed(value);
    if (value.end - value.start != 2)
        return false;
    *column = coordinate_of(value.start[0]);
    *row = coordinate_of(value.start[1]);
    return *column >= 0 && *row >= 0;
}

bool qs_sgf_starts_with(sgf_value value, const char *word)
{
    for (const char *at = value.start; *word && at < value.end; at++)
        if ((is_upper(*at) || is_lower(*at)) && lower_case(*at) != *word++)
            return false;
    return !*word;
}
