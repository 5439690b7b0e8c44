/* Whole files. Each function returns 0, or an errno value. */
#ifndef QS_HOST_FILES_H
#define QS_HOST_FILES_H

#include <stdbool.h>
#include <stddef.h>

/* "-" is standard input. More than `max` bytes is EFBIG. The caller frees the text. */
int qs_host_read_file(const char *path, size_t max, char **text, size_t *length);

/* The same for reading only. A large file is mapped, which saves a tenth of the time to go through
 * an archive; it must not shrink meanwhile. */
typedef struct file_view {
    char *text;
    size_t length;
    bool is_mapped;
} file_view;

int qs_host_view_file(const char *path, size_t max, file_view *view);
void qs_host_close_view(const file_view *view);

/* The error that qs_host_write_file would give, as far as can be told in advance. */
int qs_host_check_writable(const char *path);

/* Replaces the file atomically: a reader sees all the old text or all the new. */
int qs_host_write_file(const char *path, const char *text, size_t length);

/* Adds to a file, which need not exist. A kill may leave only the start of the text. */
int qs_host_append_file(const char *path, const char *text, size_t length);

#endif
