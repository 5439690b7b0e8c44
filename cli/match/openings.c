#include "cli/match/openings.h"

#include <stdlib.h>
#include <string.h>

#include "base/integer.h"
#include "base/random.h"
#include "cli/setup.h"
#include "cli/text.h"
#include "cli/text_file.h"

enum { CENTRAL_SIDE = 7, TRIES_PER_PLY = 100, POINTS_PER_PLY = 20, MOST_PLIES = 4, GO_PLIES = 2 };

typedef struct reading {
    openings *self;
    qs_board *board;
} reading;

static int add_line(void *context, char *line, const char *place)
{
    const reading *now = context;
    openings *self = now->self;
    if (setup_moves(now->board, place, line) != DONE)
        return BAD_INPUT;
    if (qs_board_result(now->board) != QS_PLAYING)
        return fail(BAD_INPUT, "%s: the opening ends the game", place);
    while (qs_board_undo(now->board) == QS_OK)
        continue;
    bool is_full = (self->count & (self->count - 1)) == 0;
    if (is_full && !(self->lines = realloc(self->lines, (2 * self->count + 1) * sizeof(char *))))
        abort();
    if (!(self->lines[self->count++] = strdup(line)))
        abort();
    self->hash = hash_text(self->hash, line);
    return DONE;
}

int openings_read(openings *self, const options *given)
{
    *self = (openings){given};
    reading now = {self};
    int status = setup_board(given, &now.board);
    if (status == DONE && given->openings)
        status = text_file_read(given->openings, "openings", add_line, &now);
    qs_board_destroy(now.board);
    return status;
}

void openings_free(openings *self)
{
    for (size_t i = 0; i < self->count; i++)
        free(self->lines[i]);
    free(self->lines);
}

static int near_centre(int side, uint64_t *random)
{
    int span = min_int(side, CENTRAL_SIDE);
    return (side - span) / 2 + random_below(random, span);
}

void play_random_opening(qs_board *board, int plies, uint64_t seed)
{
    const qs_board_options *size = qs_board_describe(board);
    for (int tries = TRIES_PER_PLY * plies; tries && qs_board_move_count(board) < plies; tries--) {
        int x = near_centre(size->width, &seed), y = near_centre(size->height, &seed);
        if (qs_board_play(board, QS_POINT(x, y)) == QS_OK && qs_board_result(board) != QS_PLAYING)
            qs_board_undo(board);
    }
}

void openings_play(const openings *self, int pair, qs_board *board)
{
    const qs_board_options *size = qs_board_describe(board);
    int plies = clamp_int(size->width * size->height / POINTS_PER_PLY, 1,
                          QS_IS_GO(size->rules) ? GO_PLIES : MOST_PLIES);
    if (self->count)
        setup_moves(board, "--openings", self->lines[(size_t)pair % self->count]);
    else
        play_random_opening(board, plies,
                            hash_of(hash_of(self->given->request.seed) + (uint64_t)pair));
}
