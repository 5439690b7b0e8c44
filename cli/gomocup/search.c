/* Requests for moves, and the messages that show the search. */
#include <inttypes.h>
#include <stdio.h>

#include "cli/gomocup/brain.h"
#include "host/system.h"
#include "support/boards.h"
#include "support/line_text.h"

enum {
    END_GRACE_MS = 400, /* END must be obeyed within a second, but a script still wants its move */
    REALTIME_DETAIL = 1,
    INFO_DETAIL = 2, /* and both from 3 on */
    MESSAGE_MOVES = 24,
    PONDER_MOVES = 12, /* pondering ends after the time of so many moves */
};

static bool should_stop(void *context)
{
    brain *self = context;
    urgency waiting = input_queue_urgency(self->input_queue);
    if (waiting != STOP_SOON)
        return waiting == STOP_NOW;
    if (!self->deadline_ms)
        self->deadline_ms = qs_host_now_ms() + END_GRACE_MS;
    return qs_host_now_ms() >= self->deadline_ms;
}

static void show_summary(const brain *self, const qs_report *report)
{
    for (int i = 0; i < report->line_count; i++) {
        const qs_line *line = report->lines[i];
        printf("MESSAGE depth %d, %s, %" PRIu64 " nodes, %" PRId64 " ms: ", line->depth,
               score_text_of(line).text, report->nodes, report->time_ms);
        print_moves(stdout, self->board, line, MESSAGE_MOVES);
        putchar('\n');
    }
}

/* Yixin-Board marks a point as done only after POS. Gomocalc knows LOSE as LOST. */
static void show_realtime(const brain *self, const qs_report *report)
{
    const qs_line *best = report->lines[0];
    bool is_gomocalc = self->client != YIXIN_BOARD && self->settings.show_detail > INFO_DETAIL;
    const char *lost = is_gomocalc ? "LOST" : "LOSE";
    reply("MESSAGE REALTIME REFRESH");
    for (int i = 0; i < report->line_count; i++) {
        wire_point at = brain_wire_point(self, report->lines[i]->moves[0]);
        reply("MESSAGE REALTIME POS %d,%d\nMESSAGE REALTIME DONE %d,%d", at.x, at.y, at.x, at.y);
        if (report->lines[i]->proven == QS_PROVEN_LOSS)
            reply("MESSAGE REALTIME %s %d,%d", lost, at.x, at.y);
    }
    wire_point at = brain_wire_point(self, best->moves[0]);
    reply("MESSAGE REALTIME BEST %d,%d\nMESSAGE REALTIME VAL %d", at.x, at.y, best->score);
    printf("MESSAGE REALTIME PV ");
    print_moves(stdout, self->board, best, MESSAGE_MOVES);
    putchar('\n');
}

static void show_info(const brain *self, const qs_report *report)
{
    for (int i = 0; i < report->line_count; i++) {
        const qs_line *line = report->lines[i];
        printf("INFO PV %d\nINFO NUMPV %d\nINFO DEPTH %d\nINFO SELDEPTH %d\n", i,
               report->line_count, line->depth, line->length);
        printf("INFO NODES %" PRIu64 "\nINFO TOTALNODES %" PRIu64 "\nINFO TOTALTIME %" PRId64
               "\nINFO SPEED %" PRIu64 "\n",
               report->nodes, report->nodes, report->time_ms,
               report->nodes * 1000 / (uint64_t)(report->time_ms ? report->time_ms : 1));
        if (line->plies)
            printf("INFO EVAL %cM%d\n", line->score > 0 ? '+' : '-', line->plies);
        else
            printf("INFO EVAL %d\n", line->score);
        printf("INFO WINRATE %.4f\nINFO BESTLINE", win_rate(line));
        for (int ply = 0; ply < line->length; ply++) {
            wire_point at = brain_wire_point(self, line->moves[ply]);
            printf(" %d,%d", at.x, at.y);
        }
        reply("\nINFO PV DONE");
    }
}

static void show_progress(void *context, const qs_report *report)
{
    const brain *self = context;
    if (self->settings.show_detail != INFO_DETAIL)
        show_realtime(self, report);
    if (self->settings.show_detail != REALTIME_DETAIL)
        show_info(self, report);
    show_summary(self, report);
    fflush(stdout);
}

bool search_prepare(brain *self, qs_request *request)
{
    if (*self->bad_setting)
        reply("MESSAGE %s", self->bad_setting);
    *self->bad_setting = '\0';
    if (!brain_set_board(self) || !settings_make_engine(self))
        return false;
    *request = settings_request(self);
    request->excluded = self->blocked.points;
    request->excluded_count = self->blocked.count;
    request->should_stop = should_stop;
    if (self->settings.show_detail >= REALTIME_DETAIL && stones_are_in_play(&self->stones))
        request->on_progress = show_progress;
    request->context = self;
    return true;
}

