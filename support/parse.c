#include "support/parse.h"

#include <ctype.h>
#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/integer.h"
#include "support/text.h"

/* Returns where the digits end, or null if there are none or too many. */
static const char *read_digits(const char *text, uint64_t *number)
{
    char *end;
    errno = 0;
    *number = strtoull(text, &end, 10);
    return isdigit((unsigned char)*text) && !errno ? end : NULL;
}

bool parse_unsigned(const char *text, uint64_t *number)
{
    const char *end = read_digits(text, number);
    return end && !*end;
}

static bool store_within(uint64_t number, int min, int max, int32_t *count)
{
    if (number < (uint64_t)min || number > (uint64_t)max)
        return false;
    *count = (int32_t)number;
    return true;
}

bool parse_int(const char *text, int min, int max, int32_t *count)
{
    uint64_t number;
    if (min < 0) {
        bool is_negative = *text == '-';
        bool fits = parse_unsigned(text + (is_negative || *text == '+'), &number) &&
                    store_within(number, 0, is_negative ? -min : max, count);
        *count = fits && is_negative ? -*count : *count;
        return fits;
    }
    return parse_unsigned(text, &number) && store_within(number, min, max, count);
}

bool parse_size(const char *text, int min, int max, int32_t *width, int32_t *height)
{
    uint64_t number;
    const char *end = read_digits(text, &number);
    if (!end || !store_within(number, min, max, width))
        return false;
    *height = *width;
    return !*end || (tolower((unsigned char)*end) == 'x' && parse_int(end + 1, min, max, height));
}

typedef struct unit {
    const char *name;
    double size;
} unit;

static bool read_with_unit(const char *text, const unit *units, int count, uint64_t *amount)
{
    const double max = 1e18;
    char *end;
    double number = strtod(text, &end);
    if (end == text || end != text + strspn(text, "0123456789."))
        return false;
    for (int i = 0; i < count; i++) {
        double scaled = number * units[i].size;
        if (same_word(end, units[i].name) && scaled >= 1 && scaled <= max) {
            *amount = (uint64_t)(scaled + 0.01); /* 0.29 * 100 falls just short of 29 */
            return true;
        }
    }
    return false;
}

bool parse_quantity(const char *text, int thousand, uint64_t *quantity)
{
    double k = thousand;
    const unit units[] = {{"", 1}, {"k", k}, {"m", k * k}, {"g", k * k * k}};
    return read_with_unit(text, units, COUNT_OF(units), quantity);
}

bool parse_duration_ms(const char *text, int64_t *duration_ms)
{
    static const unit units[] = {{"ms", 1}, {"s", 1000}, {"m", 60000}, {"h", 3600000}};
    uint64_t amount;
    if (!read_with_unit(text, units, COUNT_OF(units), &amount))
        return false;
    const uint64_t century_ms = UINT64_C(3155760000000); /* so that sums of times cannot overflow */
    *duration_ms = (int64_t)(amount < century_ms ? amount : century_ms);
    return true;
}

bool parse_time_control(const char *text, int64_t *clock_ms, int64_t *increment_ms)
{
    char clock[32];
    size_t length = strcspn(text, "+");
    snprintf(clock, sizeof clock, "%.*s", (int)length, text);
    *increment_ms = 0;
    return length < sizeof clock && parse_duration_ms(clock, clock_ms) &&
           (!text[length] || parse_duration_ms(text + length + 1, increment_ms));
}

bool parse_interval(const char *text, double max, double pair[2])
{
    char *comma, *end;
    pair[0] = strtod(text, &comma);
    if (comma == text || *comma != ',')
        return false;
    pair[1] = strtod(comma + 1, &end);
    return end > comma + 1 && !*end && -max <= pair[0] && pair[0] < pair[1] && pair[1] <= max;
}

bool parse_hundredths(const char *text, int32_t *hundredths)
{
    const double max = 1e6;
    char *end;
    double number = strtod(text, &end);
    if (end == text || *end || !(fabs(number) <= max))
        return false;
    *hundredths = (int32_t)lround(100 * number);
    return true;
}

bool parse_shard(const char *text, shard *part)
{
    uint64_t index;
    const char *end = read_digits(text, &index);
    return end && *end == '/' && parse_int(end + 1, 1, QS_MILLION, &part->count) &&
           store_within(index, 1, part->count, &part->index);
}

/* Rounded up, so that the first item is always the first shard's. */
int64_t shard_end(shard part, int64_t items)
{
    return (items * part.index + part.count - 1) / part.count;
}

int64_t shard_start(shard part, int64_t items)
{
    return shard_end((shard){part.index - 1, part.count}, items);
}

bool parse_choice(const char *text, const char *const *words, int count, int32_t *index)
{
    for (*index = 0; *index < count; ++*index)
        if (same_word(text, words[*index]))
            return true;
    return false;
}

int parse_numbers(const char *text, int64_t *numbers, int max)
{
    int count = 0;
    for (text += strspn(text, SPACES); *text; text += strspn(text, SPACES)) {
        if (count && *text == ',')
            text++;
        char *end;
        int64_t number = strtoll(text, &end, 10);
        if (end == text || count == max || (*end && !strchr(SPACES ",", *end)))
            return -1;
        numbers[count++] = number;
        text = end;
    }
    return count;
}
