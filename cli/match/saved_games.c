#include "cli/match/saved_games.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/slice.h"
#include "cli/io/output.h"
#include "cli/render/score.h"
#include "host/files.h"
#include "host/record_text.h"
#include "host/system.h"
#include "support/boards.h"
#include "support/parse.h"
#include "support/text.h"
#include "support/text_file.h"

enum {
    ROOT_BYTES = 1 << 14, /* for the properties that a match adds to a game */
    SAVING_DIVISOR = 20,  /* saving takes no more than this share of the time */

};

static bool read_outcome(const char *text, game_result *result)
{
    char how = text[strlen(text) - (*text != 0)];
    result->winner = *text == 'B' ? QS_BLACK : *text == 'W' ? QS_WHITE : QS_EMPTY;
    result->offender = !result->winner;
    result->termination = how == 'T' ? OUT_OF_TIME : how == 'F' ? CRASHED : NORMAL;
    return result->winner == QS_EMPTY ? strcmp(text, "0") == 0 : text[1] == '+';
}

/* False unless the game is one of this match, as it was written. One that was cut off has its
 * result too, but needs a repair. */
static bool read_result(const saved_games *self, const qs_record *record, game_result *result)
{
    char event[sizeof self->event + 1], round[16], outcome[32];
    qs_record_text(record, 0, "EV", event, sizeof event);
    qs_record_text(record, 0, "RO", round, sizeof round);
    qs_record_text(record, 0, "RE", outcome, sizeof outcome);
    int32_t number = 0;
    bool has_number = parse_int(round, 1, INT32_MAX, &number);
    result->index = number - 1;
    return has_number && qs_record_opening(record, &result->opening) == QS_OK &&
           strcmp(event, self->event) == 0 && read_outcome(outcome, result) &&
           !qs_record_describe(record)->repair_count;
}

static void keep(saved_games *self, int index, const qs_record *record)
{
    char *text = allocated(record_sgf(record));
    if (self->count == self->capacity) {
        self->capacity = 2 * self->capacity + 1;
        self->games = allocated(realloc(self->games, self->capacity * sizeof *self->games));
    }
    size_t place = self->count++;
    for (; place && self->games[place - 1].index > index; place--)
        self->games[place] = self->games[place - 1];
    self->games[place] = (saved_game){index, text};
}

static bool read_games(saved_games *self, const char *text, size_t length,
                       result_listener *on_result, void *context)
{
    game_reader file;
    bool is_ours = game_reader_open(&file, text, length, NULL) == QS_OK;
    for (qs_status status;
         is_ours && (status = game_reader_next(&file, &file.game)) != QS_ERROR_NO_GAME;) {
        qs_record *record = file.game.record;
        game_result result = {0};
        is_ours = status == QS_OK && read_result(self, record, &result) &&
                  replay_record(record, ALL_MOVES, &file.board, NULL, NULL) == QS_OK;
        if (!is_ours)
            break;
        keep(self, result.index, record);
        self->has_komi = QS_IS_GO(qs_board_describe(file.board)->rules);
        self->komi = qs_record_describe(record)->komi;
        on_result(context, &result, file.board);
    }
    game_reader_close(&file);
    return is_ours || slice_is_empty(qs_slice_trimmed((slice){text, text + length}));
}

static void print_games(FILE *out, const void *context)
{
    const saved_games *self = context;
    for (size_t i = 0; i < self->count; i++)
        fputs(self->games[i].text, out);
}

static int save(saved_games *self)
{
    int64_t start_ms = qs_host_now_ms();
    struct stat file;
    int status = stat(self->path, &file) == 0 && (size_t)file.st_size != self->file_bytes
                     ? fail(BAD_INPUT,
                            "--save '%s' has been changed by another program, and is left as it "
                            "is; each match or shard needs a file of its own",
                            excerpt_of(self->path).text)
                     : text_file_write(self->path, print_games, self);
    self->file_bytes = 0;
    for (size_t i = 0; i < self->count; i++)
        self->file_bytes += strlen(self->games[i].text);
    self->is_open = status == DONE; /* so that a fault is reported once */
    self->next_save_ms = start_ms + SAVING_DIVISOR * (qs_host_now_ms() - start_ms);
    return status;
}

void saved_games_open(saved_games *self, const char *path, uint64_t settings,
                      result_listener *on_result, void *context)
{
    *self = (saved_games){path};
    if (!path)
        return;
    snprintf(self->event, sizeof self->event, "Quinstone match %016" PRIx64, settings);
    char *text = NULL;
    size_t length = 0;
    struct stat file;
    bool exists = stat(path, &file) == 0;
    if (output_is_standard(path) || (exists && !S_ISREG(file.st_mode)))
        die(BAD_USAGE, "--save needs an ordinary file");
    int error = exists ? qs_host_read_file(path, QS_MAX_RECORD_BYTES, &text, &length) : 0;
    if (error == EFBIG)
        die(BAD_INPUT, "--save: %s", qs_status_text(QS_ERROR_RECORD_SIZE));
    die_unless_done(error ? fail_on_file(path, error) : DONE);
    if (length && !read_games(self, text, length, on_result, context))
        die(BAD_INPUT,
            "--save '%s' holds something other than games of this match, and is left as it "
            "is; to go on from it, give the same players, game, limits, openings and seed",
            excerpt_of(path).text);
    self->file_bytes = length;
    free(text);
    die_unless_done(save(self));
    self->next_save_ms = 0;
}

static void set_outcome(qs_record *record, const game_result *result)
{
    char text[128];
    if (result->lead || result->winner == QS_EMPTY)
        snprintf(text, sizeof text, "%s", result_text_of(result->lead).text);
    else
        snprintf(text, sizeof text, "%c+%s", "BW"[result->winner],
                 !result->termination                 ? ""
                 : result->termination == RESIGNED    ? "R"
                 : result->termination == OUT_OF_TIME ? "T"
                                                      : "F");
    qs_record_set_text(record, 0, "RE", text);
    if (!result->termination)
        return;
    snprintf(text, sizeof text, "%s %s.", colour_name(result->offender),
             termination_text(result->termination));
    qs_record_set_text(record, 0, "GC", text);
}

int saved_games_add(saved_games *self, const game_result *result, const qs_board *board,
                    char *const names[2])
{
    if (!self->is_open)
        return DONE;
    qs_record *record;
    size_t room =
        ROOT_BYTES + 4 * (strlen(names[0]) + strlen(names[1])); /* escapes lengthen a name */
    if (qs_record_create(board, room, &record) != QS_OK)
        return fail_on_file(self->path, ENOMEM);
    char round[16];
    snprintf(round, sizeof round, "%d", result->index + 1);
    qs_record_set_text(record, 0, "AP", "Quinstone:" QS_VERSION);
    qs_record_set_text(record, 0, "EV", self->event);
    qs_record_set_text(record, 0, "RO", round);
    qs_record_set_text(record, 0, "PB", names[player_of(result, QS_BLACK)]);
    qs_record_set_text(record, 0, "PW", names[player_of(result, QS_WHITE)]);
    set_outcome(record, result);
    qs_record_set_opening(record, &result->opening);
    keep(self, result->index, record);
    qs_record_destroy(record);
    return qs_host_now_ms() >= self->next_save_ms ? save(self) : DONE;
}

int saved_games_close(saved_games *self, bool saves)
{
    int status = self->is_open && saves ? save(self) : DONE;
    for (size_t i = 0; i < self->count; i++)
        free(self->games[i].text);
    free(self->games);

    return status;
}
