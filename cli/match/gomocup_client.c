/* The manager's side of the Gomocup protocol. Its rows count from the top. */
#include <inttypes.h>
#include <string.h>
#include <strings.h>
#include <time.h>

#include "cli/match/contestant.h"
#include "host/system.h"
#include "support/parse.h"

/* Some engines drop a command that comes right after their move. */
enum { PAUSE_MS = 3, UNLIMITED_MS = INT32_MAX };

static bool starts_with(const char *line, const char *word)
{
    return strncasecmp(line, word, strlen(word)) == 0;
}

/* Skips messages, and whatever else is neither an answer nor a refusal. */
static termination receive_answer(contestant *self, const char *start, char **line)
{
    termination failure;
    while (!(failure = receive_line(self, line))) {
        if (starts_with(*line, "ERROR") || starts_with(*line, "UNKNOWN"))
            return REJECTED;
        if (start ? starts_with(*line, start)
                  : strchr("-0123456789", **line) || starts_with(*line, "SWAP"))
            break;
    }
    self->answered_ms = qs_host_now_ms();
    return failure;
}

static termination send_settings(contestant *self, qs_rules rules)
{
    static const int codes[] = {
        [QS_STANDARD] = 1, [QS_RENJU] = 4, [QS_CARO] = 8, [QS_CARO_EXACT] = 9};
    const qs_request *limits = &self->request;
    termination failure = send_text(
        self, "INFO rule %d\r\nINFO timeout_turn %" PRId64 "\r\nINFO timeout_match %" PRId64 "\r\n",
        codes[rules], limits->time_ms ? limits->time_ms : UNLIMITED_MS, limits->clock_ms);
    const struct {
        const char *key;
        uint64_t value;
    } extras[] = {
        {"time_increment", (uint64_t)limits->increment_ms},
        {"max_node", limits->nodes},
        {"max_depth", (uint64_t)limits->depth},
        {"max_memory", self->opts->memory},
        {"thread_num", (uint64_t)self->opts->engine.threads},
    };
    for (size_t i = 0; i < sizeof extras / sizeof *extras && !failure; i++)
        if (extras[i].value)
            failure = send_text(self, "INFO %s %" PRIu64 "\r\n", extras[i].key, extras[i].value);
    return failure;
}

termination gomocup_start(contestant *self, const qs_board *board)
{
    const qs_board_options *size = qs_board_describe(board);
    char *line;
    termination failure = size->width == size->height
                              ? send_text(self, "START %d\r\n", size->width)
                              : send_text(self, "RECTSTART %d,%d\r\n", size->width, size->height);
    failure = failure ? failure : receive_answer(self, "OK", &line);
    return failure ? failure : send_settings(self, size->rules);
}

static termination send_position(contestant *self, const qs_board *board)
{
    int count = qs_board_move_count(board), top = qs_board_describe(board)->height - 1;
    qs_point last = qs_board_move(board, count - 1);
    if (self->has_moved)
        return send_text(self, "TURN %d,%d\r\n", QS_POINT_X(last), top - QS_POINT_Y(last));
    termination failure = send_text(self, count ? "BOARD\r\n" : "BEGIN\r\n");
    for (int i = 0; i < count && !failure; i++) {
        qs_point point = qs_board_move(board, i);
        failure = send_text(self, "%d,%d,%d\r\n%s", QS_POINT_X(point), top - QS_POINT_Y(point),
                            1 + (count - i) % 2, i + 1 == count ? "DONE\r\n" : "");
    }
    return failure;
}

static termination send_time_left(contestant *self)
{
    if (qs_host_now_ms() - self->answered_ms < PAUSE_MS)
        nanosleep(&(struct timespec){.tv_nsec = PAUSE_MS * 1000000L}, NULL);
    return send_text(self, "INFO time_left %" PRId64 "\r\n",
                     self->request.clock_ms ? self->request.clock_ms : UNLIMITED_MS);
}

static qs_point point_at(const qs_board *board, const int64_t xy[2])
{
    const qs_board_options *size = qs_board_describe(board);
    return xy[0] < 0 || xy[0] >= size->width || xy[1] < 0 || xy[1] >= size->height
               ? QS_NO_POINT
               : QS_POINT((int)xy[0], size->height - 1 - (int)xy[1]);
}

/* One point means that the engine takes White, and plays there. */
termination gomocup_swap2(contestant *self, const qs_board *board, const qs_opening *opening,
                          qs_advice *advice)
{
    termination failure = send_time_left(self);
    failure = failure ? failure : send_text(self, "SWAP2BOARD\r\n");
    for (int i = 0; i < opening->stone_count && !failure; i++) {
        qs_point point = qs_board_move(board, i);
        failure = send_text(self, "%d,%d\r\n", QS_POINT_X(point),
                            qs_board_describe(board)->height - 1 - QS_POINT_Y(point));
    }
    char *line;
    if (failure || (failure = send_text(self, "DONE\r\n")) ||
        (failure = receive_answer(self, NULL, &line)))
        return failure;
    int64_t xy[6];
    int numbers = starts_with(line, "SWAP") ? 0 : parse_numbers(line, xy, 6), stones = numbers / 2;
    if (numbers < 0 || numbers % 2 ||
        (opening->stone_count ? stones > 1 + (opening->stone_count == 3) : stones != 3))
        return BAD_REPLY;
    bool has_black = opening->player == opening->black_player;
    if (stones < 2)
        advice->actions[advice->action_count++].kind =
            has_black == !stones ? QS_KEEP_COLOURS : QS_SWAP_COLOURS;
    for (int i = 0; i < numbers; i += 2)
        advice->actions[advice->action_count++] = (qs_action){QS_PLACE, point_at(board, xy + i)};
    return NORMAL;
}

termination gomocup_move(contestant *self, const qs_board *board, qs_point *point)
{
    char *line;
    termination failure = send_time_left(self);
    failure = failure ? failure : send_position(self, board);
    if (failure || (failure = receive_answer(self, NULL, &line)))
        return failure;
    int64_t xy[2];
    if (parse_numbers(line, xy, 2) != 2)
        return BAD_REPLY;
    *point = point_at(board, xy);
    return *point == QS_NO_POINT ? ILLEGAL_MOVE : NORMAL;
}
