#include "cli/analysis/search.h"

#include <math.h>

#include "cli/analysis/output.h"
#include "cli/analysis/reply.h"
#include "host/system.h"

/* The time from one pause to the next. */
typedef struct stretch {
    position_search *search;
    bool (*should_pause)(void *context);
    void *context;
    bool has_paused;
} stretch;

static double now_s(void)
{
    return (double)qs_host_now_ms() / 1000;
}

static bool should_stop(void *context)
{
    stretch *self = context;
    return self->has_paused = self->has_paused || self->should_pause(self->context);
}

static void on_progress(void *context, const qs_report *report)
{
    position_search *self = ((stretch *)context)->search;
    if (now_s() < self->next_report_s || replies_are_backed_up())
        return;
    self->next_report_s = now_s() + self->query->report_interval_s;
    send_results(self->query, self->turn, self->board, report, true);
}

static qs_request request_for(stretch *run)
{
    const position_search *self = run->search;
    const query *asked = self->query;
    const analysis_settings *settings = &asked->settings;
    bool doubles_black = side_meant(settings->doubled_side, self->board) == QS_BLACK;
    return (qs_request){
        sizeof(qs_request),
        .visits = (uint64_t)settings->max_visits,
        .time_ms = settings->max_time_ms ? settings->max_time_ms - self->spent_ms : 0,
        .lines = QS_MAX_GO_LINES,
        .line_ownership = asked->shows_moves_ownership,
        .ponders = true, /* no move is to be played, so a pass needs no second look */
        .new_tree = !self->report,
        .ignores_history = settings->ignores_history,
        .unturned = !settings->turns_board,
        .avoided = asked->avoided,
        .avoided_count = asked->avoided_count,
        .root_noise = (int32_t)lround(1000 * settings->root_noise),
        .playout_doubling =
            (int32_t)lround((doubles_black ? 100 : -100) * settings->playout_doubling),
        .seed = settings->seed,
        .should_stop = should_stop,
        .on_progress = isfinite(self->next_report_s) ? on_progress : NULL,
        .context = run,
    };
}

position_search search_begin(const query *asked, int turn)
{
    return (position_search){asked, turn};
}

bool search_run(position_search *self, qs_engine *engine, bool (*should_pause)(void *context),
                void *context)
{
    const query *asked = self->query;
    if (!self->board) {
        self->board = game_board(&asked->game, self->turn, asked->settings.infers_handicap);
        self->next_report_s = now_s() + asked->first_report_s;
    }
    stretch run = {self, should_pause, context};
    qs_request request = request_for(&run);
    int64_t start_ms = qs_host_now_ms();
    self->status = qs_engine_search(engine, self->board, &request, &self->report);
    self->spent_ms += qs_host_now_ms() - start_ms;
    /* With every move avoided there is still the position to speak of. */
    if ((self->has_no_move = self->status == QS_ERROR_NO_MOVE)) {
        request.avoided_count = 0;
        request.visits = 1;
        request.on_progress = NULL;
        self->status = qs_engine_search(engine, self->board, &request, &self->report);
    }
    int64_t limit_ms = asked->settings.max_time_ms;
    return self->status != QS_OK || !run.has_paused || (limit_ms && self->spent_ms >= limit_ms) ||
           self->report->visits >= request.visits;
}

void search_end(position_search *self)
{
    if (self->status != QS_OK) {
        refuse((fields){.id = self->query->id}, NULL, "Turn %d was not searched: %s", self->turn,
               qs_status_text(self->status));
    } else if (self->report) {
        qs_report shown = *self->report;
        shown.line_count = self->has_no_move ? 0 : shown.line_count;
        send_results(self->query, self->turn, self->board, &shown, false);
    } else {
        send_no_results(self->query, self->turn);
    }
    qs_board_destroy(self->board);
}
