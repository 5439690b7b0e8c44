#include "host/charsets/charsets.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unicode/ucsdet.h>

static bool is_open(iconv_t converter)
{
    return (intptr_t)converter != -1;
}

/* On the web these names mean Microsoft's larger sets. */
static const char *iconv_name(const char *name)
{
    return strcmp(name, "shift_jis") == 0 ? "CP932"
           : strcmp(name, "euc-kr") == 0  ? "CP949"
           : strcmp(name, "big5") == 0    ? "BIG5-HKSCS"
                                          : name;
}

static int32_t convert(iconv_t converter, const char *bytes, size_t length)
{
    unsigned char codes[16];
    char *in = (char *)bytes, *out = (char *)codes;
    size_t room = sizeof codes;
    bool is_read = iconv(converter, &in, &length, &out, &room) != (size_t)-1;
    /* Some sets hold a letter back, in case an accent follows. */
    iconv(converter, NULL, NULL, &out, &room);
    return is_read && room < sizeof codes ? codes[1] << 16 | codes[2] << 8 | codes[3] : -1;
}

int32_t charsets_decode(void *context, const char *encoding, const char *bytes, size_t length)
{
    charsets *self = context;
    if (strcmp(self->name, encoding) != 0) {
        charsets_close(self);
        snprintf(self->name, sizeof self->name, "%s", encoding);
        self->converter = iconv_open("UTF-32BE", iconv_name(encoding));
    }
    return is_open(self->converter) ? convert(self->converter, bytes, length) : -1;
}

const char *charsets_guess(void *context, const char *bytes, size_t length)
{
    charsets *self = context;
    UErrorCode error = U_ZERO_ERROR;
    UCharsetDetector *detector = ucsdet_open(&error);
    ucsdet_setText(detector, bytes, (int32_t)length, &error);
    const UCharsetMatch *match = ucsdet_detect(detector, &error);
    const char *name = match ? ucsdet_getName(match, &error) : NULL;
    snprintf(self->guessed, sizeof self->guessed, "%s", name ? name : "");
    ucsdet_close(detector);
    return self->guessed;
}

char *charsets_to_utf8(const char *encoding, const char *bytes, size_t length)
{
    iconv_t converter = iconv_open("UTF-8", iconv_name(encoding));
    if (!is_open(converter))
        return NULL;
    size_t room = 4 * length;
    char *text = calloc(room + 1, 1), *in = (char *)bytes, *out = text;
    while (text && iconv(converter, &in, &length, &out, &room) == (size_t)-1 && length && room) {
        *out++ = '?';
        room--;
        in++;
        length--;
    }
    if (text)
        iconv(converter, NULL, NULL, &out, &room);
    iconv_close(converter);
    return text;
}

void charsets_close(charsets *self)
{
    if (*self->name && is_open(self->converter))
        iconv_close(self->converter);
    *self->name = '\0';
}
