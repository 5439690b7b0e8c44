#include "record/sgf_syntax.h"

#include "base/integer.h"
#include "record/formats.h"

enum { FARTHEST_LOOK = 200 };

/* Empty unless a bracket follows it. */
static slice property_name(slice text)
{
    slice name = {text.at, text.at};
    while (name.end < text.end && is_letter(*name.end) && slice_length(name) <= LONGEST_NAME)
        name.end++;
    text.at = name.end;
    slice_skip_spaces(&text);
    return slice_peek(text, 0) == '[' ? name : (slice){name.at, name.at};
}

bool qs_sgf_goes_on(slice text)
{
    bool has_closed = false, has_node = false;
    for (text = slice_start(text, FARTHEST_LOOK); text.at < text.end; text.at++) {
        has_closed |= *text.at == ')';
        has_node |= *text.at == ';';
        if (has_closed && is_line_break(*text.at))
            return true;
        if (!is_space(*text.at) && *text.at != '(' && *text.at != ')' && *text.at != ';')
            return (has_node || is_upper(*text.at)) && !slice_is_empty(property_name(text));
    }
    return true;
}

/* The first so many belong nowhere but in a root. */
enum { ROOT_ONLY_NAMES = 5, ROOT_NAMES = 13 };

static bool starts_with_root_name(slice text, int count)
{
    static const char names[ROOT_NAMES][3] = {"GM", "FF", "SZ", "CA", "AP", "PB", "PW",
                                              "EV", "GN", "DT", "TE", "KM", "RU"};
    slice_skip_spaces(&text);
    slice name = property_name(text);
    for (int i = 0; slice_length(name) == 2 && i < count; i++)
        if (qs_slice_is(name, names[i]))
            return true;
    return false;
}

bool qs_sgf_is_move(slice text)
{
    text = slice_start(text, FARTHEST_LOOK);
    slice_skip_spaces(&text);
    return (qs_slice_take(&text, ";B[") || qs_slice_take(&text, ";W[")) &&
           (slice_peek(text, 0) == ']' ||
            (is_letter(slice_peek(text, 1)) && slice_peek(text, 2) == ']'));
}

bool qs_sgf_starts(slice text)
{
    text = slice_start(text, FARTHEST_LOOK);
    if (slice_take_char(&text, ';')) /* the "(" is lost */
        return starts_with_root_name(text, ROOT_ONLY_NAMES);
    if (!slice_take_char(&text, '('))
        return false;
    slice_skip_spaces(&text);
    if (!slice_take_char(&text, ';'))
        return is_upper(slice_peek(text, 0)) && slice_length(property_name(text)) >= 2;
    /* A smiley is no game, but one that is cut off in its first name is. */
    while (text.at < text.end && (is_letter(*text.at) || is_space(*text.at)))
        text.at++;
    char next = slice_peek(text, 0);
    return slice_is_empty(text) || next == '[' || next == ';' || next == '(' ||
           (next == ')' && slice_is_empty(qs_slice_trimmed((slice){text.at + 1, text.end})));
}

static bool opens_with_root_name(slice text, int count)
{
    text = slice_start(text, FARTHEST_LOOK);
    if (!slice_take_char(&text, '('))
        return false;
    slice_skip_spaces(&text);
    slice_take_char(&text, ';');
    return starts_with_root_name(text, count);
}

bool qs_sgf_is_root(slice text)
{
    return opens_with_root_name(text, ROOT_NAMES);
}

bool qs_sgf_is_surely_root(slice text)
{
    return opens_with_root_name(text, ROOT_ONLY_NAMES);
}

bool qs_sgf_cuts_value(slice text)
{
    if (slice_peek(text, 1) != ';' || !qs_sgf_is_root(text))
        return false;
    text = slice_start(text, FARTHEST_LOOK);
    while (text.at < text.end && *text.at != ']' && *text.at != '\\')
        text.at++;
    return slice_peek(text, 0) == ']';
}

const char *qs_sgf_next_root(slice text)
{
    while (text.at < text.end && !(*text.at == '(' && qs_sgf_is_root(text)))
        text.at++;
    return text.at;
}