/* QS_NO_POINT, after an ERROR, only if the board is full. */
static qs_point choose(brain *self, const qs_request *request)
{
    bool is_exact = stones_are_in_play(&self->stones);
    if (!is_exact) {
        qs_point forced = continuous_forced_move(self->board, &self->stones);
        if (forced != QS_NO_POINT)
            return forced;
        continuous_fill_in(self->board, &self->stones);
    }
    const qs_report *report;
    qs_status status = is_exact && self->extension && self->extension->search
                           ? self->extension->search(self, request, &report)
                           : qs_engine_search(self->engine, self->board, request, &report);
    if (status == QS_OK) {
        if (is_exact)
            show_summary(self, report);
        return report->lines[0]->moves[0];
    }
    /* The manager waits for a move whatever it is told, so give one while any point is empty. */
    qs_point point = any_empty_point(self->board);
    if (!is_exact && point != QS_NO_POINT)
        return point;
    const char *kind = point == QS_NO_POINT ? "ERROR" : "MESSAGE";
    if (status == QS_ERROR_GAME_OVER)
        reply("%s %s: %s", kind, qs_status_text(status), result_description(self->board).text);
    else
        reply("%s %s", kind, qs_status_text(status));
    return point;
}

static void play_own(brain *self, qs_point point)
{
    if (point == QS_NO_POINT)
        return;
    stones_add(&self->stones, point, true);
    wire_point at = brain_wire_point(self, point);
    reply("%d,%d", at.x, at.y);
    /* In case the manager does not send time_left. */
    self->knows_time_left = false;
    int64_t *left = &self->settings.time_left;
    if (*left > 0 && *left < INT32_MAX)
        *left -= qs_host_now_ms() - self->asked_ms;
}

bool search_move(brain *self, int lines)
{
    qs_request request;
    if (!search_prepare(self, &request))
        return false;
    request.lines = lines;
    request.thrifty = lines == 0;
    qs_point move = choose(self, &request);
    play_own(self, move);
    self->has_moved = request.thrifty && qs_board_play(self->board, move) == QS_OK;
    return true;
}

static bool has_input(void *context)
{
    return input_queue_has_news(((brain *)context)->input_queue);
}

/* It searches the opponent's position, so the table then serves whichever move comes. */
void search_ponder(brain *self)
{
    bool has_moved = self->has_moved;
    self->has_moved = false;
    self->asked_ms = qs_host_now_ms(); /* or the move's own time would be taken off */
    qs_request request = settings_request(self);
    if (!has_moved || self->settings.pondering <= 0 || request.level < QS_MAX_LEVEL ||
        !stones_are_in_play(&self->stones) || has_input(self))
        return;
    request = (qs_request){.struct_size = sizeof request,
                           .time_ms = PONDER_MOVES * request.time_ms,
                           .thrifty = true,
                           .ponders = true,
                           .should_stop = has_input,
                           .context = self};
    const qs_report *report;
    qs_engine_search(self->engine, self->board, &request, &report);
}

/* Of two moves, the first is the one nearest to the score, and the second corrects what is left. */
void search_balance(brain *self, int moves, int score)
{
    qs_request request;
    if (!search_prepare(self, &request))
        return;
    request.balance = true;
    request.balance_score = score;
    request.time_ms = (request.time_ms + moves - 1) / moves;
    request.nodes = (request.nodes + (uint64_t)moves - 1) / (uint64_t)moves;
    qs_point first = choose(self, &request), second = QS_NO_POINT;
    if (moves == 2 && qs_board_play(self->board, first) == QS_OK &&
        qs_board_result(self->board) == QS_PLAYING) {
        request.balance_score = -score;
        request.excluded_count = 0;
        second = choose(self, &request);
    }
    if (second == QS_NO_POINT) {
        play_own(self, first);
        return;
    }
    stones_add(&self->stones, first, true);
    stones_add(&self->stones, second, false);
    wire_point a = brain_wire_point(self, first), b = brain_wire_point(self, second);
    reply("%d,%d %d,%d", a.x, a.y, b.x, b.y);
}

bool search_swap2(brain *self, qs_point stones[3], int32_t *count)
{
    qs_request request;
    if (!search_prepare(self, &request))
        return false;
    qs_status status = qs_engine_swap2(self->engine, self->board, &request, stones, count);
    if (status != QS_OK)
        reply("ERROR swap2 needs 0, 3 or 5 stones, black first; there are %d", self->stones.count);
    return status == QS_OK;
}
