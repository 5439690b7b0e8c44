#include "record/repair/komi.h"

#include "base/unicode.h"
#include "record/go_marks.h"
#include "record/repair_log.h"
#include "rules/go_rules.h"

enum { HALF_POINT = 50, MAX_AMOUNT_LENGTH = 96 };

/* Longer words come before those that they start with. Only small numbers are ever spelt out. */
static const struct {
    char word[16], spelt[6];
} spellings[] = {
    {"四分之三", " 3/4"}, {"四分之一", " 1/4"},  {"二分之一", " 1/2"}, {"three quarters", " 3/4"},
    {"quarter", " 1/4"},  {"half", " 1/2"},      {"半", " 1/2"},       {"반", " 1/2"},
    {"½", " 1/2"},        {"¼", " 1/4"},         {"¾", " 3/4"},        {"−", "-"},
    {"minus ", "-"},      {" point five", ".5"}, {"目5", ".5"},        {"ten", "10"},
    {"eleven", "11"},     {"twelve", "12"},      {"零", "0"},          {"〇", "0"},
    {"一", "1"},          {"二", "2"},           {"两", "2"},          {"三", "3"},
    {"四", "4"},          {"五", "5"},           {"六", "6"},          {"七", "7"},
    {"八", "8"},          {"九", "9"},           {"다섯", "5"},        {"여섯", "6"},
    {"일곱", "7"},        {"zero", "0"},         {"one", "1"},         {"two", "2"},
    {"three", "3"},       {"four", "4"},         {"five", "5"},        {"six", "6"},
    {"seven", "7"},       {"eight", "8"},        {"nine", "9"},        {"none", "0"},
    {"no", "0"},          {"なし", "0"},         {"ナシ", "0"},        {"無", "0"},
    {"无", "0"},          {"없음", "0"},         {"\r", ""},           {"\n", ""},
};

/* An English word must be whole. */
static const char *take_spelling(slice *text, const char *start)
{
    bool is_in_word = text->at > start && is_letter(text->at[-1]) && is_letter(*text->at);
    for (int i = 0; i < COUNT_OF(spellings) && !is_in_word; i++) {
        slice rest = *text;
        if (qs_slice_take(&rest, spellings[i].word) &&
            !(is_letter(rest.at[-1]) && is_letter(slice_peek(rest, 0)))) {
            *text = rest;
            return spellings[i].spelt;
        }
    }
    return NULL;
}

static bool take_decimal_mark(slice *text)
{
    static const char marks[][4] = {"点", "點", "점", "·", "・", "･",
                                    "•",  "。", "、", "'", "’",  "٫"};
    for (int i = 0; i < COUNT_OF(marks); i++)
        if (qs_slice_take(text, marks[i]))
            return true;
    return false;
}

/* After a "十", which is 10 alone, 15 in "十五" and 20 in "二十". */
static void put_ten(text_out *out, bool follows_digit, slice rest)
{
    const char *next = slice_is_empty(rest) ? NULL : take_spelling(&rest, rest.at);
    qs_put(out, "%s%s", follows_digit ? "" : "1", next && is_digit(*next) ? "" : "0");
}

/* Puts numbers into ASCII, and a space for each other character. */
static slice to_digits(slice text, char buffer[MAX_AMOUNT_LENGTH])
{
    text_out out = {buffer, MAX_AMOUNT_LENGTH};
    for (const char *start = text.at; text.at < text.end && out.length < out.size;) {
        bool follows_digit = out.length && is_digit(buffer[out.length - 1]);
        if (qs_slice_take(&text, "十")) {
            put_ten(&out, follows_digit, text);
            continue;
        }
        const char *spelt =
            follows_digit && take_decimal_mark(&text) ? "." : take_spelling(&text, start);
        if (spelt) {
            qs_put(&out, "%s", spelt);
            continue;
        }
        int32_t code = from_full_width(qs_utf8_take(&text));
        bool is_kept =
            code > 0 && code < 0x80 && !is_letter((char)code) && code != ':' && code != '=';
        put_char(&out, (char)(is_kept ? code : ' '));
    }
    return (slice){buffer, buffer + (out.length < out.size ? out.length : out.size)};
}

