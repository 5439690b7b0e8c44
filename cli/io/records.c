#include "cli/io/records.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/integer.h"
#include "cli/io/foreign.h"
#include "host/record_text.h"
#include "host/rif/rif.h"
#include "support/paths.h"
#include "support/text.h"

static void print_note(record_file *file, const qs_note *note)
{
    char place[64] = "", game[32] = "";
    size_t line, column;
    if (file->converted_from) {
        *place = '\0'; /* it would be a place in the SGF, which the user never saw */
    } else if (note->place != QS_NO_PLACE && file->games.reader) {
        qs_reader_locate(file->games.reader, note->place, &line, &column);
        if (line)
            snprintf(place, sizeof place, ":%zu:%zu", line, column);
        else
            snprintf(place, sizeof place, ": byte %zu", column);
    } else if (note->place != QS_NO_PLACE) {
        snprintf(place, sizeof place, ": byte %zu", note->place + 1);
    }
    if (file->index > 1)
        snprintf(game, sizeof game, "game %d, ", file->index);
    fflush(stdout);
    fprintf(stderr, "%s%s: %s%s%s%s%s%s\n", file->name, place,
            note->status ? "" : "warning: ", game, note->text, note->decided_by ? "; --" : "",
            note->decided_by ? note->decided_by : "", note->decided_by ? " decides" : "");
}

static void report_note(void *context, const qs_note *note)
{
    record_file *file = context;
    bool is_about_komi =
        note->status == QS_OK && note->decided_by && same_word(note->decided_by, "komi");
    if (file->is_quiet || (is_about_komi && is_command(file->opts, "life")))
        return;
    qs_note forgiven = {QS_OK, note->text, note->decided_by, note->place};
    note = file->is_lenient ? &forgiven : note;
    file->has_failed |= note->status != QS_OK;
    if (note->status != QS_OK || !note->decided_by || !file->hides_warnings)
        print_note(file, note);
    if (note->status == QS_OK && file->on_repair)
        file->on_repair(file->context, note);
}

static bool refuse(record_file *file, const char *cause, const char *decided_by)
{
    file->is_quiet = false;
    report_note(file, &(qs_note){QS_ERROR_ARGUMENT, cause, decided_by, QS_NO_PLACE});
    return false;
}

static qs_reader_options reader_options(record_file *file)
{
    const options *opts = file->opts;
    const named_game *game = game_at(opts->game);
    return (qs_reader_options){
        .struct_size = sizeof(qs_reader_options),
        .family = QS_IS_GO(game->rules)         ? QS_GO_FAMILY
                  : game->name || opts->board.k ? QS_ROW_FAMILY
                                                : QS_ANY_FAMILY,
        .rules_given = opts->has_rules,
        .komi_given = opts->has_komi,
        .rules = opts->board.rules,
        .k = game->k ? game->k : opts->board.k,
        .komi = opts->komi,
        .encoding = opts->encoding,
        .width = game->width ? game->width : opts->board.width,
        .height = game->height ? game->height : opts->board.height,
        .decode = charsets_decode,
        .guess = charsets_guess,
        .on_fault = report_note,
        .context = file,
    };
}

bool records_load(record_file *file, const char *path, const options *opts)
{
    *file = (record_file){
        .opts = opts, .name = printable_name(path), .to = WHOLE_FILE, .has_ended = true};
    int error = qs_host_view_file(path, QS_MAX_RECORD_BYTES, &file->bytes);
    return !error ||
           refuse(file, error == EFBIG ? qs_status_text(QS_ERROR_RECORD_SIZE) : strerror(error),
                  NULL);
}

bool records_start(record_file *file)
{
    qs_reader_options how = reader_options(file);
    foreign_file foreign = convert_foreign(&file->bytes, how.encoding);
    file->converted_from = foreign.format;
    how.encoding = foreign.format ? NULL : how.encoding;
    if (*foreign.fault && (refuse(file, foreign.fault, NULL), !file->bytes.length))
        return false;
    qs_status status = game_reader_open(&file->games, file->bytes.text, file->bytes.length, &how);
    file->has_ended = status != QS_OK;
    return status == QS_OK || (!file->has_failed && refuse(file, qs_status_text(status), NULL));
}

bool records_open(record_file *file, const char *path, const options *opts)
{
    return records_load(file, path, opts) && records_start(file);
}

void records_close(record_file *file)
{
    charsets_close(&file->sets);
    qs_board_destroy(file->board);
    free(file->name);
    qs_host_close_view(&file->bytes);
    game_reader_close(&file->games);
}

static bool refuse_index(record_file *file, int wanted)
{
    char cause[80];
    snprintf(cause, sizeof cause, "there is no game %d, as the file has %d", wanted,
             file->games.count);
    file->index = 0;
    return refuse(file, cause, NULL);
}

