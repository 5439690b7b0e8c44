#include "cli/analysis/game.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/points.h"
#include "support/boards.h"
#include "support/fail.h"
#include "support/parse.h"

enum { MAX_KOMI = 400, MAX_MOVES = QS_MAX_GO_MOVES - 1 };

static qs_board *empty_board(const query_game *game)
{
    qs_board_options options = {sizeof options, QS_PLAY_GO_RULES, game->width, game->height};
    qs_board *board = NULL;
    qs_board_create(&options, &board);
    return allocated(board);
}

static bool parse_coordinates(const qs_board *board, char *text, qs_point *point)
{
    const qs_board_options *size = qs_board_describe(board);
    size_t length = strlen(text);
    if (*text != '(' || text[length - 1] != ')')
        return false;
    text[length - 1] = '\0';
    int64_t xy[2];
    if (parse_numbers(text + 1, xy, 2) != 2 || xy[0] < 0 || xy[0] >= size->width || xy[1] < 0 ||
        xy[1] >= size->height)
        return false;
    *point = (qs_point)QS_POINT(xy[0], size->height - 1 - xy[1]);
    return true;
}

bool read_point(fields request, const char *name, const qs_board *board, const json_t *value,
                qs_point *point)
{
    char *copy = allocated(strdup(text_of(value) ? text_of(value) : "")), *text = trimmed(copy);
    bool is_read = parse_point(board, same_word(text, "pss") ? "pass" : text, point) == QS_OK ||
                   parse_coordinates(board, text, point);
    free(copy);
    return is_read ||
           refuse(request, name, "Not a point of this board: %s", excerpt_of_value(value).text);
}

static bool read_moves(fields request, const char *name, const qs_board *board, move_list *list)
{
    const json_t *pairs = field(request, name);
    size_t count = json_array_size(pairs);
    if (pairs && !json_is_array(pairs))
        return refuse(request, name, "Expected a list of pairs such as [\"B\",\"Q16\"]");
    if (count > MAX_MOVES)
        return refuse(request, name, "There may be at most %d", MAX_MOVES);
    list->moves = allocated(calloc(count + 1, sizeof *list->moves));
    for (size_t i = 0; i < count; i++) {
        const json_t *pair = json_array_get(pairs, i);
        qs_colour colour;
        qs_point point;
        if (json_array_size(pair) != 2 || !colour_of(json_array_get(pair, 0), &colour))
            return refuse(request, name, "Expected a pair such as [\"B\",\"Q16\"]: %s",
                          excerpt_of_value(pair).text);
        if (!read_point(request, name, board, json_array_get(pair, 1), &point))
            return false;
        list->moves[list->count++] = (game_move){(int16_t)colour, (int16_t)point};
    }
    return true;
}

static bool read_stones_and_moves(query_game *game, fields request, const qs_board *board)
{
    if (!read_moves(request, "initialStones", board, &game->stones))
        return false;
    for (int i = 0; i < game->stones.count; i++)
        if (game->stones.moves[i].point == QS_PASS)
            return refuse(request, "initialStones", "A pass is no stone");
    if (!require(request, "moves") || !read_moves(request, "moves", board, &game->played))
        return false;
    game->first_turn = game->played.count ? game->played.moves->colour : QS_EMPTY;
    return read_colour(request, "initialPlayer", &game->first_turn);
}

static bool read_komi(query_game *game, fields from)
{
    double komi = game->komi / 100.0;
    if (!read_number(from, "komi", -MAX_KOMI, MAX_KOMI, &komi))
        return false;
    game->komi = (int32_t)lround(100 * komi);
    return 2 * komi == floor(2 * komi) || refuse(from, "komi", "Expected a multiple of 0.5");
}

static bool parse_rules(const json_t *value, qs_rule_parts *rules)
{
    char *dumped = json_is_object(value) ? json_dumps(value, JSON_COMPACT) : NULL;
    bool is_read = qs_rule_parts_from_text(dumped ? dumped : text_of(value), rules) == QS_OK;
    free(dumped);
    return is_read;
}

static bool read_compensation(qs_rule_parts *rules, fields request)
{
    static const char *const words[] = {
        [QS_NO_COMPENSATION] = "0", [QS_EVERY_STONE] = "N", [QS_ALL_BUT_ONE] = "N-1"};
    const json_t *value = field(request, "whiteHandicapBonus");
    return !value ||
           (text_of(value) && parse_choice(text_of(value), words, 3, &rules->compensation)) ||
           refuse(request, "whiteHandicapBonus", "Expected \"0\", \"N\" or \"N-1\"");
}

