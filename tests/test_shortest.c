/* A win is called the shortest only when exhaustive search finds none shorter. */
#include "tests/support/oracle.h"
#include "tests/support/players.h"

static bool wins_in(qs_board board, int plies)
{
    return oracle_wins_within(&board.game, plies) && !oracle_wins_within(&board.game, plies - 1);
}

static bool loses_in(qs_board board, int plies)
{
    return oracle_loses_within(&board.game, plies) && !oracle_loses_within(&board.game, plies - 1);
}

/* Returns whether the line says that its length is exact. */
static bool assert_length_holds(qs_board board, const qs_line *line, bool is_first)
{
    if (!line->is_shortest)
        return false;
    bool wins = line->proven == QS_PROVEN_WIN;
    assert_true(wins || line->proven == QS_PROVEN_LOSS);
    if (is_first)
        assert_true(wins ? wins_in(board, line->plies) : loses_in(board, line->plies));
    assert_int_equal(qs_board_play(&board, line->moves[0]), QS_OK);
    if (line->plies == 1)
        assert_int_not_equal(qs_board_result(&board), QS_PLAYING);
    else
        assert_true(wins ? loses_in(board, line->plies - 1) : wins_in(board, line->plies - 1));
    return true;
}

TEST(every_player_is_right_about_the_length_of_small_games)
{
    uint64_t random = 1;
    int exact = 0;
    for (int round = 0; round < 100; round++) {
        const qs_rules rules[] = {QS_FREESTYLE, QS_STANDARD, QS_CARO};
        int k = 3 + round % 2;
        qs_board board = played_board(&random, rules[round % 3], k + 1, 4, k, 6 + round % 5);
        for (qs_player_kind kind = QS_ENGINE; kind <= QS_SOLVER; kind++) {
            qs_request request = {.nodes = 10 + (uint64_t)random_below(&random, 3000),
                                  .lines = 1 + round % 3};
            const qs_report *report =
                searched_by(fresh_engine(), &board, (qs_player){.kind = kind}, request);
            for (int i = 0; i < report->line_count; i++)
                exact += assert_length_holds(board, report->lines[i], i == 0);
        }
    }
    assert_true(exact > 200);
}

TEST(with_time_the_solver_and_the_engine_find_the_shortest_win_of_a_small_game)
{
    uint64_t random = 2;
    for (int checked = 0; checked < 40;) {
        qs_board board = played_board(&random, QS_FREESTYLE, 4, 3 + checked % 2, 3, 12);
        qs_player player = {.kind = checked % 3 ? QS_SOLVER : QS_ENGINE};
        const qs_line *line =
            searched_by(fresh_engine(), &board, player, (qs_request){0})->lines[0];
        if (line->proven == QS_PROVEN_DRAW)
            continue;
        assert_true(assert_length_holds(board, line, true));
        assert_int_equal(line->length, line->plies);
        assert_line_wins(board, line, board.game.turn ^ (line->proven == QS_PROVEN_LOSS));
        checked++;
    }
}

TEST(five_in_a_row_finds_the_shortest_win_and_the_longest_defence)
{
    uint64_t random = 3;
    for (qs_rules rules = 0; rules < RULE_SETS; rules++) {
        for (int checked = 0; checked < 8;) {
            qs_board board = random_board(&random, rules, 7, 6, 24, 50, true);
            qs_request quick = {.nodes = 1000, .thrifty = true}, ample = {.nodes = 200000};
            qs_line first = *searched(fresh_engine(), &board, quick)->lines[0];
            if (first.proven != (checked % 2 ? QS_PROVEN_LOSS : QS_PROVEN_WIN) || first.plies < 4)
                continue;
            const qs_line *line = searched(fresh_engine(), &board, ample)->lines[0];
            assert_int_equal(line->proven, first.proven);
            assert_line_wins(board, line, board.game.turn ^ checked % 2);
            if (line->plies > 7)
                continue;
            assert_true(assert_length_holds(board, line, true));
            checked++;
        }
    }
}

/* On these boards the first proof is 2 to 8 plies too long. */
TEST(the_threat_solvers_shorten_their_first_proof)
{
    static const struct {
        qs_rules rules;
        qs_threats threats;
        uint64_t seed;
    } cases[] = {{QS_FREESTYLE, QS_VCF, 39}, {QS_FREESTYLE, QS_VCT, 59},
                 {QS_STANDARD, QS_VCF, 129}, {QS_STANDARD, QS_VCT, 134},
                 {QS_RENJU, QS_VCF, 180},    {QS_RENJU, QS_VCT, 189},
                 {QS_CARO, QS_VCF, 207},     {QS_CARO_EXACT, QS_VCF, 293}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        uint64_t random = cases[i].seed;
        qs_board board = random_board(&random, cases[i].rules, 8, 8, 34, 50, true);
        qs_threats threats = cases[i].threats;
        const qs_report *report;
        qs_request request = {sizeof request, .nodes = 50000};
        assert_int_equal(qs_engine_solve(fresh_engine(), &board, threats, &request, &report),
                         QS_OK);
        qs_line line = *report->lines[0];
        assert_true(line.is_shortest);
        assert_line_wins(board, &line, board.game.turn);
        assert_true(oracle_wins_by_threats(&board.game, threats, line.plies));
        assert_false(oracle_wins_by_threats(&board.game, threats, line.plies - 2));

        for (request.nodes = 16; request.nodes < 2000; request.nodes *= 2) {
            assert_int_equal(qs_engine_solve(fresh_engine(), &board, threats, &request, &report),
                             QS_OK);
            if (report->line_count && report->lines[0]->is_shortest)
                assert_int_equal(report->lines[0]->plies, line.plies);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_player_is_right_about_the_length_of_small_games),
        cmocka_unit_test(with_time_the_solver_and_the_engine_find_the_shortest_win_of_a_small_game),
        cmocka_unit_test(five_in_a_row_finds_the_shortest_win_and_the_longest_defence),
        cmocka_unit_test(the_threat_solvers_shorten_their_first_proof),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
