/* The commands that search, and those that set their clocks. */
#include "cli/gtp/analysis.h"
#include "cli/setup/setup.h"
#include "host/system.h"
#include "support/text.h"

enum { DEFAULT_MS = 2000, AFTER_THE_END_MS = 500, PONDER_MS = 60000 };

typedef struct search_job {
    gtp *session;
    live_analysis analysis;
    bool is_endless, cleans_up, plays;
    int64_t printed_ms, ended_ms;
} search_job;

/* Any line of input ends an analysis. A genmove is cut short only by the end of input. */
static bool should_stop(void *context)
{
    search_job *self = context;
    urgency waiting = input_queue_urgency(self->session->input);
    if (self->is_endless || waiting != STOP_SOON)
        return self->is_endless && waiting != CAN_WAIT;
    self->ended_ms = self->ended_ms ? self->ended_ms : qs_host_now_ms();
    return qs_host_now_ms() - self->ended_ms >= AFTER_THE_END_MS;
}

static void on_progress(void *context, const qs_report *report)
{
    search_job *self = context;
    if (!self->analysis.interval_ms ||
        report->time_ms - self->printed_ms < self->analysis.interval_ms)
        return;
    self->printed_ms = report->time_ms;
    analysis_print(&self->analysis, self->session->board, report);
}

static qs_request request_for(search_job *self)
{
    gtp *session = self->session;
    const qs_board_options *size = qs_board_describe(session->board);
    const game_clock *clock = &session->clocks[self->analysis.colour];
    qs_request request =
        setup_request(session->opts, session->opts->players, clock->is_running ? 0 : DEFAULT_MS);
    if (self->is_endless)
        request = (qs_request){sizeof request, .seed = request.seed};
    else
        clock_limit(clock, size->width * size->height, &request);
    request.thrifty = !self->is_endless;
    request.cleans_up = self->cleans_up;
    request.lines = self->analysis.lines;
    request.excluded = self->analysis.excluded;
    request.excluded_count = self->analysis.excluded_count;
    request.avoided = self->analysis.avoided;
    request.avoided_count = self->analysis.avoided_count;
    request.line_ownership = self->analysis.shows_line_ownership;
    request.should_stop = should_stop;
    request.on_progress = self->analysis.dialect ? on_progress : NULL;
    request.context = self;
    return request;
}

/* Null if there is nothing to search. For a colour that is not to move, a temporary pass is played.
 */
static const qs_report *search_as_colour(search_job *self)
{
    gtp *session = self->session;
    qs_request request = request_for(self);
    bool has_passed = qs_board_turn(session->board) != self->analysis.colour &&
                      qs_board_play(session->board, QS_PASS) == QS_OK;
    /* The classic players would answer that pass with a pass, and they cannot judge dead stones. */
    if (has_passed || self->cleans_up)
        request.player = NULL;
    const qs_report *report = NULL;
    if (qs_board_turn(session->board) == self->analysis.colour)
        qs_engine_search(session->engine, session->board, &request, &report);
    if (has_passed)
        qs_board_undo(session->board);
    return report;
}

static const char *run_search(search_job *self)
{
    gtp *session = self->session;
    int64_t start_ms = qs_host_now_ms();
    session->ponder_left_ms = 0;
    if ((session->has_streamed = self->analysis.dialect)) {
        printf("=%s\n", session->id);
        fflush(stdout);
    }
    const qs_report *report = search_as_colour(self);
    if (report && self->analysis.dialect)
        analysis_print(&self->analysis, session->board, report);
    if (self->is_endless)
        return NULL;
    fputs(self->analysis.dialect ? "play " : "", session->out);
    qs_point move = report ? report->lines[0]->moves[0] : QS_PASS;
    bool resigns = report && report->hopeless && !session->opts->no_resign && !self->cleans_up;
    if (resigns)
        fputs("resign", session->out);
    else
        gtp_print_vertex(session, move, true);
    if (self->plays && !resigns) {
        gtp_play_move(session, self->analysis.colour, move);
        session->ponder_left_ms = session->opts->ponder ? PONDER_MS : 0;
    }
    if (self->plays)
        clock_charge(&session->clocks[self->analysis.colour], qs_host_now_ms() - start_ms);
    return NULL;
}

void gtp_ponder(gtp *self)
{
    if (self->ponder_left_ms <= 0 || qs_board_result(self->board) != QS_PLAYING ||
        input_queue_urgency(self->input) != CAN_WAIT)
        return;
    search_job job = {self, .is_endless = true};
    qs_request request = request_for(&job);
    request.thrifty = request.ponders = true;
    request.time_ms = self->ponder_left_ms;
    int64_t start_ms = qs_host_now_ms();
    const qs_report *report;
    qs_engine_search(self->engine, self->board, &request, &report);
    self->ponder_left_ms -= qs_host_now_ms() - start_ms;
}

/* What a command's variant may hold, besides a dialect of analysis. */
enum { DIALECT = 3, PLAYS = 4, CLEANS_UP = 8 };

static const char *genmove(gtp *self)
{
    search_job job = {self, .plays = self->variant & PLAYS, .cleans_up = self->variant & CLEANS_UP};
    if (!gtp_read_colour(self->arguments, &job.analysis.colour))
        return SYNTAX_ERROR;
    if (!job.plays) /* reg_genmove must be repeatable */
        qs_engine_clear(self->engine);
    return run_search(&job);
}

static const char *analyze(gtp *self)
{
    bool plays = self->variant & PLAYS;
    search_job job = {self, {self->variant & DIALECT}, .is_endless = !plays, .plays = plays};
    return analysis_read(&job.analysis, self, self->arguments) ? run_search(&job) : SYNTAX_ERROR;
}

static const char *clear_cache(gtp *self)
{
    qs_engine_clear(self->engine);
    return NULL;
}

/* The extensions start with the name of a time system. GTP's own is Canadian. */
static const char *time_settings(gtp *self)
{
    const char *system = self->variant ? take_word(&self->arguments) : "canadian";
    if (!clock_set(&self->clocks[QS_BLACK], system, self->arguments))
        return SYNTAX_ERROR;
    self->clocks[QS_WHITE] = self->clocks[QS_BLACK];
    return NULL;
}

static const char *time_left(gtp *self)
{
    qs_colour colour;
    bool is_read = gtp_read_colour(take_word(&self->arguments), &colour) &&
                   clock_set_left(&self->clocks[colour], self->arguments);
    return is_read ? NULL : SYNTAX_ERROR;
}

const gtp_handler gtp_search_commands[] = {
    {"genmove", genmove, PLAYS},
    {"reg_genmove", genmove},
    {"kgs-genmove_cleanup", genmove, PLAYS | CLEANS_UP},
    {"lz-analyze", analyze, LEELA},
    {"kata-analyze", analyze, KATAGO},
    {"lz-genmove_analyze", analyze, LEELA | PLAYS},
    {"kata-genmove_analyze", analyze, KATAGO | PLAYS},
    {"stop", .reply = ""},
    {"clear_cache", clear_cache},
    {"time_settings", time_settings, false},
    {"kgs-time_settings", time_settings, true},
    {"kata-time_settings", time_settings, true},
    {"kata-list_time_settings", .reply = TIME_SYSTEMS},
    {"time_left", time_left},
    {NULL},
};
