#include <stdio.h>
#include <string.h>

#include "tests/support/go.h"

/* The oracle: a plain grid, flood fill, and a list of every earlier position. */
enum { SIDE = 5, MAX_GAME_LENGTH = 150 };

typedef struct plain_position {
    char stones[SIDE][SIDE];
    int turn;
    int captures[2];
    bool has_passed;
} plain_position;

typedef struct plain_game {
    qs_rules rules;
    qs_ko_rule ko;
    bool allows_suicide, has_button;
    int width, height, length;
    plain_position history[MAX_GAME_LENGTH + 2];
} plain_game;

static const int steps[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

static bool breathes(const plain_game *game, const plain_position *at, int x, int y, int colour,
                     bool seen[SIDE][SIDE])
{
    if (x < 0 || y < 0 || x >= game->width || y >= game->height || seen[x][y])
        return false;
    seen[x][y] = true;
    bool found = at->stones[x][y] == QS_EMPTY;
    for (int i = 0; i < 4 && at->stones[x][y] == colour; i++)
        found |= breathes(game, at, x + steps[i][0], y + steps[i][1], colour, seen);
    return found;
}

static int clear_colour(const plain_game *game, plain_position *at, int colour)
{
    plain_position before = *at;
    for (int x = 0; x < game->width; x++) {
        for (int y = 0; y < game->height; y++) {
            if (before.stones[x][y] == colour &&
                !breathes(game, &before, x, y, colour, (bool[SIDE][SIDE]){0})) {
                at->stones[x][y] = QS_EMPTY;
                at->captures[1 - colour]++;
            }
        }
    }
    return at->captures[1 - colour] - before.captures[1 - colour];
}

static bool plain_play(plain_game *game, qs_point point)
{
    plain_position next = game->history[game->length];
    int colour = next.turn;
    next.turn = 1 - colour;
    next.has_passed |= point == QS_PASS;
    if (point != QS_PASS) {
        if (next.stones[QS_POINT_X(point)][QS_POINT_Y(point)] != QS_EMPTY)
            return false;
        next.stones[QS_POINT_X(point)][QS_POINT_Y(point)] = (char)colour;
        clear_colour(game, &next, 1 - colour);
        if (clear_colour(game, &next, colour) && !game->allows_suicide)
            return false;
        for (int i = 0; i <= game->length; i++) {
            bool counts =
                game->ko == QS_SIMPLE_KO
                    ? i == game->length - 1 &&
                          next.captures[colour] > game->history[i + 1].captures[colour]
                    : game->ko == QS_POSITIONAL_SUPERKO || game->history[i].turn == next.turn;
            counts &= !game->has_button || game->history[i].has_passed == next.has_passed;
            if (counts && memcmp(game->history[i].stones, next.stones, sizeof next.stones) == 0)
                return false;
        }
    }
    game->history[++game->length] = next;
    return true;
}

static void assert_same(const qs_board *board, const plain_game *game)
{
    const plain_position *now = &game->history[game->length];
    FOR_EACH_POINT (point, board)
        assert_int_equal(qs_board_stone(board, point),
                         now->stones[QS_POINT_X(point)][QS_POINT_Y(point)]);
    assert_int_equal(qs_board_turn(board), now->turn);
    assert_int_equal(qs_board_captures(board, QS_BLACK), now->captures[QS_BLACK]);
    assert_int_equal(qs_board_captures(board, QS_WHITE), now->captures[QS_WHITE]);
}

/* Those of the named rules, or random ones. */
static void choose_parts(plain_game *game, qs_board *board, uint64_t *random)
{
    game->allows_suicide = game->rules >= QS_NEW_ZEALAND;
    game->ko = game->rules <= QS_KOREAN                                 ? QS_SIMPLE_KO
               : game->rules == QS_AGA || game->rules == QS_NEW_ZEALAND ? QS_SITUATIONAL_SUPERKO
                                                                        : QS_POSITIONAL_SUPERKO;
    if (!random)
        return;
    qs_rule_parts parts = {sizeof parts, .counts_area = true};
    parts.ko = game->ko = random_below(random, 3);
    parts.allows_suicide = game->allows_suicide = random_below(random, 2);
    parts.has_button = game->has_button = random_below(random, 2);
    assert_int_equal(qs_board_set_rule_parts(board, &parts), QS_OK);
}

TEST(random_games_with_undos_match_the_oracle)
{
    uint64_t random = 1;
    int refusals[QS_ERROR_SUPERKO + 1] = {0};
    for (int i = 0; i < 360; i++) {
        plain_game game = {
            .rules = QS_JAPANESE + i % 6, .width = 2 + i / 6 % 4, .height = 2 + i / 24 % 4};
        memset(game.history[0].stones, QS_EMPTY, sizeof game.history[0].stones);
        qs_board *board = go_board_of(game.rules, game.width, game.height);
        choose_parts(&game, board, i % 5 < 2 ? &random : NULL);
        for (int tries = 0; tries < 600 && game.length < MAX_GAME_LENGTH; tries++) {
            int x = random_below(&random, game.width), y = random_below(&random, game.height);
            int whim = random_below(&random, 30);
            if (whim == 0 && game.length) {
                assert_int_equal(qs_board_undo(board), QS_OK);
                game.length--;
            } else {
                qs_point point = whim == 1 ? QS_PASS : QS_POINT(x, y);
                qs_status status = qs_board_play(board, point);
                assert_int_equal(status == QS_OK, plain_play(&game, point));
                refusals[status]++;
            }
            assert_same(board, &game);
        }
        qs_board_destroy(board);
    }
    assert_true(refusals[QS_ERROR_KO] > 50 && refusals[QS_ERROR_SUPERKO] > 50 &&
                refusals[QS_ERROR_SUICIDE] > 50);
}

static long count_sequences(const go_board *board, int colour, int moves)
{
    long count = 0;
    for (int i = 0; i < board->free_count; i++) {
        int cell = board->free_cells[i];
        if (qs_go_is_suicide(board, cell, colour) || go_retakes_ko(board, cell, colour))
            continue;
        if (moves == 1) {
            count++;
            continue;
        }
        go_board next = *board;
        qs_go_board_play(&next, cell, colour);
        count += count_sequences(&next, opponent(colour), moves - 1);
    }
    return count;
}

TEST(nine_by_nine_has_its_published_move_counts)
{
    static const long published[] = {81, 6480, 511920, 39929136};
    qs_board *board = go_board_of(QS_CHINESE, 9, 9);
    for (int moves = 1; moves <= COUNT_OF(published); moves++)
        assert_int_equal(count_sequences(&board->go->board, QS_BLACK, moves), published[moves - 1]);
    qs_board_destroy(board);
}

/* A position is legal if its stones can be played one by one without a capture. */
static long count_positions(const go_board *board, int index)
{
    if (index == board->width * board->height)
        return 1;
    long count = count_positions(board, index + 1);
    for (int colour = QS_BLACK; colour <= QS_WHITE; colour++) {
        go_board next = *board;
        qs_go_board_play(&next, cell_of(QS_POINT(index % board->width, index / board->width)),
                         colour);
        if (next.last_captured == NO_CELL)
            count += count_positions(&next, index + 1);
    }
    return count;
}

TEST(small_boards_have_tromps_numbers_of_legal_positions)
{
    static const int published[][3] = {{2, 2, 57}, {2, 3, 489}, {3, 3, 12675}, {3, 4, 321689}};
    for (int i = 0; i < COUNT_OF(published); i++) {
        qs_board *board = go_board_of(QS_CHINESE, published[i][0], published[i][1]);
        assert_int_equal(count_positions(&board->go->board, 0), published[i][2]);
        qs_board_destroy(board);
    }
}

TEST(fixed_handicaps_are_those_of_gtp)
{
    static const struct {
        int size, stones;
        const char *points; /* null if there is no such placement */
    } cases[] = {
        {19, 2, "D4 Q16"},
        {19, 3, "D4 Q16 D16"},
        {19, 5, "D4 Q16 D16 Q4 K10"},
        {19, 6, "D4 Q16 D16 Q4 D10 Q10"},
        {19, 9, "D4 Q16 D16 Q4 D10 Q10 K4 K16 K10"},
        {9, 4, "C3 G7 C7 G3"},
        {13, 2, "D4 K10"},
        {19, 10, NULL},
        {19, 1, NULL},
        {10, 5, NULL},
        {7, 5, NULL},
        {6, 2, NULL},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        qs_board *board = go_board_of(QS_JAPANESE, cases[i].size, cases[i].size);
        const char *points = cases[i].points;
        assert_int_equal(qs_board_place_handicap(board, cases[i].stones),
                         points ? QS_OK : QS_ERROR_HANDICAP);
        for (qs_point point; points && *points;) {
            qs_board_read_point(board, &points, &point);
            assert_int_equal(qs_board_stone(board, point), QS_BLACK);
        }
        assert_int_equal(board->go->board.free_count,
                         cases[i].size * cases[i].size - qs_board_handicap(board));
        assert_int_equal(qs_board_turn(board), points ? QS_WHITE : QS_BLACK);
        qs_board_destroy(board);
    }
}

TEST(star_points_are_where_boards_are_printed_with_them)
{
    static const struct {
        int width, height;
        const char *points;
    } cases[] = {
        {19, 19, "d4 p16 d16 p4 d10 p10 j4 j16 j10 "},
        {15, 15, "d4 l12 d12 l4 h8 "},
        {9, 9, "c3 g7 c7 g3 e5 "},
        {19, 9, "d3 p7 d7 p3 j5 "},
        {20, 20, "d4 q17 d17 q4 "},
        {7, 7, "c3 e5 c5 e3 "},
        {6, 19, ""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        qs_board_options options = {sizeof options, QS_FREESTYLE, cases[i].width, cases[i].height};
        qs_board *board;
        assert_int_equal(qs_board_create(&options, &board), QS_OK);
        qs_point points[9];
        char names[64] = "", name[QS_POINT_NAME_SIZE];
        for (int k = 0, at = 0, count = qs_board_star_points(board, points); k < count; k++)
            at += sprintf(names + at, "%s ", qs_board_point_name(board, points[k], name));
        assert_string_equal(names, cases[i].points);
        qs_board_destroy(board);
    }
}

TEST(every_rule_set_has_one_name)
{
    int count = 0;
    qs_rules found;
    for (qs_rules rules = -1; rules <= QS_RULES_LIMIT; rules++) {
        const char *name = qs_rules_name(rules);
        assert_int_equal(name != NULL,
                         qs_board_size(&(qs_board_options){sizeof(qs_board_options), rules}) > 0);
        count += name && qs_rules_from_name(name, &found) == QS_OK && found == rules;
    }
    assert_int_equal(count, 11);
    assert_int_equal(qs_rules_from_name("New-Zealand", &found), QS_OK);
    assert_int_equal(found, QS_NEW_ZEALAND);
    assert_int_equal(qs_rules_from_name("", &found), QS_ERROR_BAD_VALUE);
    assert_int_equal(qs_rules_from_name(NULL, &found), QS_ERROR_ARGUMENT);
}

TEST(two_passes_end_play_which_may_resume_up_to_the_move_limit)
{
    qs_board *board = go_board_of(QS_JAPANESE, 9, 9);
    play_go(board, "J9 pass PASS");
    assert_int_equal(qs_board_result(board), QS_PASSED_OUT);
    assert_int_equal(qs_board_move(board, 0), QS_POINT(8, 8));
    play_go(board, "a1");
    assert_int_equal(qs_board_result(board), QS_PLAYING);
    while (qs_board_move_count(board) < QS_MAX_GO_MOVES)
        play_go(board, "pass");
    assert_int_equal(qs_board_play(board, QS_PASS), QS_ERROR_TOO_MANY_MOVES);
    const qs_report *report;
    assert_int_equal(qs_engine_solve(fresh_engine(), board, QS_VCF, NULL, &report),
                     QS_ERROR_UNSUPPORTED);
    qs_board_destroy(board);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_games_with_undos_match_the_oracle),
        cmocka_unit_test(nine_by_nine_has_its_published_move_counts),
        cmocka_unit_test(small_boards_have_tromps_numbers_of_legal_positions),
        cmocka_unit_test(fixed_handicaps_are_those_of_gtp),
        cmocka_unit_test(star_points_are_where_boards_are_printed_with_them),
        cmocka_unit_test(every_rule_set_has_one_name),
        cmocka_unit_test(two_passes_end_play_which_may_resume_up_to_the_move_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
