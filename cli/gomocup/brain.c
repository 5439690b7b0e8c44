#include "cli/gomocup/brain.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/fail.h"
#include "support/parse.h"
#include "support/text.h"

enum { OWN_STONE = 1, OPPOSING_STONE = 2, OUT_OF_PLAY = 3 };
enum { PASS_COORDINATE = -1 };

void reply(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vprintf(format, arguments);
    va_end(arguments);
    putchar('\n');
    fflush(stdout);
}

void brain_detect_client(brain *self, client detected)
{
    if (detected > self->client)
        self->client = detected;
}

wire_point brain_wire_point(const brain *self, qs_point point)
{
    if (point == QS_PASS)
        return (wire_point){PASS_COORDINATE, PASS_COORDINATE};
    int column = QS_POINT_X(point), row = self->height - 1 - QS_POINT_Y(point);
    return self->is_row_first ? (wire_point){row, column} : (wire_point){column, row};
}

static qs_point point_at(const brain *self, const int64_t wire[2])
{
    int64_t column = wire[self->is_row_first], row = wire[!self->is_row_first];
    if (column == PASS_COORDINATE && row == PASS_COORDINATE)
        return QS_PASS;
    if (column < 0 || column >= self->width || row < 0 || row >= self->height)
        return QS_NO_POINT;
    return QS_POINT((int)column, self->height - 1 - (int)row);
}

bool brain_is_started(const brain *self)
{
    if (!self->width)
        reply("ERROR there is no board yet: send START first");
    return self->width;
}

bool brain_read_point(const brain *self, const char *text, qs_point *point)
{
    if (!brain_is_started(self))
        return false;
    int64_t wire[2];
    if (parse_numbers(text, wire, 2) != 2) {
        reply("ERROR '%s' is not a point: expected x,y", excerpt_of(text).text);
        return false;
    }
    *point = point_at(self, wire);
    if (*point == QS_NO_POINT)
        reply("ERROR %s is off the %dx%d board", excerpt_of(text).text, self->width, self->height);
    return *point != QS_NO_POINT;
}

int stones_find(const stone_list *stones, qs_point point)
{
    int index = stones->count - 1;
    while (index >= 0 && stones->points[index] != point)
        index--;
    return index;
}

bool stones_have_room(const stone_list *stones, qs_point point)
{
    int count = 0;
    for (int i = 0; i < stones->count; i++)
        count += stones->points[i] == point;
    return count < (point == QS_PASS ? MAX_PASSES : 1);
}

bool stones_are_in_play(const stone_list *stones)
{
    for (int i = 0; i < stones->count; i++)
        if (stones->is_out_of_play[i])
            return false;
    return true;
}

void stones_add(stone_list *stones, qs_point point, bool own)
{
    stones->is_out_of_play[stones->count] = false;
    stones->points[stones->count] = point;
    stones->own[stones->count++] = own;
}

void stones_remove(stone_list *stones, int index)
{
    for (stones->count--; index < stones->count; index++) {
        stones->points[index] = stones->points[index + 1];
        stones->own[index] = stones->own[index + 1];
        stones->is_out_of_play[index] = stones->is_out_of_play[index + 1];
    }
}

/* Adds the stone of one line, or says what is wrong with it. */
static const char *add_stone(const brain *self, const char *line, bool with_owner, bool may_pass,
                             stone_list *stones)
{
    int64_t fields[3];
    if (parse_numbers(line, fields, 3) != 2 + with_owner)
        return with_owner ? "expected x,y,owner or DONE" : "expected x,y or DONE";
    bool is_out_of_play = with_owner && fields[2] == OUT_OF_PLAY && settings_is_continuous(self);
    if (with_owner && fields[2] != OWN_STONE && fields[2] != OPPOSING_STONE && !is_out_of_play)
        return "the owner must be 1 or 2, or in a continuous game 3";
    qs_point point = point_at(self, fields);
    if (point == QS_NO_POINT || (point == QS_PASS && (!may_pass || is_out_of_play)))
        return qs_status_text(QS_ERROR_OFF_BOARD);
    if (!stones_have_room(stones, point))
        return point == QS_PASS ? "there are too many passes" : qs_status_text(QS_ERROR_OCCUPIED);
    stones_add(stones, point, with_owner ? fields[2] == OWN_STONE : stones->count % 2);
    stones->is_out_of_play[stones->count - 1] = is_out_of_play;
    return NULL;
}

