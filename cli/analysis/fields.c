#include "cli/analysis/fields.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "cli/analysis/output.h"

__attribute__((format(printf, 4, 0))) static void
send_message(fields from, const char *name, const char *kind, const char *format, va_list arguments)
{
    char text[512];
    vsnprintf(text, sizeof text, format, arguments);
    make_printable(text);
    send_reply(json_pack("{s:O*, s:s*, s:s}", "id", from.id, "field", name, kind, text));
}

bool refuse(fields from, const char *name, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    send_message(from, name, "error", format, arguments);
    va_end(arguments);
    return false;
}

void warn_of(fields from, const char *name, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    send_message(from, name, "warning", format, arguments);
    va_end(arguments);
}

const char *text_of(const json_t *value)
{
    const char *text = json_string_value(value);
    return text && strlen(text) == json_string_length(value) ? text : NULL;
}

excerpt excerpt_of_value(const json_t *value)
{
    char *text = json_dumps(value, JSON_ENCODE_ANY | JSON_COMPACT | JSON_ENSURE_ASCII);
    excerpt start = excerpt_of(text ? text : "nothing");
    free(text);
    return start;
}

bool integer_of(const json_t *value, int64_t min, int64_t max, int64_t *number)
{
    double real = json_real_value(value);
    if (!json_is_number(value) || real != floor(real) || fabs(real) >= 0x1p63)
        return false;
    *number = json_is_real(value) ? (int64_t)real : json_integer_value(value);
    return *number >= min && *number <= max;
}

bool colour_of(const json_t *value, qs_colour *colour)
{
    const char *text = text_of(value);
    if (!text || !list_has_word("b black w white", text))
        return false;
    *colour = list_has_word("b black", text) ? QS_BLACK : QS_WHITE;
    return true;
}

bool read_integer(fields from, const char *name, int64_t min, int64_t max, int64_t *number)
{
    return !field(from, name) || integer_of(field(from, name), min, max, number) ||
           refuse(from, name, "Expected a whole number from %" PRId64 " to %" PRId64, min, max);
}

bool read_number(fields from, const char *name, double min, double max, double *number)
{
    const json_t *value = field(from, name);
    if (!value)
        return true;
    *number = json_number_value(value);
    return (json_is_number(value) && *number >= min && *number <= max) ||
           refuse(from, name, "Expected a number from %.10g to %.10g", min, max);
}

bool read_boolean(fields from, const char *name, bool *truth)
{
    const json_t *value = field(from, name);
    if (!value)
        return true;
    *truth = json_is_true(value);
    return json_is_boolean(value) || refuse(from, name, "Expected true or false");
}

bool read_colour(fields from, const char *name, qs_colour *colour)
{
    return !field(from, name) || colour_of(field(from, name), colour) ||
           refuse(from, name, "Expected \"B\" or \"W\"");
}

bool check_integers(fields from, const char *name, int64_t min, int64_t max)
{
    const json_t *list = field(from, name);
    if (list && !json_is_array(list))
        return refuse(from, name, "Expected a list of whole numbers");
    for (size_t i = 0; i < json_array_size(list); i++)
        if (!integer_of(json_array_get(list, i), min, max, &(int64_t){0}))
            return refuse(from, name, "Expected whole numbers from %" PRId64 " to %" PRId64 ": %s",
                          min, max, excerpt_of_value(json_array_get(list, i)).text);
    return true;
}

bool require(fields from, const char *name)
{
    return field(from, name) || refuse(from, name, "This field is required");
}
