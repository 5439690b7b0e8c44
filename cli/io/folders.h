/* The files that some arguments name, with each folder replaced by the records in and below it. */
#ifndef QS_CLI_IO_FOLDERS_H
#define QS_CLI_IO_FOLDERS_H

#include <stdbool.h>

typedef struct file_list {
    char **paths;
    int count;
    bool has_failed; /* a folder could not be read, or had no record, and a message has said so */
} file_list;

bool is_folder(const char *path);

/* A folder's records are known by their endings, or by some more as in "db qsp". They come in the
 * order of their names. */
file_list list_files(char *const *arguments, int count, const char *more_endings);
void file_list_free(file_list *list);

#endif