static bool read_list(brain *self, char *words, bool with_owners, bool may_pass, stone_list *stones)
{
    stones->count = 0;
    char first_error[256] = "";
    for (long number = 1;; number++) {
        const char *error = NULL, *line = words ? take_word(&words) : "";
        if (!*line) {
            words = NULL; /* they go with their line */
            line = input_queue_next(self->input_queue, &error);
        }
        if (!line || same_word(line, "END")) {
            self->has_ended = true;
            reply("ERROR the list of points has no DONE");
            return false;
        }
        if (same_word(line, "DONE"))
            break;
        if (!*line && !error)
            continue;
        error = error ? error : add_stone(self, line, with_owners, may_pass, stones);
        if (error && !*first_error)
            snprintf(first_error, sizeof first_error, "line %ld of the list, '%s': %s", number,
                     excerpt_of(line).text, error);
    }
    for (int i = 0; i < stones->count; i++)
        if (stones->is_out_of_play[i]) /* its turn tells whose it was */
            stones->own[i] = (stones->count - i) % 2 == 0;
    if (!brain_is_started(self))
        return false;
    if (*first_error)
        reply("ERROR %s", first_error);
    return !*first_error;
}

bool brain_read_stones(brain *self, char *words, bool with_owners, stone_list *stones)
{
    return read_list(self, words, with_owners, with_owners, stones);
}

bool brain_read_moves(brain *self, char *words, stone_list *moves)
{
    return read_list(self, words, false, true, moves);
}

char *brain_read_quoted(brain *self, char **text)
{
    enum { MAX_TEXT = 60000 };
    char *line = self->arguments + strspn(self->arguments, SPACES);
    size_t length = 0;
    *text = allocated(calloc(MAX_TEXT + 1, 1));
    if (*line != '"')
        return line;
    for (line++; line && *line != '"';) {
        line += *line == '\\' && line[1];
        if (length < MAX_TEXT)
            (*text)[length++] = (char)(*line ? *line : '\n');
        line = *line ? line + 1 : input_queue_next(self->input_queue, &(const char *){0});
    }
    return line ? line + 1 : NULL;
}

/* Black moves when the counts are level, and White when a stone behind. In a free set-up, Black is
 * whoever owns the first stone. */
static qs_colour own_colour(const stone_list *stones)
{
    int lead = 0;
    for (int i = 0; i < stones->count; i++)
        lead += stones->own[i] ? 1 : -1;
    bool first_is_own = stones->count == 0 || stones->own[0];
    bool in_order = true;
    for (int i = 1; i < stones->count; i++)
        in_order &= stones->own[i] != stones->own[i - 1];
    if (!in_order && (lead == 0 || lead == -1))
        return lead == 0 ? QS_BLACK : QS_WHITE;
    return first_is_own ? QS_BLACK : QS_WHITE;
}

/* The last two stones are played if they can be, since the engine looks near the last moves. */
static void place_stones(qs_board *board, const stone_list *stones, int played)
{
    qs_colour own = own_colour(stones);
    for (int i = 0; i < stones->count - played; i++)
        if (stones->points[i] != QS_PASS && !stones->is_out_of_play[i])
            qs_board_set_stone(board, stones->points[i], stones->own[i] ? own : !own);
    qs_board_set_turn(board, played % 2 ? !own : own);
    for (int i = stones->count - played; i < stones->count; i++)
        qs_board_play(board, stones->points[i]);
}

static bool make_board(brain *self, qs_rules rules, int played)
{
    qs_board_options options = {sizeof options, rules, self->width, self->height, 5};
    qs_board_destroy(self->board);
    self->board = NULL;
    qs_status status = qs_board_create(&options, &self->board);
    if (status != QS_OK) {
        reply("ERROR %s", qs_status_text(status));
        return false;
    }
    place_stones(self->board, &self->stones, played);
    return true;
}

bool brain_set_board(brain *self)
{
    qs_rules rules;
    if (!brain_is_started(self) || !settings_rules(self, &rules))
        return false;
    const stone_list *stones = &self->stones;
    int last = stones->count - 1;
    bool can_play = last >= 1 && stones->own[last - 1] && !stones->own[last] &&
                    stones_find(stones, QS_PASS) < last - 1 && stones_are_in_play(stones);
    if (!make_board(self, rules, can_play ? 2 : 0))
        return false;
    /* Whether a foul ends the game is the manager's to say. */
    return qs_board_result(self->board) == QS_PLAYING || make_board(self, rules, 0);
}
