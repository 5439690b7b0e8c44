/* The controller's side of the Go Text Protocol. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "cli/match/contestant.h"
#include "cli/text.h"

/* After a command that was said, or else with why it was not. `text` may be null. */
static mishap hear_reply(contestant *self, mishap trouble, char **text)
{
    char *line = NULL;
    while (!trouble && !(trouble = hear(self, &line)) && *line != '=' && *line != '?')
        continue;
    if (trouble)
        return trouble;
    if (text)
        *text = trimmed(line + 1);
    return *line == '?' ? REFUSED : NO_MISHAP;
}

/* Time is optional in GTP. An engine that ignores it still loses if it takes too long. */
static mishap hear_optional(contestant *self, mishap trouble)
{
    trouble = hear_reply(self, trouble, NULL);
    return trouble == REFUSED ? NO_MISHAP : trouble;
}

static mishap say_handicap(contestant *self, const qs_board *board)
{
    mishap trouble = say(self, "set_free_handicap");
    char name[QS_POINT_NAME_SIZE];
    for (qs_point point = 0; point < QS_POINT_LIMIT && !trouble; point++)
        if (qs_board_stone(board, point) != QS_EMPTY)
            trouble = say(self, " %s", qs_board_point_name(board, point, name));
    return hear_reply(self, trouble ? trouble : say(self, "\n"), NULL);
}

static mishap say_time_settings(contestant *self)
{
    if (self->request.clock_ms)
        return hear_optional(self, say(self, "time_settings %" PRId64 " 0 0\n",
                                       (self->request.clock_ms + 999) / 1000));
    int64_t move_s = contestant_allowance_ms(self) / 1000;
    return move_s ? hear_optional(self, say(self, "time_settings 0 %" PRId64 " 1\n", move_s))
                  : NO_MISHAP;
}

mishap gtp_start(contestant *self, const qs_board *board)
{
    const qs_board_options *size = qs_board_describe(board);
    mishap trouble =
        hear_reply(self,
                   size->width == size->height
                       ? say(self, "boardsize %d\n", size->width)
                       : say(self, "rectangular_boardsize %d %d\n", size->width, size->height),
                   NULL);
    if (!trouble)
        trouble = hear_reply(self, say(self, "clear_board\n"), NULL);
    if (!trouble)
        trouble = hear_reply(self, say(self, "komi %.8g\n", qs_board_komi(board) / 100.0), NULL);
    if (!trouble && qs_board_handicap(board))
        trouble = say_handicap(self, board);
    return trouble ? trouble : say_time_settings(self);
}

mishap gtp_move(contestant *self, const qs_board *board, qs_point *point)
{
    int count = qs_board_move_count(board), turn = qs_board_turn(board);
    char name[QS_POINT_NAME_SIZE], *text = NULL;
    mishap trouble = NO_MISHAP;
    for (int i = self->moves_known; i < count && !trouble; i++)
        trouble = hear_reply(self,
                             say(self, "play %c %s\n", "bw"[turn ^ (count - i) % 2],
                                 qs_board_point_name(board, qs_board_move(board, i), name)),
                             NULL);
    if (!trouble && self->request.clock_ms)
        trouble = hear_optional(self, say(self, "time_left %c %" PRId64 " 0\n", "bw"[turn],
                                          self -> request.clock_ms / 1000));
    if (trouble || (trouble = hear_reply(self, say(self, "genmove %c\n", "bw"[turn]), &text)))
        return trouble;
    if (same_word(text, "resign"))
        return RESIGNED;
    const char *rest = text;
    qs_status status = qs_board_read_point(board, &rest, point);
    return status == QS_ERROR_OFF_BOARD                        ? ILLEGAL_MOVE
           : status != QS_OK || *rest || *point == QS_NO_POINT ? GARBLED
                                                               : NO_MISHAP;
}
