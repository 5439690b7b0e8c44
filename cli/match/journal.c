#include "cli/match/journal.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "cli/flags.h"
#include "cli/render/count.h"
#include "cli/text.h"
#include "cli/text_file.h"
#include "host/files.h"
#include "host/system.h"
#include "record/sgf_values.h"

enum {
    SAVING_DIVISOR = 20,
    /* saving takes no more than this share of the time */ MOVES_PER_LINE = 12
};

static bool is_text(sgf_value value, const char *text)
{
    return (size_t)(value.end - value.start) == strlen(text) &&
           memcmp(value.start, text, strlen(text)) == 0;
}

static bool read_outcome(sgf_value value, game_result *result)
{
    result->winner = *value.start == 'B' ? QS_BLACK : *value.start == 'W' ? QS_WHITE : QS_EMPTY;
    result->culprit = !result->winner;
    result->mishap = value.end[-1] == 'T'   ? OUT_OF_TIME
                     : value.end[-1] == 'F' ? CRASHED
                                            : NO_MISHAP;
    return result->winner == QS_EMPTY ? is_text(value, "0") : value.start[1] == '+';
}

/* False unless the game is one of this match. */
static bool read_result(const journal *self, const sgf_tree *tree, game_result *result)
{
    bool is_ours = false, has_outcome = false;
    int round = 0;
    for (sgf_value value = sgf_before_values(tree, 0); qs_sgf_next_value(&value);) {
        if (value.id == SGF_ID('E', 'V'))
            is_ours = is_text(value, self->event);
        else if (value.id == SGF_ID('R', 'O'))
            qs_sgf_integer(value, &round);
        else if (value.id == SGF_ID('R', 'E'))
            has_outcome = read_outcome(value, result);
    }
    result->index = round - 1;
    return is_ours && has_outcome && round > 0;
}

static bool read_games(const journal *self, const char *text, size_t length,
                       void (*on_result)(void *context, const game_result *result), void *context)
{
    for (size_t place = 0; place < length;) {
        if (text[place] && strchr(" \t\r\n", text[place])) {
            place++;
            continue;
        }
        sgf_tree tree;
        sgf_node root = {0};
        game_result result = {0};
        if (strncmp(text + place, "(;", length - place < 2 ? 1 : 2) != 0)
            return false;
        root.start = (uint32_t)place + 2;
        if (qs_sgf_read(&tree, text, length, &place, NULL) != QS_OK)
            return false;
        tree.nodes = &root;
        if (!read_result(self, &tree, &result))
            return false;
        on_result(context, &result);
    }
    return true;
}

static int save(journal *self)
{
    int64_t start_ms = qs_host_now_ms();
    int error =
        fflush(self->games) != 0 ? errno : qs_host_write_file(self->path, self->text, self->length);
    self->next_save_ms = start_ms + SAVING_DIVISOR * (qs_host_now_ms() - start_ms);
    return error ? fail_on_file(self->path, error) : DONE;
}

int journal_open(journal *self, const char *path, uint64_t settings,
                 void (*on_result)(void *context, const game_result *result), void *context)
{
    *self = (journal){path};
    if (!path)
        return DONE;
    snprintf(self->event, sizeof self->event, "Quinstone match %016" PRIx64, settings);
    char *text = NULL;
    size_t length = 0;
    struct stat file;
    bool exists = stat(path, &file) == 0;
    if (strcmp(path, "-") == 0 || (exists && !S_ISREG(file.st_mode)))
        return fail(BAD_USAGE, "--save needs an ordinary file");
    int error = exists ? qs_host_read_file(path, QS_MAX_RECORD_BYTES, &text, &length) : 0;
    if (error)
        return fail_on_file(path, error);
    int status = DONE;
    if (!read_games(self, text, length, on_result, context))
        status =
            fail(BAD_INPUT,
                 "--save '%s' holds something other than games of this match, and is left as it "
                 "is; to go on from it, give the same players, game, limits, openings and seed",
                 excerpt_of(path).text);
    else if (!(self->games = open_memstream(&self->text, &self->length)))
        status = fail_on_file(path, errno);
    else if (length)
        fwrite(text, 1, length, self->games);
    free(text);
    status = status == DONE ? save(self) : status;
    self->next_save_ms = 0;
    return status;
}

