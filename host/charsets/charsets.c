#include "host/charsets/charsets.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <uchardet.h>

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

static iconv_t converter_for(charsets *all, const char *name)
{
    for (int i = 0; i < all->count; i++)
        if (strcmp(all->open[i].name, name) == 0)
            return all->open[i].converter;
    if (all->count == OPEN_CHARSETS)
        charsets_close(all);
    snprintf(all->open[all->count].name, sizeof all->open->name, "%s", name);
    return all->open[all->count++].converter = iconv_open("UTF-32BE", iconv_name(name));
}

int32_t charsets_decode(void *context, const char *encoding, const char *bytes, size_t length)
{
    iconv_t converter = converter_for(context, encoding);
    unsigned char codes[16];
    char *in = (char *)bytes, *out = (char *)codes;
    size_t room = sizeof codes;
    if (!is_open(converter))
        return -1;
    bool is_read = iconv(converter, &in, &length, &out, &room) != (size_t)-1;
    /* Some sets hold a letter back, in case an accent follows. */
    iconv(converter, NULL, NULL, &out, &room);
    return is_read && room < sizeof codes ? codes[1] << 16 | codes[2] << 8 | codes[3] : -1;
}

const char *charsets_guess(void *context, const char *bytes, size_t length)
{
    charsets *all = context;
    uchardet_t detector = uchardet_new();
    uchardet_handle_data(detector, bytes, length);
    uchardet_data_end(detector);
    snprintf(all->guessed, sizeof all->guessed, "%s", uchardet_get_charset(detector));
    uchardet_delete(detector);
    return *all->guessed ? all->guessed : NULL;
}

void charsets_close(charsets *all)
{
    while (all->count)
        if (is_open(all->open[--all->count].converter))
            iconv_close(all->open[all->count].converter);
}
