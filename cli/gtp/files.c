/* The commands that load and save a game. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/gtp/session.h"
#include "cli/io/output.h"
#include "host/files.h"
#include "host/record_text.h"
#include "support/parse.h"
#include "support/text.h"

static char *unquoted(char *path)
{
    size_t length = strlen(path);
    if (length < 2 || *path != '"' || path[length - 1] != '"')
        return path;
    path[length - 1] = '\0';
    return path + 1;
}

/* A name may have spaces, so a last number is the move only if no file has the whole name. */
static int32_t take_move_number(char *arguments)
{
    char *last = arguments + strlen(arguments);
    while (last > arguments && !strchr(" \t", last[-1]))
        last--;
    int32_t number;
    if (last == arguments || access(arguments, F_OK) == 0 ||
        !parse_int(last, 0, INT32_MAX, &number))
        return INT32_MAX;
    last[-1] = '\0';
    return number;
}

static const char *loadsgf(gtp *self)
{
    int32_t before_move = take_move_number(self->arguments);
    const char *path = unquoted(trimmed(self->arguments));
    if (!*path || !before_move)
        return SYNTAX_ERROR;
    if (strcmp(path, "-") == 0)
        return "cannot load file"; /* standard input carries the commands */
    options opts = options_default();
    opts.has_rules = self->has_rules;
    opts.encoding = self->opts->encoding;
    opts.board.rules = qs_board_describe(self->board)->rules;
    record_file file;
    bool is_loaded = records_open(&file, path, &opts) && records_pick_one(&file) &&
                     records_need_go(&file) &&
                     records_replay(&file, before_move < INT32_MAX ? before_move - 1 : NOT_GIVEN);
    if (is_loaded) {
        self->has_komi = true;
        free(self->loaded_path);
        self->loaded_path = strdup(path);
        qs_board *board = records_take_board(&file);
        if (self->has_rules)
            qs_board_set_rule_parts(board, qs_board_rule_parts(self->board));
        gtp_take_board(self, board, true);
    }
    records_close(&file);
    return is_loaded ? NULL : "cannot load file";
}

static const char *printsgf(gtp *self)
{
    const char *path = unquoted(self->arguments);
    if (is_same_file(path, self->loaded_path))
        return "cannot save over the loaded file, which may hold more than the board does";
    qs_record *record = NULL;
    qs_record_create(self->board, 0, &record);
    char *text = allocated(record_sgf(allocated(record)));
    bool is_saved = true;
    if (*path && strcmp(path, "-") != 0)
        is_saved = qs_host_write_file(path, text, strlen(text)) == 0;
    else
        fputs(trimmed(text), self->out);
    free(text);
    qs_record_destroy(record);
    return is_saved ? NULL : "cannot save file";
}

const gtp_handler gtp_file_commands[] = {
    {"loadsgf", loadsgf},
    {"printsgf", printsgf},
    {NULL},
};
