/* A reader's two callbacks for character sets: iconv decodes, and ICU guesses. They stay out of the
 * library, so that it depends on neither. */
#ifndef QS_HOST_CHARSETS_H
#define QS_HOST_CHARSETS_H

#include <iconv.h>
#include <stddef.h>
#include <stdint.h>

/* Starts as all zero. */
typedef struct charsets {
    char name[32]; /* of the set that the converter is open for */
    iconv_t converter;
    char guessed[32];
} charsets;

/* The context points to a charsets, or to a struct that starts with one. */
int32_t charsets_decode(void *context, const char *encoding, const char *bytes, size_t length);
const char *charsets_guess(void *context, const char *bytes, size_t length);

/* A whole text as UTF-8, with '?' for what cannot be read. The caller frees it. Null if the
 * encoding is unknown, or memory runs out. */
char *charsets_to_utf8(const char *encoding, const char *bytes, size_t length);

void charsets_close(charsets *self);

#endif