static bool take_fraction(slice *text, int *hundredths)
{
    int above, below;
    slice rest = *text;
    if (!qs_slice_take_integer(&rest, &above) || !slice_take_char(&rest, '/') ||
        !qs_slice_take_integer(&rest, &below) || above < 0 || below <= above)
        return false;
    *hundredths = 100 * above / below;
    *text = rest;
    return true;
}

bool qs_read_amount(slice text, int *hundredths)
{
    char buffer[MAX_AMOUNT_LENGTH];
    slice rest = to_digits(text, buffer);
    int whole = 0, part = 0;
    if (!take_fraction(&rest, &part)) {
        if (!qs_slice_take_hundredths(&rest, &whole))
            return false;
        take_fraction(&rest, &part);
    }
    *hundredths = whole + (whole < 0 ? -part : part);
    return !slice_has(text, "百"); /* its digits would be misread */
}

/* A Chinese stone is worth two points. The komi is negative if White gives it. */
static bool read_komi(slice text, int *komi)
{
    slice plain = text;
    if (qs_slice_take_hundredths(&plain, komi) && slice_is_empty(plain))
        return true; /* as nearly always, so it should be quick */
    if (!qs_read_amount(text, komi))
        return false;
    bool is_reversed = slice_starts_with(text, "白") || slice_starts_with(text, "逆") ||
                       slice_starts_with(text, "reverse");
    *komi *= (slice_has(text, "子") ? 2 : 1) * (is_reversed && *komi > 0 ? -1 : 1);
    return true;
}

/* Whether it is a number as SGF has them. */
static bool is_plain_number(slice text)
{
    int number;
    slice rest = text;
    return qs_slice_take_hundredths(&rest, &number) && slice_is_empty(rest) &&
           !slice_has(text, ",");
}

bool qs_is_from_fox(const qs_record *record)
{
    const tree_property *writers = qs_tree_property(record, ROOT, "AP");
    if (writers)
        FOR_EACH_VALUE (writer, record, writers)
            if (slice_has(text_of(writer), "foxwq"))
                return true;
    return false;
}

/* Fox writes hundredths: of a point, or of a Chinese stone, which is worth two. A number that is
 * spelt with a needless zero, as "375.0" or "3.750", is meant as it stands. */
static int komi_meant(const qs_record *record, slice text, int komi)
{
    static const int16_t usual[] = {550, 650, 700, 750};
    bool is_fox = qs_is_from_fox(record);
    if (slice_has(text, ".") && text.end[-1] == '0' && !(is_fox && slice_has(text, ".00")))
        return komi;
    for (int i = 0; i < COUNT_OF(usual); i++)
        if (komi == 100 * usual[i] || komi == 50 * usual[i] ||
            (komi == usual[i] / 2 && komi % HALF_POINT))
            return usual[i];
    return is_fox && komi % 100 == 0 && komi >= 100 * HALF_POINT && komi <= 100 * 1000 ? komi / 100
                                                                                       : komi;
}

/* What a text says from some point to the end of that phrase. */
static slice phrase_at(slice text)
{
    enum { MAX_PHRASE_LENGTH = 32 };
    static const char ends[][4] = {"\n", ";", ", ", ". ", ")", "(", "，", "、", "。", "）", "　"};
    text = slice_start(text, MAX_PHRASE_LENGTH);
    for (int i = 0; i < COUNT_OF(ends); i++) {
        slice rest = text;
        if (qs_slice_find(&rest, ends[i]))
            text.end = rest.at - slice_length(qs_slice_of(ends[i]));
    }
    return text;
}

/* As in "3rd", "9x9" or "5d"; but not in "6.5pts" or "6moku". */
static bool starts_with_label(slice text)
{
    int number;
    return qs_slice_take_integer(&text, &number) && is_letter(slice_peek(text, 0)) &&
           !slice_starts_with(text, "pt") && !slice_starts_with(text, "po") &&
           !slice_starts_with(text, "mo");
}

static bool starts_with_number(slice text)
{
    if (starts_with_label(text))
        return false;
    char buffer[MAX_AMOUNT_LENGTH];
    slice rest = text;
    if (slice_is_empty(text) || take_spelling(&rest, text.at))
        return !slice_is_empty(text);
    char first = slice_peek(to_digits(text, buffer), 0);
    return is_digit(first) || first == '-';
}

