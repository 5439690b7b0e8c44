#include "cli/match/referee.h"

#include "base/random.h"
#include "cli/setup/opening.h"
#include "cli/setup/setup.h"
#include "host/system.h"

enum {
    DEFAULT_MS = 100,
    DEFAULT_GTP_MS = 1000, /* the least that every GTP engine can be told, so both sides get it */
    DEFAULT_GRACE_MS = 1000,
    START_TIMEOUT_GRACES = 10,
    HANG_TIMEOUT_GRACES = 60, /* after which an outside engine is taken to have hung */
    GO_MOVES_PER_POINT = 4,   /* after which a game is counted as it stands */
};

const char *termination_text(termination failure)
{
    static const char *const texts[] = {
        [RESIGNED] = "resigned",
        [OUT_OF_TIME] = "ran out of time",
        [CRASHED] = "crashed",
        [REJECTED] = "refused a command",
        [BAD_REPLY] = "gave an answer that is no move",
        [ILLEGAL_MOVE] = "played an illegal move",
        [OUT_OF_MEMORY] = "needs more --memory",
        [NOT_STARTED] = "could not be started",
    };
    return texts[failure];
}

static int64_t grace_of(const contestant *self)
{
    return self->opts->grace_ms ? self->opts->grace_ms : DEFAULT_GRACE_MS;
}

static termination start(contestant *self, const qs_board *board, uint64_t seed, int64_t default_ms)
{
    self->request = setup_request(self->opts, self->player, default_ms);
    self->request.seed = seed;
    self->overtime_ms = 0;
    self->request.thrifty = true;
    self->deadline_ms = qs_host_now_ms() + START_TIMEOUT_GRACES * grace_of(self);
    return contestant_start(self, board);
}

/* Takes some actions of the opening while that lasts, and otherwise makes a move. */
static termination take_turn(contestant *self, qs_board *board, qs_opening *opening)
{
    int64_t start_ms = qs_host_now_ms(), limit_ms = contestant_time_limit_ms(self);
    self->deadline_ms =
        start_ms + (limit_ms ? limit_ms + grace_of(self) : HANG_TIMEOUT_GRACES * grace_of(self));
    qs_point point = QS_NO_POINT;
    qs_advice advice = {sizeof advice};
    termination failure = opening->allowed ? contestant_open(self, board, opening, &advice)
                                           : contestant_move(self, board, &point);
    int64_t end_ms = qs_host_now_ms();
    if (failure || (limit_ms && end_ms > self->deadline_ms))
        return failure ? failure : OUT_OF_TIME;
    /* The grace covers one late move, but time used beyond the clock adds up over the game. */
    if (self->request.clock_ms) {
        int64_t left_ms = self->request.clock_ms - (end_ms - start_ms);
        self->overtime_ms += left_ms < 1 ? 1 - left_ms : 0;
        self->request.clock_ms = (left_ms < 1 ? 1 : left_ms) + self->request.increment_ms;
        if (self->overtime_ms > grace_of(self))
            return OUT_OF_TIME;
    }
    if (!opening->allowed)
        return qs_board_play(board, point) == QS_OK ? NORMAL : ILLEGAL_MOVE;
    qs_opening after = *opening;
    int actor = opening->player;
    for (int i = 0; i < advice.action_count; i++) {
        qs_action action = advice.actions[i];
        bool is_own_turn = after.allowed ? after.player == actor
                                         : (after.black_player ^ qs_board_turn(board)) == actor;
        if (!is_own_turn || (after.allowed ? qs_opening_act(&after, board, action)
                                           : qs_board_play(board, action.value)) != QS_OK)
            return ILLEGAL_MOVE;
    }
    *opening = after;
    return NORMAL;
}

static bool is_over(const qs_board *board)
{
    const qs_board_options *size = qs_board_describe(board);
    return qs_board_result(board) != QS_PLAYING ||
           qs_board_move_count(board) >= GO_MOVES_PER_POINT * size->width * size->height;
}

static void adjudicate(game_result *result, const qs_board *board, qs_scorer *scorer)
{
    qs_result end = qs_board_result(board);
    const qs_score *score;
    if (result->termination) {
        result->winner = !result->offender;
    } else if (!QS_IS_GO(qs_board_describe(board)->rules)) {
        result->winner = end == QS_BLACK_WON ? QS_BLACK : end == QS_WHITE_WON ? QS_WHITE : QS_EMPTY;
    } else {
        qs_scorer_score(scorer, board,
                        &(qs_score_request){sizeof(qs_score_request), .is_final = true}, &score);
        result->lead = score->lead;
        result->winner = score->lead > 0 ? QS_BLACK : score->lead < 0 ? QS_WHITE : QS_EMPTY;
    }
}

game_result referee_play(contestant players[2], const openings *book, int index, qs_board *board,
                         qs_scorer *scorer)
{
    game_result result = {index};
    bool has_gtp = players[0].player->type == GTP || players[1].player->type == GTP;
    uint64_t seed = hash_of(~book->opts->request.seed) + 2 * (uint64_t)index;
    for (qs_colour colour = QS_BLACK; colour <= QS_WHITE && !result.termination; colour++) {
        result.offender = colour;
        result.termination = start(&players[player_of(&result, colour)], board,
                                   seed + (uint64_t)colour, has_gtp ? DEFAULT_GTP_MS : DEFAULT_MS);
    }
    openings_play(book, index / 2, board);
    result.opening = setup_opening(book->opts, board, "--openings");
    while (!result.termination && !is_over(board)) {
        result.offender =
            result.opening.allowed ? acting_colour(&result.opening) : qs_board_turn(board);
        result.termination =
            take_turn(&players[player_of(&result, result.offender)], board, &result.opening);
    }
    for (qs_colour colour = QS_BLACK; colour <= QS_WHITE; colour++) {
        if (contestant_finish(&players[player_of(&result, colour)]) == NOT_STARTED) {
            result.termination = NOT_STARTED;
            result.offender = colour;
        }
    }
    adjudicate(&result, board, scorer);
    return result;
}
