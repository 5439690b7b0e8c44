/* The commands that set up the board and play on it. */
#include <math.h>
#include <stdlib.h>

#include "cli/gtp/session.h"
#include "support/boards.h"
#include "support/parse.h"
#include "support/text.h"

bool gtp_read_colour(const char *word, qs_colour *colour)
{
    if (!parse_choice(word, (const char *const[]){"b", "w", "black", "white"}, 4, colour))
        return false;
    *colour %= 2;
    return true;
}

void gtp_print_vertex(const gtp *self, qs_point point, bool is_first)
{
    fprintf(self->out, "%s%s", is_first ? "" : " ", name_of_point(self->board, point).text);
}

void gtp_take_board(gtp *self, qs_board *board, bool knows_handicap)
{
    qs_board_destroy(self->board);
    self->board = board;
    self->knows_handicap = knows_handicap;
    self->set_up_stones = 0;
    gtp_board_changed(self);
    clock_restart(&self->clocks[QS_BLACK]);
    clock_restart(&self->clocks[QS_WHITE]);
}

/* Keeps the current rules, and the komi if it was stated. Null if the size is not allowed.
 */
static qs_board *empty_board(const gtp *self, int32_t width, int32_t height)
{
    qs_board_options layout = *qs_board_describe(self->board);
    layout.width = width;
    layout.height = height;
    qs_board *board;
    if (qs_board_create(&layout, &board) != QS_OK)
        return NULL;
    qs_board_set_rule_parts(board, qs_board_rule_parts(self->board));
    if (self->has_komi)
        qs_board_set_komi(board, qs_board_komi(self->board));
    return board;
}

static bool make_board(gtp *self, int32_t width, int32_t height)
{
    qs_board *board = empty_board(self, width, height);
    if (board)
        gtp_take_board(self, board, false);
    return board;
}

static const char *boardsize(gtp *self)
{
    int64_t sides[2];
    int count = parse_numbers(self->arguments, sides, 2);
    if (count < 1)
        return SYNTAX_ERROR;
    int64_t width = sides[0], height = sides[count - 1];
    bool fits = width > 0 && width < INT32_MAX && height > 0 && height < INT32_MAX;
    return fits && make_board(self, (int32_t)width, (int32_t)height) ? NULL : "unacceptable size";
}

static const char *clear_board(gtp *self)
{
    const qs_board_options *size = qs_board_describe(self->board);
    return make_board(self, size->width, size->height) ? NULL : qs_status_text(QS_ERROR_MEMORY);
}

static const char *komi(gtp *self)
{
    const double max = 1e6; /* any komi must be taken, and beyond this they are all alike */
    char *end;
    double points = strtod(self->arguments, &end);
    if (end == self->arguments || *end || !isfinite(points))
        return SYNTAX_ERROR;
    qs_board_set_komi(self->board, (int32_t)lround(100 * fmin(fmax(points, -max), max)));
    self->has_komi = true;
    gtp_board_changed(self);
    return NULL;
}

static const char *get_komi(gtp *self)
{
    fprintf(self->out, "%.8g", qs_board_komi(self->board) / 100.0);
    return NULL;
}

/* The controller is the judge of repetition: its rules may be looser than ours. */
qs_status gtp_play_move(gtp *self, qs_colour colour, qs_point point)
{
    qs_status status = qs_board_play_as(self->board, colour, point, false);
    if (status == QS_ERROR_SUPERKO)
        status = qs_board_play_as(self->board, colour, point, true);
    gtp_board_changed(self);
    return status;
}

static const char *play(gtp *self)
{
    qs_colour colour;
    qs_point point;
    if (!gtp_read_colour(take_word(&self->arguments), &colour))
        return SYNTAX_ERROR;
    qs_status status = parse_point(self->board, self->arguments, &point);
    if (status == QS_OK)
        status = gtp_play_move(self, colour, point);
    return status == QS_OK ? NULL : status == QS_ERROR_SYNTAX ? SYNTAX_ERROR : "illegal move";
}

static const char *undo(gtp *self)
{
    if (qs_board_undo(self->board) != QS_OK)
        return "cannot undo";
    gtp_board_changed(self);
    return NULL;
}

/* A stone that would capture, or have no liberty, makes the position illegal. */
static const char *put_stones(const gtp *self, qs_board *board, char *pairs)
{
    while (*pairs) {
        qs_colour colour;
        qs_point point;
        if (!gtp_read_colour(take_word(&pairs), &colour) ||
            parse_point(self->board, take_word(&pairs), &point) != QS_OK || point == QS_PASS)
            return SYNTAX_ERROR;
        if (qs_board_play_as(board, colour, point, true) != QS_OK ||
            qs_board_captures(board, QS_BLACK) || qs_board_captures(board, QS_WHITE))
            return "illegal position";
    }
    qs_board_set_turn(board, QS_BLACK);
    return NULL;
}

static const char *set_position(gtp *self)
{
    const qs_board_options *size = qs_board_describe(self->board);
    qs_board *board = empty_board(self, size->width, size->height);
    const char *error =
        board ? put_stones(self, board, self->arguments) : qs_status_text(QS_ERROR_MEMORY);
    if (error)
        qs_board_destroy(board);
    else
        gtp_take_board(self, board, *self->arguments);
    return error;
}

/* The variant adds letters and numbers along the edges. */
static const char *showboard(gtp *self)
{
    const qs_board_options *size = qs_board_describe(self->board);
    bool has_labels = self->variant;
    fputs(has_labels ? "\n  " : "", self->out);
    for (int x = 0; x < size->width && has_labels; x++)
        fprintf(self->out, " %c", *name_of_point(self->board, x).text);
    for (int y = size->height - 1; y >= 0; y--) {
        if (has_labels)
            fprintf(self->out, "\n%2d ", y + 1);
        else if (y < size->height - 1)
            fputc('\n', self->out);
        print_stone_row(self->out, self->board, y);
    }
    return NULL;
}

const gtp_handler gtp_board_commands[] = {
    {"boardsize", boardsize},
    {"rectangular_boardsize", boardsize},
    {"clear_board", clear_board},
    {"komi", komi},
    {"get_komi", get_komi},
    {"play", play},
    {"undo", undo},
    {"set_position", set_position},
    {"showboard", showboard, true},
    {"gogui-rules_board", showboard, false},
    {NULL},
};
