/* Whole files. Each function returns 0, or an errno value. */
#ifndef QS_HOST_FILES_H
#define QS_HOST_FILES_H

#include <stddef.h>

/* "-" is standard input. More than `most` bytes is EFBIG. The caller frees the text. */
int qs_host_read_file(const char *path, size_t most, char **text, size_t *length);

/* Replaces the file in one step, so that a reader sees all the old text or all the new. */
int qs_host_write_file(const char *path, const char *text, size_t length);

#endif
