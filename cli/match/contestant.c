#include "cli/match/contestant.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>

#include "cli/io/interrupt.h"
#include "cli/proof/perfect.h"
#include "host/system.h"
#include "support/text.h"

enum { QUIT_TIMEOUT_MS = 200, MAX_COMMAND_BYTES = 4096 };

static termination termination_of(int error)
{
    return !error               ? NORMAL
           : error == ETIMEDOUT ? OUT_OF_TIME
           : error == EINTR     ? INTERRUPTED
           : error == EMSGSIZE  ? BAD_REPLY
                                : CRASHED;
}

termination send_text(contestant *self, const char *format, ...)
{
    char text[MAX_COMMAND_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return termination_of(qs_host_send(self->process, text, self->deadline_ms));
}

termination receive_line(contestant *self, char **line)
{
    int error;
    while (!(error = qs_host_receive(self->process, line, self->deadline_ms)) &&
           !*(*line = trimmed(*line)))
        continue;
    self->has_replied |= !error;
    return termination_of(error);
}

termination contestant_start(contestant *self, const qs_board *board)
{
    qs_engine_clear(self->engine);
    if (self->player->type == BUILT_IN)
        return NORMAL;
    self->moves_known = 0;
    self->has_moved = false;
    if (!(self->process = qs_host_spawn(self->player->command, was_interrupted)))
        return NOT_STARTED;
    return (self->player->type == GTP ? gtp_start : gomocup_start)(self, board);
}

static termination own_move(contestant *self, const qs_board *board, qs_point *point)
{
    const qs_report *report;
    perfect_move by_proof;
    qs_status status =
        player_search(self->player, self->engine, board, &self->request, &by_proof, &report);
    if (status != QS_OK)
        return status == QS_ERROR_NO_MOVE ? RESIGNED : OUT_OF_MEMORY;
    *point = report->lines[0]->moves[0];
    bool resigns = report->hopeless && !self->opts->no_resign;
    return was_interrupted() ? INTERRUPTED : resigns ? RESIGNED : NORMAL;
}

termination contestant_open(contestant *self, const qs_board *board, const qs_opening *opening,
                            qs_advice *advice)
{
    bool is_whole_step =
        opening->stone_count == 0 || opening->stone_count == 3 || opening->stone_count == 5;
    if (self->player->type == GOMOCUP && opening->rule == QS_SWAP2 && is_whole_step)
        return gomocup_swap2(self, board, opening, advice);
    qs_status status = qs_engine_advise(self->engine, board, opening, &self->request, advice);
    return was_interrupted() ? INTERRUPTED : status == QS_OK ? NORMAL : OUT_OF_MEMORY;
}

termination contestant_move(contestant *self, const qs_board *board, qs_point *point)
{
    if (self->player->type == BUILT_IN)
        return own_move(self, board, point);
    termination failure = (self->player->type == GTP ? gtp_move : gomocup_move)(self, board, point);
    self->moves_known = qs_board_move_count(board) + 1;
    self->has_moved = true;
    return failure;
}

termination contestant_finish(contestant *self)
{
    if (!self->process)
        return NORMAL;
    self->deadline_ms = qs_host_now_ms() + QUIT_TIMEOUT_MS;
    send_text(self, self->player->type == GTP ? "quit\n" : "END\r\n");
    bool never_ran = qs_host_close_child(self->process, self->deadline_ms) && !self->has_replied;
    self->process = NULL;
    return never_ran ? NOT_STARTED : NORMAL;
}

int64_t contestant_time_limit_ms(const contestant *self)
{
    int64_t move_ms = self->request.time_ms, clock_ms = self->request.clock_ms;
    if (self->player->type == GTP) /* it has whole seconds only */
        move_ms = (move_ms + 999) / 1000 * 1000;
    return move_ms && (!clock_ms || move_ms < clock_ms) ? move_ms : clock_ms;
}
