#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for O_TMPFILE */
#include "host/files.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MIN_MAPPED_BYTES = 8 << 20 };

static int read_all(int file, size_t max, char **text, size_t *length)
{
    struct stat status;
    size_t size = 0;
    if (fstat(file, &status) == 0 && S_ISREG(status.st_mode)) {
        if (status.st_size > (off_t)max)
            return EFBIG;
        if (!(*text = malloc(size = (size_t)status.st_size + 1)))
            return ENOMEM;
    }
    for (;;) {
        if (*length == size) {
            size = size ? size <= max / 2 ? 2 * size : max + 1 : 1 << 14;
            char *grown = realloc(*text, size);
            if (!grown)
                return ENOMEM;
            *text = grown;
        }
        ssize_t count = read(file, *text + *length, size - *length);
        if (count == 0 || (count < 0 && errno != EINTR))
            return count ? errno : 0;
        *length += count > 0 ? (size_t)count : 0;
        if (*length > max)
            return EFBIG;
    }
}

int qs_host_read_file(const char *path, size_t max, char **text, size_t *length)
{
    *text = NULL;
    *length = 0;
    bool is_input = strcmp(path, "-") == 0;
    int file = is_input ? STDIN_FILENO : open(path, O_RDONLY);
    if (file < 0)
        return errno;
    int error = read_all(file, max, text, length);
    if (!is_input)
        close(file);
    if (error) {
        free(*text);
        *text = NULL;
    }
    return error;
}

int qs_host_view_file(const char *path, size_t max, file_view *view)
{
    struct stat status;
    bool is_large = strcmp(path, "-") != 0 && stat(path, &status) == 0 && S_ISREG(status.st_mode) &&
                    status.st_size >= MIN_MAPPED_BYTES && status.st_size <= (off_t)max;
    int file = is_large ? open(path, O_RDONLY) : -1;
    *view = (file_view){0};
    if (file >= 0) {
        view->length = (size_t)status.st_size;
        view->text = mmap(NULL, view->length, PROT_READ, MAP_PRIVATE, file, 0);
        view->is_mapped = view->text != MAP_FAILED;
        close(file);
    }
    return view->is_mapped ? 0 : qs_host_read_file(path, max, &view->text, &view->length);
}

void qs_host_close_view(const file_view *view)
{
    if (view->is_mapped)
        munmap(view->text, view->length);
    else
        free(view->text);
}

static int write_all(int file, const char *text, size_t length)
{
    while (length) {
        ssize_t count = write(file, text, length);
        if (count < 0 && errno != EINTR)
            return errno;
        text += count > 0 ? count : 0;
        length -= count > 0 ? (size_t)count : 0;
    }
    return fsync(file) != 0 && errno != EINVAL ? errno : 0;
}

static int write_and_close(int file, const char *text, size_t length)
{
    int error = write_all(file, text, length);
    return close(file) != 0 && !error ? errno : error;
}

/* With O_TMPFILE the file has no name until it is complete, so a kill leaves nothing behind. */
static bool write_unnamed(const char *temporary, mode_t mode, const char *text, size_t length)
{
#ifdef O_TMPFILE
    char *folder = strdup(temporary), handle[sizeof "/proc/self/fd/2147483647"];
    int file = folder ? open(dirname(folder), O_TMPFILE | O_WRONLY, mode) : -1;
    free(folder);
    if (file < 0)
        return false;
    snprintf(handle, sizeof handle, "/proc/self/fd/%d", file);
    bool is_named = !write_all(file, text, length) &&
                    linkat(AT_FDCWD, handle, AT_FDCWD, temporary, AT_SYMLINK_FOLLOW) == 0;
    close(file);
    return is_named;
#else
    (void)temporary, (void)mode, (void)text, (void)length;
    return false;
#endif
}

static int write_temporary(const char *temporary, mode_t mode, const char *text, size_t length)
{
    unlink(temporary); /* a killed process may have had the same number */
    if (write_unnamed(temporary, mode, text, length))
        return 0;
    int file = open(temporary, O_WRONLY | O_CREAT | O_EXCL, mode);
    return file < 0 ? errno : write_and_close(file, text, length);
}

/* Writes a temporary file beside the target, under a short name, and renames it. */
static int replace(const char *path, const struct stat *old, const char *text, size_t length)
{
    const char *slash = strrchr(path, '/');
    size_t size = strlen(path) + sizeof "quinstone.-9223372036854775808.part";
    char *temporary = malloc(size);
    if (!temporary)
        return ENOMEM;
    snprintf(temporary, size, "%.*squinstone.%ld.part", slash ? (int)(slash + 1 - path) : 0, path,
             (long)getpid());
    int error = write_temporary(temporary, old ? old->st_mode & 0777 : 0666, text, length);
    if (!error && old)
        chmod(temporary, old->st_mode & 0777); /* which the umask may have narrowed */
    if (!error && rename(temporary, path) != 0)
        error = errno;
    if (error)
        unlink(temporary);
    free(temporary);
    return error;
}

int qs_host_check_writable(const char *path)
{
    struct stat status;
    bool exists = stat(path, &status) == 0;
    if (exists && S_ISDIR(status.st_mode))
        return EISDIR;
    if (exists ? access(path, W_OK) != 0 : errno != ENOENT)
        return errno;
    if (exists && !S_ISREG(status.st_mode))
        return 0;
    char *target = exists ? realpath(path, NULL) : strdup(path);
    int error = !target || access(dirname(target), W_OK) != 0 ? errno : 0;
    free(target);
    return error;
}

int qs_host_write_file(const char *path, const char *text, size_t length)
{
    int error = qs_host_check_writable(path); /* a rename would pass over a read-only file */
    if (error)
        return error;
    /* A device or a pipe is written to, and a link is followed; neither is replaced. */
    struct stat status;
    bool exists = stat(path, &status) == 0;
    if (exists && !S_ISREG(status.st_mode)) {
        int file = open(path, O_WRONLY);
        return file < 0 ? errno : write_and_close(file, text, length);
    }
    char *target = realpath(path, NULL);
    error = replace(target ? target : path, exists ? &status : NULL, text, length);
    free(target);
    return error;
}

int qs_host_append_file(const char *path, const char *text, size_t length)
{
    int file = open(path, O_WRONLY | O_CREAT | O_APPEND, 0666);
    return file < 0 ? errno : write_and_close(file, text, length);
}