/* `wanted` is an index, or 0 for any. */
static bool find_game(record_file *file, record_slot *slot, int wanted)
{
    while (!file->has_ended && (!wanted || file->games.count < wanted)) {
        int start =
            file->games.count ? min_int(qs_reader_progress(file->games.reader), WHOLE_FILE - 1) : 0;
        if (start >= file->to)
            return false;
        file->index = file->games.count + 1;
        file->is_quiet = file->index < wanted || start < file->from;
        qs_status status = game_reader_next(&file->games, slot);
        file->has_ended = status == QS_ERROR_NO_GAME || status == QS_ERROR_MEMORY;
        if (status == QS_ERROR_NO_GAME)
            return wanted && refuse_index(file, wanted);
        if (status == QS_ERROR_MEMORY)
            return refuse(file, qs_status_text(status), NULL);

        if (status == QS_OK && !file->is_quiet) {
            file->has_go |= QS_IS_GO(qs_record_describe(slot->record)->board->rules);
            return true;
        }
    }
    return false;
}

bool records_read(record_file *file, record_slot *slot)
{
    return find_game(file, slot, file->opts->index);
}

void records_select(record_file *file, const record_slot *slot)
{
    file->record = slot->record;
    file->index = slot->index;
    const qs_record_info *info = qs_record_describe(file->record);
    file->has_damage |= info->is_damaged;
    for (int i = 0; i < info->repair_count; i++) {
        const char *decided_by = info->repairs[i]->decided_by;
        file->has_doubtful_text |= decided_by && same_word(decided_by, "encoding");
        report_note(file, info->repairs[i]);
    }
}

static bool move_on(record_file *file, int wanted)
{
    bool is_found = find_game(file, &file->games.game, wanted);
    if (is_found)
        records_select(file, &file->games.game);
    return is_found;
}

bool records_next(record_file *file)
{
    return move_on(file, file->opts->index);
}

bool records_pick_one(record_file *file)
{
    return move_on(file, file->opts->index ? file->opts->index : 1);
}

bool records_have_more(const record_file *file)
{
    qs_record *unused;
    return qs_reader_next(file->games.reader, NULL, 0, &unused) != QS_ERROR_NO_GAME;
}

void records_warn_of_more(record_file *file)
{
    if (!file->opts->index && records_have_more(file))
        print_note(file,
                   &(qs_note){QS_OK, "only the first of its games is taken", "index", QS_NO_PLACE});
}

bool holds_many_games(const char *path, const options *opts)
{
    record_file file = {.opts = opts};
    if (strcmp(path, "-") == 0 || !output_exists(path) ||
        qs_host_view_file(path, QS_MAX_RECORD_BYTES, &file.bytes) != 0)
        return false;
    qs_reader_options how = reader_options(&file);
    how.on_fault = NULL;
    bool has_many =
        is_rif(file.bytes.text, file.bytes.length) ||
        (game_reader_open(&file.games, file.bytes.text, file.bytes.length, &how) == QS_OK &&
         game_reader_next(&file.games, &file.games.game) != QS_ERROR_MEMORY &&
         records_have_more(&file));
    records_close(&file);
    return has_many;
}

bool records_need_go(record_file *file)
{
    return QS_IS_GO(qs_record_describe(file->record)->board->rules) ||
           refuse(file, "this is not a game of Go", "game");
}

bool records_check(record_file *file, int32_t moves)
{
    return replay_record(file->record, moves < 0 ? ALL_MOVES : moves, &file->board, report_note,
                         file) == QS_OK;
}

bool records_replay(record_file *file, int32_t moves)
{
    if (!records_check(file, moves))
        return false;
    bool has_go_flags = file->opts->has_komi || file->opts->handicap != NOT_GIVEN;
    if (has_go_flags && !records_need_go(file))
        return false;
    bool is_set = apply_komi_and_handicap(file->opts, file->board) == DONE;
    file->has_failed |= !is_set;
    return is_set;
}

int records_refuse_komi(void)
{
    return fail(BAD_INPUT, "--komi is for Go, and none of these games is; --game decides");
}

qs_board *records_take_board(record_file *file)
{
    qs_board *board = file->board;
    file->board = NULL;
    return board;
}

char *records_property(const record_file *file, const char *name)
{
    char *text = node_text(file->record, 0, name);
    if (text)
        make_printable(text);
    return text;
}

char *records_title(const record_file *file)
{
    char *black = records_property(file, "PB"), *white = records_property(file, "PW");
    const char *slash = strrchr(file->name, '/');
    char *title = black && white ? format_text("%s (Black) against %s", black, white)
                                 : format_text("%s", slash ? slash + 1 : file->name);
    free(black);
    free(white);
    return title;
}
