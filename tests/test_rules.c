#include "tests/support/games.h"
#include "tests/support/oracle.h"

static void count_games(qs_board *board, long results[])
{
    results[qs_board_result(board)]++;
    for (qs_point point = 0; point < QS_POINT(0, 3); point++) {
        if (qs_board_play(board, point) == QS_OK) {
            count_games(board, results);
            qs_board_undo(board);
        }
    }
}

TEST(tic_tac_toe_has_its_known_number_of_games)
{
    qs_board board = empty_board(QS_FREESTYLE, 3, 3, 3);
    long results[4] = {0};
    count_games(&board, results);
    assert_int_equal(results[QS_BLACK_WON], 131184);
    assert_int_equal(results[QS_WHITE_WON], 77904);
    assert_int_equal(results[QS_DRAWN], 46080);
}

TEST(each_rule_set_judges_a_row_its_own_way)
{
    static const struct {
        const char *row, *blocks;
        const char *wins; /* in the order of qs_rules; Renju's for Black */
    } cases[] = {
        {"c3 d3 e3 f3 g3", "", "yyyyy"},      {"c3 d3 e3 f3 g3", "b3", "yyyyy"},
        {"c3 d3 e3 f3 g3", "b3 h3", "yyynn"}, {"a3 b3 c3 d3 e3", "f3", "yyyyy"},
        {"c3 d4 e5 f6 g7 h8", "", "ynnyn"},   {"c3 c4 c5 c6 c7 c8", "c2 c9", "ynnyn"},
        {"m3 n3 o3 a4 b4", "", "nnnnn"},      {"k5 l4 m3 n2 o1", "j6", "yyyyy"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        for (qs_rules rules = 0; rules < RULE_SETS; rules++) {
            qs_board board = board_with(rules, cases[i].row, cases[i].blocks, QS_WHITE);
            assert_int_equal(qs_board_result(&board),
                             cases[i].wins[rules] == 'y' ? QS_BLACK_WON : QS_PLAYING);
        }
    }
    qs_board white_overline = board_with(QS_RENJU, "", "c3 d3 e3 f3 g3 h3", QS_BLACK);
    assert_int_equal(qs_board_result(&white_overline), QS_WHITE_WON);
}

static void play_out_and_back(qs_board *board, uint64_t *random)
{
    qs_board start = *board;
    row_grid *grid = &board->game.grid;
    while (qs_board_result(board) == QS_PLAYING) {
        qs_point point = random_empty_point(random, grid);
        qs_colour mover = qs_board_turn(board);
        bool foul = has_fouls(grid->rules, mover) && oracle_foul(grid, point) != QS_NO_FOUL;
        assert_int_equal(qs_board_play(board, point), QS_OK);
        bool full = qs_board_move_count(board) == grid->width * grid->height;
        assert_int_equal(qs_board_result(board), oracle_has_row(grid, mover) ? QS_BLACK_WON + mover
                                                 : foul                      ? QS_WHITE_WON
                                                 : full                      ? QS_DRAWN
                                                                             : QS_PLAYING);
    }
    while (qs_board_undo(board) == QS_OK)
        assert_int_equal(qs_board_result(board), QS_PLAYING);
    assert_memory_equal(grid->stones, start.game.grid.stones, sizeof grid->stones);
    assert_int_equal(qs_board_turn(board), QS_BLACK);
}

TEST(random_games_end_when_the_oracle_says_and_undo_to_the_start)
{
    uint64_t random = 1;
    for (int i = 0; i < 400; i++) {
        qs_rules rules = i % RULE_SETS;
        int k = rules == QS_RENJU ? 5 : 2 + random_below(&random, 6);
        int width = k + random_below(&random, 26 - k);
        qs_board board = empty_board(rules, width, 1 + random_below(&random, 25), k);
        play_out_and_back(&board, &random);
    }
}

TEST(forbidden_points_have_their_reasons)
{
    static const struct {
        const char *black, *white;
        qs_foul at_h8;
    } cases[] = {
        {"f8 g8 h6 h7", "", QS_DOUBLE_THREE},
        {"f8 g8 h6 h7", "e8", QS_NO_FOUL},
        {"f8 g8 h6 h7", "d8 j8", QS_NO_FOUL}, /* no room for a straight four */
        {"e8 f8 g8 h6 h7", "", QS_NO_FOUL},   /* four and three */
        {"e8 f8 g8 h5 h6 h7", "d8 h4", QS_DOUBLE_FOUR},
        {"e8 g8 i8 k8", "", QS_DOUBLE_FOUR},       /* X.XXX.X */
        {"e8 f8 i8 k8 l8", "", QS_DOUBLE_FOUR},    /* XX.XX.XX */
        {"d8 e8 f8 j8 k8 l8", "", QS_DOUBLE_FOUR}, /* XXX.X.XXX */
        {"e8 f8 g8 i8 j8", "", QS_OVERLINE},
        {"e8 f8 g8 i8 j8 h4 h5 h6 h7", "", QS_NO_FOUL},   /* a five comes first */
        {"f8 i8 h9 h10 g4 g5 g6 g7", "g3", QS_NO_FOUL},   /* the four at g8 would be a five */
        {"f8 i8 h9 h10 g5 g6 g7 g9 g10", "", QS_NO_FOUL}, /* and here an overline */
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        qs_board board = board_with(QS_RENJU, cases[i].black, cases[i].white, QS_BLACK);
        assert_int_equal(qs_board_foul(&board, point_named("h8")), cases[i].at_h8);
        qs_board_play(&board, point_named("h8"));
        assert_int_equal(qs_board_result(&board) == QS_WHITE_WON, cases[i].at_h8 != QS_NO_FOUL);
    }
}

TEST(forbidden_points_match_the_oracle_on_crowded_boards)
{
    uint64_t random = 2;
    int seen[4] = {0};
    for (int i = 0; i < 500; i++) {
        qs_board board = random_board(&random, QS_RENJU, 12, 11, 20 + i % 30, 90, false);
        for (qs_point point = 0; point < POINT_LIMIT; point++) {
            bool is_empty = board.game.grid.stones[point] == QS_EMPTY;
            qs_foul expected = is_empty ? oracle_foul(&board.game.grid, point) : QS_NO_FOUL;
            assert_int_equal(qs_board_foul(&board, point), expected);
            seen[expected]++;
        }
    }
    assert_true(seen[QS_DOUBLE_THREE] > 500 && seen[QS_DOUBLE_FOUR] > 500 &&
                seen[QS_OVERLINE] > 100);
}

TEST(a_refused_move_changes_nothing)
{
    qs_board board = board_after(QS_FREESTYLE, "h8 a1 h9 a2 h10 a3 h11 a4 h12");
    qs_board before = board;
    assert_int_equal(qs_board_play(&board, point_named("h8")), QS_ERROR_OCCUPIED);
    assert_int_equal(qs_board_play(&board, point_named("a5")), QS_ERROR_GAME_OVER);
    static const qs_point outside[] = {-1, INT32_MIN, INT32_MAX, QS_POINT(15, 0), QS_POINT(0, 15)};
    for (int i = 0; i < COUNT_OF(outside); i++) {
        assert_int_equal(qs_board_play(&board, outside[i]), QS_ERROR_OFF_BOARD);
        assert_int_equal(qs_board_set_stone(&board, outside[i], QS_BLACK), QS_ERROR_OFF_BOARD);
    }
    assert_int_equal(qs_board_set_stone(&board, 0, 3), QS_ERROR_ARGUMENT);
    assert_int_equal(qs_board_set_turn(&board, QS_EMPTY), QS_ERROR_ARGUMENT);
    assert_memory_equal(&board, &before, sizeof board);
}

TEST(point_names_read_back_and_bad_ones_are_pointed_at)
{
    qs_board board = empty_board(QS_FREESTYLE, 25, 12, 5);
    char name[QS_POINT_NAME_SIZE];
    assert_string_equal(qs_board_point_name(&board, QS_POINT(8, 11), name), "i12");
    assert_string_equal(qs_board_point_name(&board, QS_POINT(8, 12), name), "-");
    qs_point point;
    const char *text = " A1,y12\r\nI9h8 ";
    static const qs_point expected[] = {0, QS_POINT(24, 11), QS_POINT(8, 8), QS_POINT(7, 7),
                                        QS_NO_POINT};
    for (int i = 0; i < COUNT_OF(expected); i++) {
        assert_int_equal(qs_board_read_point(&board, &text, &point), QS_OK);
        assert_int_equal(point, expected[i]);
    }
    static const char *const off_board[] = {" z1", " a0", " a13", " a99999999999999999999"};
    static const char *const malformed[] = {" 8h", " h", " hh8", " \xc3\xa9"};
    for (int i = 0; i < 8; i++) {
        const char *start = text = i < 4 ? off_board[i] : malformed[i - 4];
        assert_int_equal(qs_board_read_point(&board, &text, &point),
                         i < 4 ? QS_ERROR_OFF_BOARD : QS_ERROR_SYNTAX);
        assert_ptr_equal(text, start + 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tic_tac_toe_has_its_known_number_of_games),
        cmocka_unit_test(each_rule_set_judges_a_row_its_own_way),
        cmocka_unit_test(random_games_end_when_the_oracle_says_and_undo_to_the_start),
        cmocka_unit_test(forbidden_points_have_their_reasons),
        cmocka_unit_test(forbidden_points_match_the_oracle_on_crowded_boards),
        cmocka_unit_test(a_refused_move_changes_nothing),
        cmocka_unit_test(point_names_read_back_and_bad_ones_are_pointed_at),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