/* As in "komi: 6.5", "コミ6目半" or "黑贴3又3/4子". */
static bool find_after(slice text, const char *word, slice *amount)
{
    static const char links[][4] = {" ", ":", "=", "：", "is ", "of ", "は", "み", "目", "还"};
    if (!qs_slice_find(&text, word))
        return false;
    for (int i = 0; i < COUNT_OF(links); i++)
        i = qs_slice_take(&text, links[i]) ? -1 : i;
    *amount = phrase_at(text);
    return starts_with_number(text);
}

/* As in "6.5 komi", "no komi" or "六目半", unless that is a margin. */
static bool find_before(slice text, const char *word, slice *amount)
{
    slice rest = text;
    if (!qs_slice_find(&rest, word) || slice_has(slice_start(rest, 3), "勝") ||
        slice_has(slice_start(rest, 3), "胜") || slice_has(slice_start(rest, 4), "승"))
        return false;
    const char *start = rest.at - slice_length(qs_slice_of(word));
    while (start > text.at && (is_letter(start[-1]) || is_digit(start[-1]) || start[-1] == '.'))
        start--;
    /* Or else one character of UTF-8. */
    if (start > text.at && slice_starts_with((slice){start, rest.at}, word))
        while (--start > text.at && (*start & 0xc0) == 0x80)
            continue;
    *amount = (slice){start, rest.at};
    /* In "Round 3 Komi Cup" and "5 Komitet", the word is part of a name. */
    int number;
    bool is_whole =
        qs_slice_integer((slice){start, rest.at - slice_length(qs_slice_of(word))}, &number);
    if (is_letter(*(rest.at - 1)) &&
        (is_letter(slice_peek(rest, 0)) ||
         (is_whole && number && slice_peek(rest, 0) == ' ' && is_upper(slice_peek(rest, 1)))))
        return false;
    return starts_with_number(*amount);
}

static bool find_mention(slice text, slice *amount)
{
    static const char before[][7] = {"komi", "コミ", "込", "贴", "貼", "덤"},
                      after[][14] = {" point komi", " points komi", " komi", "目半", "집반"};
    for (int i = 0; i < COUNT_OF(before); i++)
        if (find_after(text, before[i], amount))
            return true;
    for (int i = 0; i < COUNT_OF(after); i++)
        if (find_before(text, after[i], amount))
            return true;
    return false;
}

/* Older records give the komi among their other texts. */
static bool read_mentioned(qs_record *record, int *komi)
{
    enum { MAX_PLAUSIBLE_KOMI = 1000 };
    static const char names[][3] = {"EV", "GN", "RU", "GC", "C"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        const tree_value *value = qs_tree_value(record, ROOT, names[i]);
        slice amount;
        if (!value || !find_mention(text_of(value), &amount) || !read_komi(amount, komi) ||
            abs_int(*komi = komi_meant(record, amount, *komi)) > MAX_PLAUSIBLE_KOMI)
            continue;
        qs_log_repair(record, value->place, "komi", "the komi is taken from %s, as %h", names[i],
                      *komi);
        qs_set_komi(record, *komi);
        return true;
    }
    return false;
}

int qs_normalise_komi(qs_record *record, int handicap)
{
    const tree_value *stated = qs_tree_value(record, ROOT, "KM");
    slice text = qs_tree_root_text(record, "KM");
    int usual = qs_go_default_komi(record->board.rules, record->parts.has_button, handicap), komi;
    if (!read_komi(text, &komi)) {
        if (read_mentioned(record, &komi))
            return komi;
        if (stated)
            qs_log_repair(record, stated->place, "komi",
                          "the komi %q cannot be read; %h is assumed", text, usual);
        else
            qs_log_repair(record, NOWHERE, "komi", "no komi is given; %h is assumed", usual);
        return usual;
    }
    int meant = qs_slice_is(text, "0") && !handicap && qs_is_from_fox(record)
                    ? usual
                    : komi_meant(record, text, komi);
    if (meant != komi || !is_plain_number(text)) {
        qs_log_repair(record, stated->place, "komi", "the komi %q is read as %h", text, meant);
        qs_set_komi(record, meant);
    }
    return meant;
}
