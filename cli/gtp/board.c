/* The commands that set up the board and play on it. */
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "cli/flags.h"
#include "cli/gtp/session.h"
#include "cli/records.h"
#include "cli/text.h"
#include "cli/values.h"

bool gtp_read_colour(const char *word, qs_colour *colour)
{
    if (!read_choice(word, (const char *const[]){"b", "w", "black", "white"}, 4, colour))
        return false;
    *colour %= 2;
    return true;
}

static qs_status read_vertex(const gtp *self, const char *word, qs_point *point)
{
    qs_status status = qs_board_read_point(self->board, &word, point);
    return status == QS_OK && (*word || *point == QS_NO_POINT) ? QS_ERROR_SYNTAX : status;
}

void gtp_print_vertex(const gtp *self, qs_point point, bool is_first)
{
    char name[QS_POINT_NAME_SIZE];
    fprintf(self->out, "%s%s", is_first ? "" : " ", qs_board_point_name(self->board, point, name));
}

static void set_board(gtp *self, qs_board *board)
{
    qs_board_destroy(self->board);
    self->board = board;
    self->has_set_up = false;
    self->opening_stones = 0;
    clock_restart(&self->clocks[QS_BLACK]);
    clock_restart(&self->clocks[QS_WHITE]);
}

static bool make_board(gtp *self, int32_t width, int32_t height)
{
    qs_board_options layout = *qs_board_describe(self->board);
    layout.width = width;
    layout.height = height;
    qs_board *board;
    if (qs_board_create(&layout, &board) != QS_OK)
        return false;
    qs_board_set_komi(board, qs_board_komi(self->board));
    set_board(self, board);
    return true;
}

const char *gtp_boardsize(gtp *self, char *arguments)
{
    int64_t sides[2];
    int count = read_numbers(arguments, sides, 2);
    if (count < 1)
        return SYNTAX_ERROR;
    int64_t width = sides[0], height = sides[count - 1];
    bool fits = width > 0 && width < INT32_MAX && height > 0 && height < INT32_MAX;
    return fits && make_board(self, (int32_t)width, (int32_t)height) ? NULL : "unacceptable size";
}

const char *gtp_clear_board(gtp *self, char *arguments)
{
    (void)arguments;
    const qs_board_options *size = qs_board_describe(self->board);
    return make_board(self, size->width, size->height) ? NULL : qs_status_text(QS_ERROR_MEMORY);
}

const char *gtp_komi(gtp *self, char *arguments)
{
    const double most = 1e6; /* any komi must be taken, and beyond this they are all alike */
    char *end;
    double points = strtod(arguments, &end);
    if (end == arguments || *end || !isfinite(points))
        return SYNTAX_ERROR;
    qs_board_set_komi(self->board, (int32_t)lround(100 * fmin(fmax(points, -most), most)));
    return NULL;
}

const char *gtp_get_komi(gtp *self, char *arguments)
{
    (void)arguments;
    fprintf(self->out, "%.8g", qs_board_komi(self->board) / 100.0);
    return NULL;
}

/* KataGo's and KGS's names are ours, but for case, underscores and a few suffixes. */
const char *gtp_set_rules(gtp *self, char *arguments)
{
    for (char *at = arguments; (at = strchr(at, '_'));)
        *at = '-';
    for (qs_rules rules = QS_JAPANESE; rules <= QS_TROMP_TAYLOR; rules++) {
        size_t length = strlen(rules_name(rules));
        if (strncasecmp(arguments, rules_name(rules), length) == 0 &&
            (!arguments[length] || same_word(arguments + length, "-ogs") ||
             same_word(arguments + length, "-kgs"))) {
            self->has_rules = true;
            qs_board_set_rules(self->board, rules);
            return NULL;
        }
    }
    return "unknown rules; choose " GO_RULES_NAMES;
}

/* Some controllers give a handicap as a run of Black's moves. */
static void note_opening(gtp *self, int stones)
{
    self->opening_stones = stones;
    if (!self->has_set_up)
        qs_board_set_handicap(self->board, stones);
}

/* The controller is the judge of repetition: its rules may be looser than ours. */
qs_status gtp_play_move(gtp *self, qs_colour colour, qs_point point)
{
    qs_status status = qs_board_play_as(self->board, colour, point, false);
    if (status == QS_ERROR_SUPERKO)
        status = qs_board_play_as(self->board, colour, point, true);
    if (status == QS_OK && colour == QS_BLACK && point != QS_PASS &&
        qs_board_move_count(self->board) == self->opening_stones + 1)
        note_opening(self, self->opening_stones + 1);
    return status;
}