static void print_text(FILE *out, const char *property, const char *text)
{
    fprintf(out, "%s[", property);
    for (; *text; text++)
        fprintf(out, *text == ']' || *text == '\\' ? "\\%c" : "%c", *text);
    fputc(']', out);
}

static void print_point(FILE *out, const qs_board *board, qs_point point)
{
    if (point == QS_PASS)
        fputs("[]", out);
    else
        fprintf(out, "[%c%c]", 'a' + QS_POINT_X(point),
                'a' + qs_board_describe(board)->height - 1 - QS_POINT_Y(point));
}

static void print_game_kind(FILE *out, const qs_board *board)
{
    const qs_board_options *size = qs_board_describe(board);
    fprintf(out, "GM[%d]FF[4]CA[UTF-8]AP[Quinstone:" QS_VERSION "]SZ[%d",
            QS_IS_GO(size->rules) ? 1 : 4, size->width);
    if (size->height != size->width)
        fprintf(out, ":%d", size->height);
    fprintf(out, "]RU[%s]", rules_name(size->rules));
    if (QS_IS_GO(size->rules))
        fprintf(out, "KM[%.8g]", qs_board_komi(board) / 100.0);
    else if (size->k != 5)
        fprintf(out, "KR[%d]", size->k);
}

static void print_outcome(FILE *out, const game_result *result)
{
    if (result->lead || result->winner == QS_EMPTY)
        fprintf(out, "RE[%s]", result_text_of(result->lead).text);
    else
        fprintf(out, "RE[%c+%s]", "BW"[result->winner],
                !result->mishap                 ? ""
                : result->mishap == RESIGNED    ? "R"
                : result->mishap == OUT_OF_TIME ? "T"
                                                : "F");
    if (result->mishap)
        fprintf(out, "GC[%s %s.]", colour_name(result->culprit), mishap_text(result->mishap));
}

static void print_play(FILE *out, qs_board *board)
{
    qs_point moves[QS_MAX_GO_MOVES];
    int count = qs_board_move_count(board);
    for (int i = count - 1; i >= 0; i--) {
        moves[i] = qs_board_move(board, i);
        qs_board_undo(board);
    }
    if (qs_board_handicap(board))
        fprintf(out, "HA[%d]AB", qs_board_handicap(board));
    for (qs_point point = 0; point < QS_POINT_LIMIT; point++)
        if (qs_board_stone(board, point) != QS_EMPTY)
            print_point(out, board, point);
    for (int i = 0; i < count; i++) {
        fprintf(out, "%s;%c", i % MOVES_PER_LINE ? "" : "\n", "BW"[qs_board_turn(board) ^ i % 2]);
        print_point(out, board, moves[i]);
    }
}

int journal_add(journal *self, const game_result *result, qs_board *board, char *const names[2])
{
    FILE *out = self->games;
    if (!out)
        return DONE;
    fputs("(;", out);
    print_game_kind(out, board);
    fprintf(out, "\nEV[%s]RO[%d]", self->event, result->index + 1);
    print_text(out, "PB", names[player_of(result, QS_BLACK)]);
    print_text(out, "PW", names[player_of(result, QS_WHITE)]);
    print_outcome(out, result);
    print_play(out, board);
    fputs(")\n", out);
    return qs_host_now_ms() >= self->next_save_ms ? save(self) : DONE;
}

int journal_close(journal *self, bool saves)
{
    if (!self->games)
        return DONE;
    int status = saves ? save(self) : DONE;
    fclose(self->games);
    free(self->text);
    return status;
}
