/* The Go Text Protocol, version 2: setting up a game and scoring it. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/integer.h"
#include "cli/commands.h"
#include "cli/protocol/inbox.h"
#include "cli/records.h"
#include "cli/render/count.h"
#include "cli/text.h"
#include "cli/values.h"

typedef struct gtp {
    const options *given;
    qs_board *board;
    qs_scorer *scorer;
    const qs_score *score; /* of the board as it stands, or null */
    FILE *out;             /* the text of the reply in hand */
    bool has_ended;
} gtp;

/* A command writes its reply to self->out and returns null, or returns why it failed. */
typedef const char *gtp_command(gtp *self, char *arguments);

static const char syntax_error[] = "syntax error";

static bool read_colour(const char *word, qs_colour *colour)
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

static void print_vertex(const gtp *self, qs_point point, bool is_first)
{
    char name[QS_POINT_NAME_SIZE];
    fprintf(self->out, "%s%s", is_first ? "" : " ", qs_board_point_name(self->board, point, name));
}

static void set_board(gtp *self, qs_board *board)
{
    qs_board_destroy(self->board);
    self->board = board;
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

static const char *boardsize(gtp *self, char *arguments)
{
    int64_t sides[2];
    int count = read_numbers(arguments, sides, 2);
    if (count < 1)
        return syntax_error;
    int64_t width = sides[0], height = sides[count - 1];
    bool fits = width > 0 && width < INT32_MAX && height > 0 && height < INT32_MAX;
    return fits && make_board(self, (int32_t)width, (int32_t)height) ? NULL : "unacceptable size";
}

static const char *clear_board(gtp *self, char *arguments)
{
    (void)arguments;
    const qs_board_options *size = qs_board_describe(self->board);
    return make_board(self, size->width, size->height) ? NULL : qs_status_text(QS_ERROR_MEMORY);
}

static const char *komi(gtp *self, char *arguments)
{
    int32_t hundredths;
    if (!read_hundredths(arguments, &hundredths))
        return syntax_error;
    qs_board_set_komi(self->board, hundredths);
    return NULL;
}

/* The controller is the judge of repetition: its rules may be looser than ours. */
static const char *play(gtp *self, char *arguments)
{
    qs_colour colour;
    qs_point point;
    if (!read_colour(take_word(&arguments), &colour))
        return syntax_error;
    qs_status status = read_vertex(self, arguments, &point);
    if (status == QS_OK)
        status = qs_board_play_as(self->board, colour, point, false);
    if (status == QS_ERROR_SUPERKO)
        status = qs_board_play_as(self->board, colour, point, true);
    return status == QS_OK ? NULL : status == QS_ERROR_SYNTAX ? syntax_error : "illegal move";
}

static const char *undo(gtp *self, char *arguments)
{
    (void)arguments;
    return qs_board_undo(self->board) == QS_OK ? NULL : "cannot undo";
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
        return syntax_error;
    if (count_stones(self))
        return "board not empty";
    int32_t stones = asked < size->width * size->height && asked > 0 ? (int32_t)asked : 0;
    while (qs_board_place_handicap(self->board, stones) != QS_OK)
        if (!may_place_fewer || --stones < 2)
            return "invalid number of stones";
    for (qs_point point = 0, listed = 0; point < QS_POINT_LIMIT; point++)
        if (qs_board_stone(self->board, point) != QS_EMPTY)
            print_vertex(self, point, !listed++);
    return NULL;
}

static const char *fixed_handicap(gtp *self, char *arguments)
{
    return place_handicap(self, arguments, false);
}

static const char *place_free_handicap(gtp *self, char *arguments)
{
    return place_handicap(self, arguments, true);
}

static const char *set_free_handicap(gtp *self, char *arguments)
{
    if (count_stones(self))
        return "board not empty";
    bool listed[QS_POINT_LIMIT] = {0};
    int32_t count = 0;
    for (qs_point point; *arguments; count++) {
        qs_status status = read_vertex(self, take_word(&arguments), &point);
        if (status != QS_OK || point == QS_PASS || listed[point])
            return status == QS_ERROR_SYNTAX ? syntax_error : "bad vertex list";
        listed[point] = true;
    }
    if (count < 2 || qs_board_set_handicap(self->board, count) != QS_OK)
        return "bad vertex list";
    for (qs_point point = 0; point < QS_POINT_LIMIT; point++)
        if (listed[point])
            qs_board_set_stone(self->board, point, QS_BLACK);
    qs_board_set_turn(self->board, QS_WHITE);
    return NULL;
}

static const char *loadsgf(gtp *self, char *arguments)
{
    const char *path = take_word(&arguments);
    int32_t before_move = 0;
    if (!*path || (*arguments && !read_count(arguments, 1, INT32_MAX, &before_move)))
        return syntax_error;
    if (strcmp(path, "-") == 0)
        return "cannot load file"; /* standard input carries the commands */
    record_file file;
    records_open(&file, path, stderr);
    qs_board *board =
        records_next(&file, qs_board_describe(self->board)->rules, self->given->has_rules,
                     before_move ? before_move - 1 : NOT_GIVEN);
    bool is_loaded = board && !file.has_failed;
    records_close(&file);
    if (!is_loaded) {
        qs_board_destroy(board);
        return "cannot load file";
    }
    set_board(self, board);
    return NULL;
}

static const qs_score *score_of(gtp *self)
{
    qs_score_request request = {
        .struct_size = sizeof request,
        .seed = self->given->request.seed,
        .plain_count = self->given->plain_count,
        .is_final = true,
    };
    if (!self->score)
        qs_scorer_score(self->scorer, self->board, &request, &self->score);
    return self->score;
}

static const char *final_score(gtp *self, char *arguments)
{
    (void)arguments;
    fputs(result_text_of(score_of(self)->lead).text, self->out);
    return NULL;
}

static void print_chain(const gtp *self, qs_point point, bool listed[QS_POINT_LIMIT], bool is_first)
{
    listed[point] = true;
    print_vertex(self, point, is_first);
    const qs_point neighbours[] = {point - 1, point + 1, point - QS_POINT(0, 1),
                                   point + QS_POINT(0, 1)};
    for (int i = 0; i < COUNT_OF(neighbours); i++)
        if (qs_board_stone(self->board, neighbours[i]) == qs_board_stone(self->board, point) &&
            !listed[neighbours[i]])
            print_chain(self, neighbours[i], listed, false);
}

static const char *final_status_list(gtp *self, char *arguments)
{
    static const int marks[] = {0, QS_MARK_DEAD, QS_MARK_SEKI};
    int32_t status;
    if (!read_choice(arguments, (const char *const[]){"alive", "dead", "seki"}, 3, &status))
        return syntax_error;
    const qs_score *score = score_of(self);
    bool listed[QS_POINT_LIMIT] = {0};
    for (qs_point point = 0, chains = 0; point < QS_POINT_LIMIT; point++) {
        if (qs_board_stone(self->board, point) == QS_EMPTY || listed[point] ||
            (score->marks[point] & (QS_MARK_DEAD | QS_MARK_SEKI)) != marks[status])
            continue;
        fputs(chains++ ? "\n" : "", self->out);
        print_chain(self, point, listed, true);
    }
    return NULL;
}

static const char *showboard(gtp *self, char *arguments)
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

static const char *quit(gtp *self, char *arguments)
{
    (void)arguments;
    self->has_ended = true;
    return NULL;
}

static gtp_command known_command, list_commands;

static const struct {
    const char *name;
    gtp_command *obey;
    const char *answer; /* if it is always the same */
    bool keeps_board;
} commands[] = {
    {"protocol_version", NULL, "2", true},
    {"name", NULL, "Quinstone", true},
    {"version", NULL, QS_VERSION, true},
    {"known_command", known_command, NULL, true},
    {"list_commands", list_commands, NULL, true},
    {"quit", quit, NULL, true},
    {"boardsize", boardsize, NULL, false},
    {"clear_board", clear_board, NULL, false},
    {"komi", komi, NULL, false},
    {"play", play, NULL, false},
    {"undo", undo, NULL, false},
    {"fixed_handicap", fixed_handicap, NULL, false},
    {"place_free_handicap", place_free_handicap, NULL, false},
    {"set_free_handicap", set_free_handicap, NULL, false},
    {"loadsgf", loadsgf, NULL, false},
    {"final_score", final_score, NULL, true},
    {"final_status_list", final_status_list, NULL, true},
    {"showboard", showboard, NULL, true},
};

static int command_named(const char *name)
{
    int index = COUNT_OF(commands) - 1;
    while (index >= 0 && strcmp(commands[index].name, name) != 0)
        index--;
    return index;
}

static const char *known_command(gtp *self, char *arguments)
{
    fputs(command_named(arguments) >= 0 ? "true" : "false", self->out);
    return NULL;
}

static const char *list_commands(gtp *self, char *arguments)
{
    (void)arguments;
    for (int i = 0; i < COUNT_OF(commands); i++)
        fprintf(self->out, "%s%s", i ? "\n" : "", commands[i].name);
    return NULL;
}

static const char *dispatch(gtp *self, const char *name, char *arguments)
{
    int index = command_named(name);
    if (index < 0)
        return "unknown command";
    if (!commands[index].keeps_board)
        self->score = NULL;
    if (commands[index].obey)
        return commands[index].obey(self, arguments);
    fputs(commands[index].answer, self->out);
    return NULL;
}

/* Drops control characters and the comment. */
static char *cleaned(char *line)
{
    char *to = line;
    for (const char *from = line; *from && *from != '#'; from++)
        if (*from == '\t' || !iscntrl((unsigned char)*from))
            *to++ = *from;
    *to = '\0';
    return trimmed(line);
}

static void obey(gtp *self, char *line, const char *fault)
{
    line = cleaned(line);
    if (!*line && !fault)
        return;
    const char *name = take_word(&line), *id = "";
    if (*name && !name[strspn(name, "0123456789")]) {
        id = name;
        name = take_word(&line);
    }
    char *text;
    size_t length;
    if (!(self->out = open_memstream(&text, &length)))
        abort();
    fault = fault ? fault : dispatch(self, name, line);
    fclose(self->out);
    printf("%c%s %s\n\n", fault ? '?' : '=', id, fault ? fault : text);
    fflush(stdout);
    free(text);
}

static urgency can_wait(const char *line)
{
    (void)line;
    return CAN_WAIT;
}

int run_gtp(const options *given)
{
    gtp self = {.given = given};
    qs_board_options layout = given->board;
    layout.rules = given->has_rules ? layout.rules : QS_CHINESE;
    inbox *input = inbox_open(can_wait);
    bool is_ready = input && qs_board_create(&layout, &self.board) == QS_OK &&
                    qs_scorer_create(&self.scorer) == QS_OK;
    if (is_ready && given->has_komi)
        qs_board_set_komi(self.board, given->komi);
    const char *fault;
    for (char *line; is_ready && !self.has_ended && (line = inbox_next(input, &fault));)
        obey(&self, line, fault);
    qs_scorer_destroy(self.scorer);
    qs_board_destroy(self.board);
    return is_ready ? DONE : fail(BAD_INPUT, "%s", qs_status_text(QS_ERROR_MEMORY));
}
