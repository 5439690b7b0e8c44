#include "cli/io/output.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "cli/io/interrupt.h"
#include "support/text_file.h"

/* An extension such as .txt or .out implies no format. */
static bool implies_a_format(const char *path)
{
    for (qs_format format = 0; qs_format_describe(format); format++)
        if (format != QS_MOVE_STRING && format != QS_MOVE_LINES &&
            has_extension(path, qs_format_describe(format)->extension))
            return true;
    return has_extension(path,
                         "rif db ugi svg dot gv json jsonl csv tsv xml html htm pdf ps eps png jpg "
                         "jpeg gif webp bmp svgz gz zip qsn");
}

void output_check_extension(const char *label, const char *path, const char *extensions)
{
    if (!has_extension(path, extensions) && implies_a_format(path))
        die(BAD_USAGE, "%s writes %s, so its file cannot end in %s", label, extensions,
            strrchr(path, '.'));
}

/* The file that an output flag names; null for any other flag. */
static const char *path_of(const flag *row, const options *opts)
{
    return row->value.type == FLAG_OUTPUT ? *(const char **)flag_field(row, opts) : NULL;
}

static void check_output_flag(const flag *row, const options *opts)
{
    const char *path = path_of(row, opts);
    bool is_standard = output_is_standard(path);
    if (is_standard && opts->json)
        die(BAD_USAGE, "only one of --json and %s can go to standard output", row->name);
    FOR_EACH_FLAG (other, opts->flags) {
        if (other < row && is_standard && output_is_standard(path_of(other, opts)))
            die(BAD_USAGE, "only one of %s and %s can go to standard output", other->name,
                row->name);
        if (other < row && is_same_file(path, path_of(other, opts)))
            die(BAD_USAGE, "%s and %s name the same file", other->name, row->name);
    }
    for (int i = 0; i < opts->file_count && !is_standard && !row->may_replace_input; i++)
        if (is_same_file(path, opts->files[i]))
            die(BAD_USAGE, "%s would replace the record that is being read", row->name);
    output_check_extension(row->name, path, flag_choices(&row->value, " or ", " or ").text);
}

void output_check_flags(const options *opts)
{
    FOR_EACH_FLAG (row, opts->flags)
        if (path_of(row, opts))
            check_output_flag(row, opts);
    FOR_EACH_FLAG (row, opts->flags)
        die_unless_done(output_check(path_of(row, opts), opts));
}

int output_check_place(const char *path)
{
    int error = path && !output_is_standard(path) ? qs_host_check_writable(path) : 0;
    return error ? fail_on_file(path, error) : DONE;
}

int output_check(const char *path, const options *opts)
{
    if (output_check_place(path) != DONE)
        return BAD_INPUT;
    if (!path || opts->force || !output_exists(path))
        return DONE;
    return fail(BAD_INPUT, "%s: the file exists; --force replaces it", path);
}

int output_check_source(const char *path, record_file *source)
{
    if (output_is_standard(path) || !is_same_file(path, source->opts->files[0]))
        return DONE;
    if (source->has_damage || source->converted_from)
        return fail(BAD_INPUT, "%s: what could not be read would be lost; write to another file",
                    source->name);
    if (source->has_doubtful_text)
        return fail(BAD_INPUT,
                    "%s: misread text would be lost; name its character set with --encoding, or "
                    "write to another file",
                    source->name);
    if (source->index == 1 && !records_have_more(source))
        return DONE;
    return fail(BAD_INPUT, "%s: its other games would be lost; write to another file",
                source->name);
}

/* Ctrl-C is the proper end of a search with --time inf. */
static bool was_cut_short(const options *opts)
{
    const qs_request *limits = &opts->request;
    bool is_endless = opts->has_limit && !limits->time_ms && !limits->nodes && !limits->depth;
    return was_interrupted() && !is_endless;
}

int output_write(const char *path, const options *opts, text_printer *print, const void *context)
{
    if (output_is_standard(path)) {
        print(stdout, context);
        return DONE;
    }
    if (!was_cut_short(opts) || !output_exists(path))
        return output_check(path, opts) == DONE ? text_file_write(path, print, context) : BAD_INPUT;
    return fail(BAD_INPUT, "%s is left as it was, since the work was stopped before its end", path);
}

bool print_record_as(FILE *out, const qs_record *record, qs_format format, qs_listener *listener,
                     void *context)
{
    char buffer[1 << 14];
    size_t length = 0;
    qs_record_write(record, format, buffer, sizeof buffer, &length, listener, context);
    char *text = length <= sizeof buffer ? buffer : malloc(length);
    if (text && text != buffer)
        qs_record_write(record, format, text, length, &length, NULL, NULL);
    bool is_written = text && fwrite(text, 1, length, out) == length;
    if (text != buffer)
        free(text);
    return is_written;
}

void print_sgf(FILE *out, const void *record)
{
    print_record_as(out, record, QS_SGF, NULL, NULL);
}

void print_file_view(FILE *out, const void *view)
{
    const file_view *bytes = view;
    fwrite(bytes->text, 1, bytes->length, out);
}
