#include "support/text_file.h"

#include <errno.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>

#include "host/files.h"
#include "support/fail.h"
#include "support/text.h"

#define MAX_BYTES ((size_t)16 << 20)

static bool read_lines(char *text, const char *name, line_reader *read, void *context)
{
    bool is_empty = true;
    for (int number = 1; *text; number++) {
        char *line = text, place[512];
        text += strcspn(text, "\r\n");
        text += strncmp(text, "\r\n", 2) == 0 ? 2 : *text != '\0';
        line[strcspn(line, "#\r\n")] = '\0';
        if (!*(line = trimmed(line)))
            continue;
        is_empty = false;
        snprintf(place, sizeof place, "%.480s:%d", name, number);
        read(context, line, place);
    }
    return !is_empty;
}

/* Notepad and PowerShell save UTF-16 with a byte-order mark. Other text is left as it is. */
static void convert_utf16(char **bytes, size_t *length)
{
    if (*length < 2 || (memcmp(*bytes, "\xff\xfe", 2) != 0 && memcmp(*bytes, "\xfe\xff", 2) != 0))
        return;
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if ((intptr_t)converter == -1)
        return;
    size_t left = *length, room = 2 * *length;
    char *in = *bytes, *text = malloc(room), *out = text;
    bool is_read = text && iconv(converter, &in, &left, &out, &room) != (size_t)-1;
    iconv_close(converter);
    free(is_read ? *bytes : text);
    if (is_read) {
        *bytes = text;
        *length = (size_t)(out - text);
    }
}

char *text_file_load(const char *path, const char *contents)
{
    char *bytes;
    size_t length;
    int error = qs_host_read_file(path, MAX_BYTES, &bytes, &length);
    if (error == EFBIG)
        die(BAD_INPUT, "%s: a file of %s may be at most 16 MiB", path, contents);
    die_unless_done(error ? fail_on_file(path, error) : DONE);
    convert_utf16(&bytes, &length);
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    size_t skipped = length >= 3 && memcmp(bytes, byte_order_mark, 3) == 0 ? 3 : 0;
    char *text = allocated(strndup(bytes + skipped, length - skipped));
    free(bytes);
    if (strlen(text) < length - skipped)
        die(BAD_INPUT, "%s: this is not plain text; save it as UTF-8", path);
    return text;
}

bool text_file_read_any(const char *path, const char *contents, line_reader *read, void *context)
{
    char *text = text_file_load(path, contents);
    bool has_lines = read_lines(text, path, read, context);
    free(text);
    return has_lines;
}

void text_file_read(const char *path, const char *contents, line_reader *read, void *context)
{
    if (!text_file_read_any(path, contents, read, context))
        die(BAD_INPUT, "%s: the file has no %s", path, contents);
}

int text_file_write(const char *path, text_printer *print, const void *context)
{
    char *text;
    size_t length;
    FILE *out = open_memstream(&text, &length);
    if (!out)
        return fail_on_file(path, errno);
    print(out, context);
    bool is_whole = !ferror(out);
    int error = fclose(out) != 0 || !is_whole ? ENOMEM : qs_host_write_file(path, text, length);
    free(text);
    return error ? fail_on_file(path, error) : DONE;
}