const char *gtp_play(gtp *self, char *arguments)
{
    qs_colour colour;
    qs_point point;
    if (!gtp_read_colour(take_word(&arguments), &colour))
        return SYNTAX_ERROR;
    qs_status status = read_vertex(self, arguments, &point);
    if (status == QS_OK)
        status = gtp_play_move(self, colour, point);
    return status == QS_OK ? NULL : status == QS_ERROR_SYNTAX ? SYNTAX_ERROR : "illegal move";
}

const char *gtp_undo(gtp *self, char *arguments)
{
    (void)arguments;
    if (qs_board_undo(self->board) != QS_OK)
        return "cannot undo";
    if (qs_board_move_count(self->board) < self->opening_stones)
        note_opening(self, self->opening_stones - 1);
    return NULL;
}

static int count_stones(const gtp *self)
{
    int count = 0;
    for (qs_point point = 0; point < QS_POINT_LIMIT; point++)
        count += qs_board_stone(self->board, point) != QS_EMPTY;
    return count;
}

static const char *place_handicap(gtp *self, const char *arguments, bool may_place_fewer)
{
    const qs_board_options *size = qs_board_describe(self->board);
    int64_t asked;
    if (read_numbers(arguments, &asked, 1) != 1)
        return SYNTAX_ERROR;
    if (count_stones(self))
        return "board not empty";
    int32_t stones = asked < size->width * size->height && asked > 0 ? (int32_t)asked : 0;
    while (qs_board_place_handicap(self->board, stones) != QS_OK)
        if (!may_place_fewer || --stones < 2)
            return "invalid number of stones";
    self->has_set_up = true;
    for (qs_point point = 0, listed = 0; point < QS_POINT_LIMIT; point++)
        if (qs_board_stone(self->board, point) != QS_EMPTY)
            gtp_print_vertex(self, point, !listed++);
    return NULL;
}

const char *gtp_fixed_handicap(gtp *self, char *arguments)
{
    return place_handicap(self, arguments, false);
}

const char *gtp_place_free_handicap(gtp *self, char *arguments)
{
    return place_handicap(self, arguments, true);
}

const char *gtp_set_free_handicap(gtp *self, char *arguments)
{
    if (count_stones(self))
        return "board not empty";
    bool listed[QS_POINT_LIMIT] = {0};
    int32_t count = 0;
    for (qs_point point; *arguments; count++) {
        qs_status status = read_vertex(self, take_word(&arguments), &point);
        if (status != QS_OK || point == QS_PASS || listed[point])
            return status == QS_ERROR_SYNTAX ? SYNTAX_ERROR : "bad vertex list";
        listed[point] = true;
    }
    if (count < 2 || qs_board_set_handicap(self->board, count) != QS_OK)
        return "bad vertex list";
    for (qs_point point = 0; point < QS_POINT_LIMIT; point++)
        if (listed[point])
            qs_board_set_stone(self->board, point, QS_BLACK);
    qs_board_set_turn(self->board, QS_WHITE);
    self->has_set_up = true;
    return NULL;
}

const char *gtp_loadsgf(gtp *self, char *arguments)
{
    const char *path = take_word(&arguments);
    int32_t before_move = 0;
    if (!*path || (*arguments && !read_count(arguments, 1, INT32_MAX, &before_move)))
        return SYNTAX_ERROR;
    if (strcmp(path, "-") == 0)
        return "cannot load file"; /* standard input carries the commands */
    options given = {.game = NOT_GIVEN, .has_rules = self->has_rules, .handicap = NOT_GIVEN};
    given.board.rules = qs_board_describe(self->board)->rules;
    record_file file;
    bool is_loaded = records_open(&file, path, &given) && records_only(&file) &&
                     records_need_go(&file) &&
                     records_replay(&file, before_move ? before_move - 1 : NOT_GIVEN);
    if (is_loaded)
        set_board(self, records_take_board(&file));
    records_close(&file);
    if (!is_loaded)
        return "cannot load file";
    self->has_set_up = true;
    return NULL;
}

const char *gtp_showboard(gtp *self, char *arguments)
{
    (void)arguments;
    const qs_board_options *size = qs_board_describe(self->board);
    char name[QS_POINT_NAME_SIZE];
    fputs("\n  ", self->out);
    for (int x = 0; x < size->width; x++)
        fprintf(self->out, " %c", *qs_board_point_name(self->board, x, name));
    for (int y = size->height - 1; y >= 0; y--) {
        fprintf(self->out, "\n%2d", y + 1);
        for (int x = 0; x < size->width; x++)
            fprintf(self->out, " %c", "XO."[qs_board_stone(self->board, QS_POINT(x, y))]);
    }
    return NULL;
}
