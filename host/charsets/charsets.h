/* A reader's two callbacks for character sets, by iconv and uchardet. They stay out of the library,
 * which needs no other. */
#ifndef QS_HOST_CHARSETS_H
#define QS_HOST_CHARSETS_H

#include <iconv.h>
#include <stdint.h>

enum { OPEN_CHARSETS = 12 };

typedef struct open_charset {
    char name[32];
    iconv_t converter;
    int32_t *known; /* by one or two bytes; 0 until they are first met */
} open_charset;

/* Starts as all zero. */
typedef struct charsets {
    open_charset open[OPEN_CHARSETS];
    int count;
    char guessed[32];
} charsets;

/* The context of each points to a charsets, or to a struct that starts with one. */
int32_t charsets_decode(void *context, const char *encoding, const char *bytes, size_t length);
const char *charsets_guess(void *context, const char *bytes, size_t length);

void charsets_close(charsets *all);

#endif