static bool read_rules(query_game *game, fields request, qs_board *board)
{
    json_t *rules = field(request, "rules");
    if (!parse_rules(rules, &game->rules))
        return refuse(request, "rules",
                      json_is_object(rules)
                          ? "A rule or its value is unknown, or a button lacks area scoring: %s"
                          : "Expected a name such as \"chinese\", or an object of rules, not %s",
                      excerpt_of_value(rules).text);
    qs_board_set_rule_parts(board, &game->rules);
    game->komi = qs_board_komi(board); /* the usual one, which in KataGo no handicap changes */
    return read_komi(game, (fields){rules, request.id}) && read_komi(game, request) &&
           read_compensation(&game->rules, request);
}

/* The stones are played, so that none is left without a liberty. Returns how many there are if all
 * are black, or else -1. */
static int set_up(const query_game *game, qs_board *board)
{
    qs_board_set_rule_parts(board, &game->rules);
    qs_board_set_komi(board, game->komi);
    int counts[2] = {0};
    for (int i = 0; i < game->stones.count; i++) {
        game_move stone = game->stones.moves[i];
        qs_colour before = qs_board_stone(board, stone.point);
        if (before != QS_EMPTY) {
            counts[before]--;
            qs_board_set_stone(board, stone.point, QS_EMPTY);
        }
        counts[stone.colour]++;
        qs_board_play_as(board, stone.colour, stone.point, true);
    }
    qs_board_set_captures(board, QS_BLACK, 0);
    qs_board_set_captures(board, QS_WHITE, 0);
    int black_alone = counts[QS_WHITE] ? -1 : counts[QS_BLACK];
    qs_colour by_stones = black_alone > 1 ? QS_WHITE : QS_BLACK;
    qs_board_set_turn(board, game->first_turn == QS_EMPTY ? by_stones : game->first_turn);
    return black_alone;
}

/* As in KataGo, a game that was played may have broken its rules on ko and suicide. A move that
 * they ban is illegal here only if it is on a stone, or takes off nothing but itself. */
static bool play(qs_board *board, game_move move)
{
    if (qs_board_play_as(board, move.colour, move.point, false) == QS_OK)
        return true;
    int32_t lost = qs_board_captures(board, !move.colour);
    return qs_board_play_as(board, move.colour, move.point, true) == QS_OK &&
           qs_board_captures(board, !move.colour) != lost + 1;
}

/* KaTrain looks for the first two words of this error. */
static bool check_moves(const query_game *game, fields request, qs_board *board)
{
    set_up(game, board);
    for (int i = 0; i < game->played.count; i++)
        if (!play(board, game->played.moves[i]))
            return refuse(request, "moves", "Illegal move %d: %s", i,
                          name_of_point(board, game->played.moves[i].point).text);
    return true;
}

static bool read_side(fields request, const char *name, int32_t *side)
{
    int64_t length = 0;
    bool is_read = require(request, name) && read_integer(request, name, 2, QS_MAX_SIZE, &length);
    *side = (int32_t)length;
    return is_read;
}

bool game_read(query_game *game, fields request)
{
    if (!read_side(request, "boardXSize", &game->width) ||
        !read_side(request, "boardYSize", &game->height))
        return false;
    qs_board *board = empty_board(game);
    bool is_read = read_stones_and_moves(game, request, board) &&
                   read_rules(game, request, board) && check_moves(game, request, board);
    qs_board_destroy(board);
    return is_read;
}

void game_free(query_game *game)
{
    free(game->stones.moves);
    free(game->played.moves);
}

/* Black's stones before White's first, among so many moves. If White too then moves twice running,
 * they are a position that is being entered. This is KataGo's rule, by which clients expect the
 * lead to be counted; qs_board_infer_handicap has another. */
static int opening_run(const game_move *moves, int count)
{
    int run = 0;
    for (int i = 0; i < count; i++) {
        if (moves[i].colour == QS_WHITE && i + 1 < count && moves[i + 1].colour == QS_WHITE)
            return 0;
        if (moves[i].colour == QS_WHITE && moves[i].point != QS_PASS)
            break;
        run += moves[i].point != QS_PASS;
    }
    return run;
}

qs_board *game_board(const query_game *game, int turn, bool infers_handicap)
{
    qs_board *board = empty_board(game);
    int handicap = set_up(game, board);
    for (int i = 0; i < turn; i++)
        play(board, game->played.moves[i]);
    if (handicap >= 0 && infers_handicap)
        handicap += opening_run(game->played.moves, turn);
    qs_board_set_handicap(board, handicap > 1 ? handicap : 0);
    return board;
}
