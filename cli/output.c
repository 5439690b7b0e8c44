#include "cli/output.h"

#include <errno.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/text.h"
#include "cli/text_file.h"

bool output_is_standard(const char *path)
{
    return path && strcmp(path, "-") == 0;
}

bool output_exists(const char *path)
{
    struct stat status;
    return !output_is_standard(path) && stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool is_same_file(const char *a, const char *b)
{
    struct stat first, second;
    return a && b &&
           (strcmp(a, b) == 0 || (stat(a, &first) == 0 && stat(b, &second) == 0 &&
                                  first.st_dev == second.st_dev && first.st_ino == second.st_ino));
}

int output_check_folder(const char *path)
{
    char *copy = path ? strdup(path) : NULL;
    bool exists = !copy || access(dirname(copy), F_OK) == 0;
    free(copy);
    return exists ? DONE : fail_on_file(path, ENOENT);
}

int output_check(const char *path, const options *given)
{
    if (output_check_folder(path) != DONE)
        return BAD_INPUT;
    if (!path || given->replaces || !output_exists(path))
        return DONE;
    char *name = printable_name(path);
    fail(BAD_INPUT, "%s: the file exists; --force replaces it", name);
    free(name);
    return BAD_INPUT;
}

int output_check_source(const char *path, record_file *source)
{
    if (output_is_standard(path) || !is_same_file(path, source->given->files[0]) ||
        (source->index == 1 && !records_go_on(source)))
        return DONE;
    return fail(BAD_INPUT, "%s: its other games would be lost; write to another file",
                source->name);
}

int output_write(const char *path, const options *given,
                 void (*print)(FILE *out, const void *context), const void *context)
{
    if (!output_is_standard(path))
        return output_check(path, given) == DONE ? text_file_write(path, print, context)
                                                 : BAD_INPUT;
    print(stdout, context);
    return DONE;
}

bool print_record_as(FILE *out, const qs_record *record, qs_format format, qs_listener *listener,
                     void *context)
{
    char usual[1 << 14];
    size_t length = 0;
    qs_record_write(record, format, usual, sizeof usual, &length, listener, context);
    char *text = length <= sizeof usual ? usual : malloc(length);
    if (text && text != usual)
        qs_record_write(record, format, text, length, &length, NULL, NULL);
    bool is_written = text && fwrite(text, 1, length, out) == length;
    if (text != usual)
        free(text);
    return is_written;
}
