#include "base/unicode.h"

enum { HIGH_SURROGATE = 0xd800, LOW_SURROGATE = 0xdc00, SURROGATES = 0x400 };
enum { FIRST_PAIRED = 0x10000, CODE_LIMIT = 0x110000 };

static bool is_character(int32_t code)
{
    return code >= 0 && code < CODE_LIMIT &&
           (code < HIGH_SURROGATE || code >= LOW_SURROGATE + SURROGATES);
}

int32_t qs_utf8_take(slice *text)
{
    static const int32_t least[] = {0, 0x80, 0x800, FIRST_PAIRED};
    unsigned char lead = (unsigned char)*text->at++;
    if (lead < 0xc0 || lead >= 0xf8)
        return lead < 0x80 ? lead : NO_CHARACTER;
    int more = lead >= 0xf0 ? 3 : lead >= 0xe0 ? 2 : 1;
    int32_t code = lead & (0x3f >> more);
    for (int i = 0; i < more; i++) {
        if ((slice_peek(*text, 0) & 0xc0) != 0x80)
            return NO_CHARACTER;
        code = code << 6 | (*text->at++ & 0x3f);
    }
    return code >= least[more] && is_character(code) ? code : NO_CHARACTER;
}

void qs_utf8_put(text_out *out, int32_t code)
{
    static const uint8_t leads[] = {0, 0xc0, 0xe0, 0xf0};
    code = is_character(code) ? code : REPLACEMENT_CHARACTER;
    int more = (code >= 0x80) + (code >= 0x800) + (code >= FIRST_PAIRED);
    put_char(out, (char)(leads[more] | code >> 6 * more));
    while (more--)
        put_char(out, (char)(0x80 | (code >> 6 * more & 0x3f)));
}

static int32_t unit_at(slice text, bool is_big_endian)
{
    if (slice_length(text) < 2)
        return NO_CHARACTER;
    return (unsigned char)text.at[!is_big_endian] << 8 | (unsigned char)text.at[is_big_endian];
}

void qs_utf16_put_all(text_out *out, slice text, bool is_big_endian)
{
    while (slice_length(text) >= 2) {
        int32_t code = unit_at(text, is_big_endian);
        text.at += 2;
        int32_t high = code - HIGH_SURROGATE, low = unit_at(text, is_big_endian) - LOW_SURROGATE;
        if (high >= 0 && high < SURROGATES && low >= 0 && low < SURROGATES) {
            code = FIRST_PAIRED + high * SURROGATES + low;
            text.at += 2;
        }
        if (is_character(code))
            qs_utf8_put(out, code);
        else
            put_char(out, '\xff');
    }
}
