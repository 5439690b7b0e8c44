/* A record in another format, or as a diagram; and a KataGo network as .qsn. */
#include <errno.h>
#include <stdlib.h>

#include "cli/commands/commands.h"
#include "cli/io/output.h"
#include "cli/io/records.h"
#include "cli/io/weights_file.h"
#include "cli/render/diagram.h"
#include "support/text.h"
#include "support/text_file.h"

typedef struct conversion {
    record_file file;
    int32_t target;
    char *text;
    size_t length;
    char dropped[400];
} conversion;

static void add_dropped(void *context, const qs_note *note)
{
    conversion *self = context;
    append_text(self->dropped, sizeof self->dropped, "%s%s", *self->dropped ? ", " : "",
                note->text);
}

/* SGF holds even a game that breaks the rules, so that is only a warning. */
static bool convert_all(conversion *self, FILE *out)
{
    bool is_written = true, has_game = false;
    for (; is_written && records_next(&self->file); has_game = true) {
        self->file.is_lenient = true;
        records_check(&self->file, NOT_GIVEN);
        self->file.is_lenient = false;
        is_written = print_record_as(out, self->file.record, QS_SGF, NULL, NULL);
    }
    return is_written ? has_game : fail(0, "%s", qs_status_text(QS_ERROR_MEMORY));
}

static bool convert_one(conversion *self, FILE *out)
{
    const qs_format_info *format = target_info(self->target);
    record_file *file = &self->file;
    if (!records_pick_one(file) || !records_replay(file, file->opts->move))
        return false;
    bool is_go = QS_IS_GO(qs_board_describe(file->board)->rules);
    if (format->family == (is_go ? QS_ROW_FAMILY : QS_GO_FAMILY))
        return fail(0, "%s: %s cannot hold %s", file->name, format->title,
                    is_go ? "a game of Go" : "a row game");
    size_t length;
    if (self->target != TO_SVG &&
        qs_record_write(file->record, self->target, NULL, 0, &length, NULL, NULL) != QS_OK)
        return fail(0, "%s: %s holds only a board of 15x15", file->name, format->title);
    if (self->target == TO_SVG)
        print_diagram(out, file, add_dropped, self);
    else if (!print_record_as(out, file->record, self->target, add_dropped, self))
        return fail(0, "%s", qs_status_text(QS_ERROR_MEMORY));
    if (*self->dropped)
        fprintf(stderr, "%s: warning: %s drops %s\n", file->name, format->title, self->dropped);
    records_warn_of_more(file);
    return true;
}

static void print_text(FILE *out, const void *context)
{
    const conversion *self = context;
    fwrite(self->text, 1, self->length, out);
}

static int convert(conversion *self, const options *opts, const char *path)
{
    FILE *out = open_memstream(&self->text, &self->length);
    if (!out)
        return fail_on_file(path, errno);
    bool has_game = (self->target == QS_SGF ? convert_all : convert_one)(self, out);
    if (fclose(out) != 0)
        return fail_on_file(path, errno);
    if (has_game && opts->has_komi && !self->file.has_go)
        return records_refuse_komi();
    if (has_game && self->file.has_failed && output_exists(path))
        return fail(BAD_INPUT, "the output is not replaced, as some games could not be read");
    bool may_lose = opts->index || self->target != QS_SGF || self->file.converted_from ||
                    self->file.has_damage || self->file.has_doubtful_text;
    if (has_game && may_lose && output_check_source(path, &self->file) != DONE)
        return BAD_INPUT;
    int status = has_game ? output_write(path, opts, print_text, self) : BAD_INPUT;
    return self->file.has_failed ? BAD_INPUT : status;
}

static const char *target_extension(int32_t target)
{
    return target_info(target) ? target_info(target)->extension : NULL;
}

static bool target_of_path(const char *path, int32_t *target)
{
    for (*target = QS_SGF; *target <= TO_SVG; ++*target) {
        const qs_format_info *format = target_info(*target);
        if (format && (output_is_standard(path) || has_extension(path, format->extension) ||
                       has_extension(path, format->name)))
            return true;
    }
    return false;
}

static void refuse_flags_for_records(const options *opts)
{
    FOR_EACH_FLAG (row, opts->flags)
        if (opts->is_typed[row - all_flags] && !list_has_word("--bits --force --format", row->name))
            die(BAD_USAGE, "%s is for a record, not for weights", row->name);
}

static int run_convert(const options *opts)
{
    conversion self = {.target = opts->target};
    if (opts->file_count != 2)
        die(BAD_USAGE,
            "convert needs a record or a network, and a file to write; see 'quinstone convert "
            "--help'");
    const char *path = opts->files[1];
    if (self.target == NOT_GIVEN && !target_of_path(path, &self.target))
        die(BAD_USAGE, "'%s' ends in none of .%s; --format decides", excerpt_of(path).text,
            flag_choices(&(flag_value){.max = TO_SVG, .word_of = target_extension}, ", .", " and .")
                .text);
    output_check_extension("that --format", path, target_info(self.target)->extension);
    if (opts->move != NOT_GIVEN && self.target != TO_SVG)
        die(BAD_USAGE, "--move is for a diagram");
    if (self.target == TO_QSN)
        refuse_flags_for_records(opts);
    else if (is_weights_file(opts->files[0]))
        die(BAD_USAGE, "%s: weights can be written only as .qsn", opts->files[0]);
    else if (opts->weight_bits)
        die(BAD_USAGE, "--bits is for a KataGo network, written as .qsn");
    die_unless_done(output_check(path, opts));
    if (self.target == TO_QSN)
        return weights_file_convert(opts, opts->files[0], path);
    int status =
        records_open(&self.file, opts->files[0], opts) ? convert(&self, opts, path) : BAD_INPUT;
    records_close(&self.file);
    free(self.text);
    return status;
}

const command convert_command = {
    .name = "convert",
    .summary = "write a record in another format or as a diagram, or a network as .qsn",
    .details =
        "Takes a record and a file whose ending names a format, as .sgf does; either may be -.\n"
        "A KataGo network becomes a .qsn file, which loads faster.\n"
        "Example: quinstone convert game.gib game.sgf",
    .groups = GAME_FLAGS | READING_FLAGS | MOVE_FLAGS | FORCE_FLAGS,
    .run = run_convert,
};
