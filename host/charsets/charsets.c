#include "host/charsets/charsets.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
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

static open_charset *open_named(charsets *all, const char *name)
{
    for (int i = 0; i < all->count; i++)
        if (strcmp(all->open[i].name, name) == 0)
            return &all->open[i];
    if (all->count == OPEN_CHARSETS)
        charsets_close(all);
    open_charset *set = &all->open[all->count++];
    snprintf(set->name, sizeof set->name, "%s", name);
    set->converter = iconv_open("UTF-32BE", iconv_name(name));
    set->known = calloc(1 << 16, sizeof *set->known);
    return set;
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
    open_charset *set = open_named(context, encoding);
    if (!is_open(set->converter))
        return -1;
    if (length > 2 || !set->known)
        return convert(set->converter, bytes, length);
    int32_t *code = &set->known[(length == 2 ? (unsigned char)*bytes << 8 : 0) |
                                (unsigned char)bytes[length - 1]];
    return *code ? *code : (*code = convert(set->converter, bytes, length));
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
    for (; all->count; all->count--) {
        open_charset *set = &all->open[all->count - 1];
        if (is_open(set->converter))
            iconv_close(set->converter);
        free(set->known);
    }
}
