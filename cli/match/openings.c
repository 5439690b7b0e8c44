#include "cli/match/openings.h"

#include <stdlib.h>
#include <string.h>

#include "base/integer.h"
#include "base/points.h"
#include "base/random.h"
#include "cli/setup/opening.h"
#include "cli/setup/setup.h"
#include "support/boards.h"
#include "support/text.h"
#include "support/text_file.h"

enum { POINTS_PER_PLY = 20, MAX_PLIES = 4, GO_PLIES = 2 };

#define BETWEEN_OFFSETS " \t,;()[]"

typedef struct reading {
    openings *self;
    qs_board *board;
} reading;

static _Noreturn void refuse_offset(const char *place, int number, const char *text,
                                    const char *cause)
{
    die(BAD_INPUT, "%s, point %d, '%s': %s", place, number, excerpt_of(text).text, cause);
}

/* Gomocup's form: each move is dx,dy from the centre, to the right and downwards. */
static void play_offsets(qs_board *board, const char *place, const char *line)
{
    const qs_board_options *size = qs_board_describe(board);
    for (int number = 1; *(line += strspn(line, BETWEEN_OFFSETS)); number++) {
        char *middle, *end;
        long dx = strtol(line, &middle, 10);
        middle += strspn(middle, BETWEEN_OFFSETS);
        long dy = strtol(middle, &end, 10);
        if (end == middle)
            refuse_offset(place, number, line, "expected two offsets, such as -1,2");
        bool is_near =
            dx > -QS_MAX_SIZE && dx < QS_MAX_SIZE && dy > -QS_MAX_SIZE && dy < QS_MAX_SIZE;
        int x = is_near ? size->width / 2 + (int)dx : -1,
            row = is_near ? size->height / 2 + (int)dy : -1;
        if (x < 0 || x >= size->width || row < 0 || row >= size->height)
            refuse_offset(place, number, line,
                          "counted from the centre, that is off the board; see --size");
        qs_status status = qs_board_play(board, QS_POINT(x, size->height - 1 - row));
        if (status != QS_OK)
            refuse_offset(place, number, line, qs_status_text(status));
        line = end;
    }
}

static void play_line(qs_board *board, const char *place, const char *line)
{
    bool is_offsets = !line[strspn(line, "0123456789+-" BETWEEN_OFFSETS)];
    (is_offsets ? play_offsets : setup_moves)(board, place, line);
}

static void add_line(void *context, char *line, const char *place)
{
    const reading *now = context;
    openings *self = now->self;
    play_line(now->board, place, line);
    if (qs_board_result(now->board) != QS_PLAYING)
        die(BAD_INPUT, "%s: the opening ends the game", place);
    setup_opening(self->opts, now->board, place);
    self->max_plies = max_int(self->max_plies, qs_board_move_count(now->board));
    undo_all_moves(now->board);
    bool is_full = (self->count & (self->count - 1)) == 0;
    if (is_full)
        self->lines = allocated(realloc(self->lines, (2 * self->count + 1) * sizeof(char *)));
    self->lines[self->count++] = allocated(strdup(line));
    self->hash = hash_text(self->hash, line);
}

static int random_plies(const qs_board_options *size)
{
    return clamp_int(size->width * size->height / POINTS_PER_PLY, 1,
                     QS_IS_GO(size->rules) ? GO_PLIES : MAX_PLIES);
}

void openings_read(openings *self, const options *opts)
{
    *self = (openings){opts};
    reading now = {self, setup_board(opts)};
    if (opts->openings)
        text_file_read(opts->openings, "openings", add_line, &now);
    else if (opts->opening_rule)
        setup_opening(opts, now.board, "--opening-rule");
    else
        self->max_plies = random_plies(qs_board_describe(now.board));
    qs_board_destroy(now.board);
}

void openings_free(openings *self)
{
    for (size_t i = 0; i < self->count; i++)
        free(self->lines[i]);
    free(self->lines);
}

void openings_play(const openings *self, int pair, qs_board *board)
{
    if (self->count)
        play_line(board, "--openings", self->lines[(size_t)pair % self->count]);
    else
        play_random_opening(board, self->max_plies,
                            hash_of(hash_of(self->opts->request.seed) + (uint64_t)pair));
}
