#include "cli/records.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "cli/text.h"
#include "host/files.h"

static void complain(record_file *file, const char *cause)
{
    fprintf(file->messages, "%s: %s\n", file->name, cause);
    file->has_failed = file->has_ended = true;
}

bool records_open(record_file *file, const char *path, FILE *messages)
{
    *file = (record_file){.name = printable_name(path), .messages = messages};
    int error = qs_host_read_file(path, QS_MAX_RECORD_BYTES, &file->text, &file->length);
    if (error)
        complain(file, error == EFBIG ? qs_status_text(QS_ERROR_RECORD_SIZE) : strerror(error));
    return !error;
}

void records_close(record_file *file)
{
    free(file->name);
    free(file->text);
    file->name = file->text = NULL;
}

/* Counts on from the last place, so that a file of many faults is still read once. */
static void print_place(record_file *file, size_t place)
{
    for (; file->counted < place; file->counted++) {
        if (file->text[file->counted] == '\n') {
            file->line++;
            file->line_start = file->counted + 1;
        }
    }
    for (; file->counted > place; file->counted--)
        file->line -= file->text[file->counted - 1] == '\n';
    if (file->line_start > place)
        for (file->line_start = place;
             file->line_start && file->text[file->line_start - 1] != '\n';)
            file->line_start--;
    fprintf(file->messages, "%s:%zu:%zu: ", file->name, file->line + 1,
            place - file->line_start + 1);
}

static void print_note(record_file *file, const char *kind, qs_status status, size_t place,
                       int32_t move)
{
    print_place(file, place);
    fputs(kind, file->messages);
    if (file->games > 1)
        fprintf(file->messages, "game %d, ", file->games);
    if (move)
        fprintf(file->messages, "move %d, ", (int)move);
    char near[24] = "";
    for (size_t i = 0;
         i + 1 < sizeof near && place + i < file->length && (!i || near[i - 1] != ']'); i++)
        near[i] = (char)(file->text[place + i] ? file->text[place + i] : '?');
    if (*near)
        fprintf(file->messages, "'%s': ", excerpt_of(near).text);
    const char *cause = status != QS_ERROR_UNSUPPORTED ? qs_status_text(status)
                        : *kind                        ? "unknown rules; --rules chooses others"
                                                       : "this is not a game of Go";
    fprintf(file->messages, "%s\n", cause);
}

static void on_warning(void *file, qs_status status, size_t place, int32_t move)
{
    print_note(file, "warning: ", status, place, move);
}

static void on_error(void *context, qs_status status, size_t place, int32_t move)
{
    record_file *file = context;
    print_note(file, "", status, place, move);
    file->has_failed = true;
}

static qs_board *replay(record_file *file, const qs_record *record, qs_rules rules, bool overrides,
                        int32_t moves)
{
    qs_replay how = {
        .struct_size = sizeof how,
        .stops_early = moves != NOT_GIVEN,
        .moves = moves != NOT_GIVEN ? moves : 0,
        .on_warning = overrides ? NULL : on_warning,
        .on_error = on_error,
        .context = file,
    };
    qs_board_options layout = {.struct_size = sizeof layout, .rules = rules};
    if (qs_record_options(record, &how, &layout) != QS_OK)
        return NULL;
    layout.rules = overrides ? rules : layout.rules;
    qs_board *board;
    qs_status status = qs_board_create(&layout, &board);
    if (status != QS_OK) {
        complain(file, qs_status_text(status));
        return NULL;
    }
    how.on_warning = on_warning;
    if (qs_record_replay(record, &how, board) == QS_OK)
        return board;
    qs_board_destroy(board);
    return NULL;
}

/* After bad syntax the next game is the next "(;" whose first node gives a root property. */
static void skip_to_next_root(record_file *file)
{
    static const char *const roots[] = {"(;GM[", "(;FF[", "(;SZ[", "(;CA[", "(;AP["};
    const size_t length = strlen(roots[0]);
    for (; file->place + length <= file->length; file->place++)
        for (size_t i = 0; i < sizeof roots / sizeof *roots; i++)
            if (memcmp(file->text + file->place, roots[i], length) == 0)
                return;
    file->has_ended = true;
}

qs_board *records_next(record_file *file, qs_rules rules, bool overrides, int32_t moves)
{
    qs_board *board = NULL;
    while (!board && !file->has_ended) {
        size_t size = qs_record_size(file->text, file->length, file->place);
        void *memory = malloc(size);
        qs_record *record;
        qs_status status =
            qs_record_init(memory, size, file->text, file->length, &file->place, &record);
        file->games += status != QS_ERROR_NO_GAME;
        if (status == QS_OK) {
            board = replay(file, record, rules, overrides, moves);
        } else if (status == QS_ERROR_MALFORMED || status == QS_ERROR_CUT_OFF) {
            on_error(file, status, file->place, 0);
            file->has_ended = status == QS_ERROR_CUT_OFF;
            skip_to_next_root(file);
        } else if (status == QS_ERROR_NO_GAME && file->games) {
            file->has_ended = true;
        } else {
            complain(file, qs_status_text(status));
        }
        free(memory);
    }
    return board;
}
