/* Small text files, read by the line or written whole. */
#ifndef QS_SUPPORT_TEXT_FILE_H
#define QS_SUPPORT_TEXT_FILE_H

#include <stdbool.h>
#include <stdio.h>

/* The whole text, without any byte-order mark. The caller frees it. Dies if it cannot be read. */
char *text_file_load(const char *path, const char *contents);

/* `place` is "file:line", for messages. */
typedef void line_reader(void *context, char *line, const char *place);

/* Passes on each line that is not blank, trimmed and without its # comment. Dies if the file cannot
 * be read, or has no such line; `contents` then names what was expected, such as "openings". */
void text_file_read(const char *path, const char *contents, line_reader *read, void *context);

/* The same, but the file may have no such line. Returns whether it has. */
bool text_file_read_any(const char *path, const char *contents, line_reader *read, void *context);

typedef void text_printer(FILE *out, const void *context);

/* Replaces a file atomically with what `print` prints. Returns the exit status. */
int text_file_write(const char *path, text_printer *print, const void *context);

#endif
