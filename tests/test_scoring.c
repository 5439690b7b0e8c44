/* In the diagrams x and o are dead, and an empty point is + or - for Black's or White's territory,
 * ? if it needs sealing, and . if it counts for nobody. */
#include <stdio.h>
#include <string.h>

#include "go/life/benson.h"
#include "tests/support/go.h"

static qs_scorer *scorer;

static const qs_score *scored(const qs_board *board, qs_score_request request)
{
    if (!scorer)
        assert_int_equal(qs_scorer_create(&scorer), QS_OK);
    request.struct_size = sizeof request;
    const qs_score *score;
    assert_int_equal(qs_scorer_score(scorer, board, &request, &score), QS_OK);
    return score;
}

static char symbol_of(const qs_board *board, const qs_score *score, qs_point point)
{
    int marks = score->marks[point];
    if (qs_board_stone(board, point) != QS_EMPTY)
        return (marks & QS_MARK_DEAD ? "xo" : "XO")[qs_board_stone(board, point)];
    return *(marks & QS_MARK_UNSEALED          ? "?"
             : marks & QS_MARK_BLACK_TERRITORY ? "+"
             : marks & QS_MARK_WHITE_TERRITORY ? "-"
                                               : ".");
}

static void assert_judged(qs_rules rules, const char *diagram)
{
    qs_board *board = go_diagram(rules, diagram);
    for (uint64_t seed = 0; seed < 4; seed++) {
        const qs_score *score = scored(board, (qs_score_request){.is_final = true, .seed = seed});
        char found[400];
        snprintf(found, sizeof found, "%s", diagram);
        FOR_EACH_POINT (point, board) {
            int row = board->options.height - 1 - QS_POINT_Y(point);
            found[row * (board->options.width + 1) + QS_POINT_X(point)] =
                symbol_of(board, score, point);
        }
        assert_string_equal(found, diagram);
    }
    qs_board_destroy(board);
}

static const char two_areas[] = "++XO--- +oXO-x- ++XO--- XXXO-O- ++XOO-- +X+XO-- +++XO--";
static const char seki_with_eyes[] = ".X.O.OX++ XXXOOOX++ OOOXXXX+X --OOOX+++ -O--OX+X+ ----OX+++";

TEST(stones_in_a_territory_are_dead)
{
    assert_judged(QS_JAPANESE, two_areas);
}

TEST(a_dead_shape_dies_and_a_living_one_lives)
{
    assert_judged(QS_JAPANESE, "+X+oX++ ooooX++ XXXXX+X +++++++"); /* straight three, taken */
    assert_judged(QS_JAPANESE, "++oX+++ ++oX+++ oooX+X+ XXXX+++ +++++++"); /* square four */
    assert_judged(QS_JAPANESE, "+X+oX++ X+ooX++ oooXX+X XXXX+++ +++++++"); /* bulky five */
    assert_judged(QS_JAPANESE, "----OX+ OOOOOX+ XXXXXX+ ++X++++");         /* straight four */
    assert_judged(QS_JAPANESE, "XX+oX++ XXXoX++ oXooX+X oooXX++ XXXX+++ +++++++"); /* six stones */
}

TEST(seki_lives_and_its_eyes_count_only_by_area)
{
    assert_judged(QS_JAPANESE, seki_with_eyes);
    assert_judged(QS_CHINESE, "+X.O-OX++ XXXOOOX++ OOOXXXX+X --OOOX+++ -O--OX+X+ ----OX+++");
    assert_judged(QS_JAPANESE, "O.XXX.OX+ OOOOOOOX+ XXXXXXXX+ +++X+++++"); /* three stones inside */
    assert_judged(QS_JAPANESE, "+++++++++ +++++++++ +++++++++ +++++++++ XXXXXXXXX X.......X "
                               "XOOOOOOOX XOOOOOOOX XO.XXX.OX");
    qs_board *board = go_diagram(QS_JAPANESE, seki_with_eyes);
    const qs_score *score = scored(board, (qs_score_request){0});
    assert_int_equal(score->marks[vertex("A5")], QS_MARK_SEKI);
    assert_int_equal(score->marks[vertex("A6")], QS_MARK_NO_POINT);
    assert_int_equal(score->marks[vertex("A4")], 0);
    assert_int_equal(scored(board, (qs_score_request){.plain_count = true})->marks[vertex("A6")],
                     QS_MARK_BLACK_TERRITORY);
    qs_board_destroy(board);
}

TEST(a_lost_race_is_no_seki)
{
    assert_judged(QS_JAPANESE, "--OXXX+++ -xOOXXooX --O-OXXX+ O-OOOOOXX -O-OXXOXX "
                               "O--OXOOOX -OOXXXXOO OOX+XoXXO OXXX++XOO");
    assert_judged(QS_JAPANESE, "++oXOO--O +X+XXO--O ++XXXOOOO XXXOOxxOO OXOOx-xxO "
                               "OO-OxxxxO ---OxOOxx ---OO-OOx ----O-Ox-");
}

TEST(bent_four_in_the_corner_is_dead_under_japanese_rules)
{
    assert_judged(QS_JAPANESE, "XXX+oX++ +ooooX++ ooXXXX+X XXX+++++ ++++++++");
    assert_judged(QS_JAPANESE,
                  "XXX+oX++ +oooo+X+ oo++XX+X XXXX++++ ++++++++"); /* with outside liberties */
    assert_judged(QS_JAPANESE, "XX+oX+++ XoooX+++ +oXXX+X+ ooX+++++ XXX+++++");
}

TEST(a_false_eye_that_must_be_filled_is_no_point)
{
    assert_judged(QS_JAPANESE, "++X.XO-- ++XXOO-- X+XO--O- ++XO----");
    assert_judged(QS_CHINESE, "++X+XO-- ++XXOO-- X+XO--O- ++XO----");
}

TEST(a_gap_in_a_wall_is_pointed_out)
{
    qs_board *board = go_diagram(QS_JAPANESE, "..XO..... ..XO..... ..XO..... ..XO..O.. ..XO..... "
                                              "..XO..... XXXO..O.. ..XO..... ...O.....");
    const qs_score *score = scored(board, (qs_score_request){.is_final = true});
    assert_true(score->finished);
    FOR_EACH_POINT (point, board)
        assert_int_equal(score->marks[point] == QS_MARK_UNSEALED, point == vertex("C1"));
    qs_board_destroy(board);
    assert_judged(QS_JAPANESE, "..X..O--- ..X..O--- ..X..O--- ..X..O--- ..?..O--- ..X..O--- "
                               "..X..O--- ..X..O--- ..X..O---");
}

TEST(each_rule_set_counts_its_own_way)
{
    /* Black has 13 points, 10 stones and 1 dead stone; White 17, 9 and 1. */
    static const int leads[] = {-4 - 6, -4 - 6, -3 - 3 - 6, -3 - 2 - 6, -3 - 6};
    for (qs_rules rules = QS_JAPANESE; rules <= QS_NEW_ZEALAND; rules++) {
        qs_board *board = go_diagram(rules, two_areas);
        qs_board_set_komi(board, 600);
        qs_board_set_handicap(board, 3);
        assert_int_equal(scored(board, (qs_score_request){0})->lead,
                         100 * leads[rules - QS_JAPANESE]);
        qs_board_destroy(board);
    }
    /* Every stone lives, so only the lower left is anybody's: 7 + 11 against 10. */
    qs_board *board = go_diagram(QS_TROMP_TAYLOR, two_areas);
    play_go(board, "pass pass");
    assert_int_equal(scored(board, (qs_score_request){0})->lead, 800);
    qs_board_destroy(board);
}

TEST(prisoners_count_by_territory_rules)
{
    qs_board *board = go_diagram(QS_JAPANESE, two_areas);
    play_go(board, "A6 pass B7 pass B5 pass pass");
    const qs_tally *black = scored(board, (qs_score_request){0})->tallies[QS_BLACK];
    assert_true(black->captures == 1 && black->dead == 0 && black->territory == 10 &&
                black->total == 1100);
    qs_board_destroy(board);
}

TEST(a_set_up_may_come_with_prisoners)
{
    qs_board *board = go_diagram(QS_JAPANESE, two_areas);
    int lead = scored(board, (qs_score_request){.is_final = true})->lead;
    assert_int_equal(qs_board_set_captures(board, QS_BLACK, 7), QS_OK);
    assert_int_equal(qs_board_set_captures(board, QS_WHITE, 2), QS_OK);
    assert_int_equal(scored(board, (qs_score_request){.is_final = true})->lead, lead + 500);
    qs_board_destroy(board);
}

TEST(values_without_their_flag_are_refused_and_not_ignored)
{
    qs_board *board = go_diagram(QS_JAPANESE, two_areas);
    const qs_score *score = scored(board, (qs_score_request){0});
    const qs_score_request requests[] = {
        {sizeof *requests, .dead = &(qs_point){vertex("D7")}, .dead_count = 1},
        {sizeof *requests, .method = QS_BOUZY, .dilations = 3},
        {sizeof *requests, .method = QS_BOUZY, .erosions = 7}};
    for (int i = 0; i < COUNT_OF(requests); i++)
        assert_int_equal(qs_scorer_score(scorer, board, &requests[i], &score), QS_ERROR_ARGUMENT);
    qs_board_destroy(board);
}

TEST(given_dead_stones_take_their_whole_chains_and_no_others)
{
    qs_board *board = go_diagram(QS_JAPANESE, two_areas);
    qs_point dead[] = {vertex("D7"), vertex("A1")};
    qs_score_request request = {sizeof request, .dead_given = true, .dead = dead, .dead_count = 1};
    const qs_score *score = scored(board, request);
    assert_true(score->marks[vertex("E1")] & QS_MARK_DEAD);
    assert_false(score->marks[vertex("B6")] & QS_MARK_DEAD);
    request.dead_count = 2;
    assert_int_equal(qs_scorer_score(scorer, board, &request, &score), QS_ERROR_NO_STONE);
    qs_board_destroy(board);
}

TEST(an_opening_is_an_estimate_in_which_nothing_is_dead)
{
    static const char *const openings[] = {"", "K10", "Q16 D4 Q3 D16 R5 C14"};
    for (int i = 0; i < COUNT_OF(openings); i++) {
        qs_board *board = go_board_of(QS_CHINESE, 19, 19);
        play_go(board, openings[i]);
        const qs_score *score = scored(board, (qs_score_request){0});
        assert_false(score->finished);
        assert_true(abs_int(score->lead) < 6000);
        FOR_EACH_POINT (point, board)
            assert_false(score->marks[point] & (QS_MARK_DEAD | QS_MARK_SEKI));
        assert_false(scored(board, (qs_score_request){.dead_given = true})->finished);
        qs_board_destroy(board);
    }
}

TEST(after_two_passes_open_ground_is_nobodys)
{
    static const char *const openings[] = {"", "C3 G7", "C3 G7 E5", "C3 G7 E5 pass G3 pass C7",
                                           "C3 G7 C4 G6 C7 G3 D5 F5"};
    for (int i = 0; i < 2 * COUNT_OF(openings); i++) {
        qs_board *board = go_board_of(QS_JAPANESE, i % 2 ? 9 : 19, i % 2 ? 9 : 19);
        play_go(board, openings[i / 2]);
        play_go(board, "pass pass");
        const qs_score *score = scored(board, (qs_score_request){0});
        assert_true(score->finished);
        assert_int_equal(score->lead, -650);
        FOR_EACH_POINT (point, board)
            assert_int_equal(score->marks[point] & ~QS_MARK_UNSEALED, 0);
        qs_board_destroy(board);
    }
}

/* Random moves, and then the engine's, which close the borders. */
static void play_on(qs_board *board, qs_engine *engine, uint64_t seed)
{
    qs_player random = {sizeof random, QS_RANDOM};
    qs_request request = {sizeof request, .nodes = 4, .seed = seed,
                          .player = qs_board_move_count(board) < 6 ? &random : NULL};
    const qs_report *report;
    assert_int_equal(qs_engine_search(engine, board, &request, &report), QS_OK);
    assert_int_equal(qs_board_play(board, report->lines[0]->moves[0]), QS_OK);
}

TEST(a_position_has_one_count_however_it_is_asked_for)
{
    qs_engine *engine;
    assert_int_equal(qs_engine_create(0, NULL, &engine), QS_OK);
    int closed = 0;
    for (uint64_t seed = 0; seed < 4; seed++) {
        qs_board *board = go_board_of(seed % 2 ? QS_CHINESE : QS_JAPANESE, 7, 7);
        while (qs_board_result(board) == QS_PLAYING && qs_board_move_count(board) < 60) {
            play_on(board, engine, seed);
            const qs_score *score = scored(board, (qs_score_request){0});
            qs_score found = *score;
            qs_point dead[QS_POINT_LIMIT];
            qs_score_request given = {.dead_given = true, .dead = dead};
            FOR_EACH_POINT (point, board)
                if (score->marks[point] & QS_MARK_DEAD)
                    dead[given.dead_count++] = point;
            score = scored(board, given);
            assert_int_equal(score->lead, found.lead);
            assert_int_equal(score->finished, found.finished);
            if (found.finished)
                assert_int_equal(scored(board, (qs_score_request){.is_final = true})->lead,
                                 found.lead);
            closed += found.finished && qs_board_result(board) == QS_PLAYING;
        }
        qs_board_destroy(board);
    }
    assert_true(closed > 0);
    qs_engine_destroy(engine);
}

TEST(agreed_dead_stones_hold_until_the_board_changes)
{
    qs_board *board = go_diagram(QS_JAPANESE, two_areas);
    qs_point dead[QS_POINT_LIMIT] = {vertex("B6")};
    assert_int_equal(qs_board_dead(board, dead), QS_NOT_AGREED);
    assert_int_equal(qs_board_set_dead(board, dead, 1), QS_OK);
    assert_int_equal(qs_board_set_dead(board, &(qs_point){vertex("A1")}, 1), QS_ERROR_NO_STONE);
    const qs_score *score = scored(board, (qs_score_request){0});
    assert_true(score->marks[vertex("B6")] & QS_MARK_DEAD);
    assert_false(score->marks[vertex("F6")] & QS_MARK_DEAD);
    assert_int_equal(qs_board_dead(board, NULL), 1);
    play_go(board, "pass");
    assert_int_equal(qs_board_dead(board, NULL), QS_NOT_AGREED);
    qs_board_destroy(board);
}

static marked_board marked_of(const qs_board *board)
{
    point_set stones[2];
    marked_board marked;
    qs_go_board_stones(&board->go->board, stones);
    qs_marked_init(&marked, board->options.width, board->options.height, stones);
    return marked;
}

static qs_board *random_game(uint64_t *random, int width, int height, int tries)
{
    qs_board *board = go_board_of(QS_JAPANESE + tries % 6, width, height);
    while (tries--) {
        int x = random_below(random, width), y = random_below(random, height);
        qs_board_play(board, QS_POINT(x, y));
    }
    return board;
}

/* Benson's theorem both ways: with endless moves in a row, exactly the other chains are taken. */
TEST(unconditional_life_is_what_survives_endless_attack)
{
    uint64_t random = 1;
    int safe_stones = 0, unsafe_stones = 0;
    for (int i = 0; i < 150; i++) {
        qs_board *board = random_game(&random, 5, 4, 25 + i % 30);
        marked_board marked = marked_of(board);
        point_set safe = qs_benson_safe(&marked, QS_BLACK), lost = {0};
        for (int attack = 0; attack < 60; attack++) {
            go_board attacked = board->go->board;
            for (int move = 0; move < 60; move++) {
                int cell = attacked.free_cells[random_below(&random, attacked.free_count)];
                if (!qs_go_is_suicide(&attacked, cell, QS_WHITE))
                    qs_go_board_play(&attacked, cell, QS_WHITE);
            }
            FOR_EACH_POINT (point, board)
                if (attacked.stones[cell_of(point)] != QS_BLACK)
                    set_add(&lost, point);
        }
        FOR_EACH_POINT (point, board) {
            if (qs_board_stone(board, point) == QS_BLACK) {
                assert_int_equal(set_has(&safe, point), !set_has(&lost, point));
                *(set_has(&safe, point) ? &safe_stones : &unsafe_stones) += 1;
            }
        }
        qs_board_destroy(board);
    }
    assert_true(safe_stones > 50 && unsafe_stones > 50);
}

TEST(any_position_gets_a_consistent_and_repeatable_score)
{
    uint64_t random = 2;
    for (int i = 0; i < 30; i++) {
        int width = 2 + random_below(&random, i % 10 ? 8 : 24),
            height = 2 + random_below(&random, i % 10 ? 8 : 24);
        qs_board *board =
            random_game(&random, width, height, random_below(&random, 3 * width * height));
        for (int j = 0; j < 20 && i % 4 == 0; j++) /* a set-up may leave stones without liberties */
            qs_board_set_stone(board, random_below(&random, STRIDE * height), j % 2);
        qs_score_request request = {.method = i % 5, .is_final = i % 2};
        const qs_score *score = scored(board, request);
        int lead = score->lead, grouped = 0, stones = 0;
        for (int g = 0; g < score->group_count; g++) {
            grouped += score->groups[g]->stone_count;
            assert_in_range(score->groups[g]->confidence, 0, QS_SURE);
        }
        FOR_EACH_POINT (point, board)
            stones += qs_board_stone(board, point) != QS_EMPTY;
        assert_int_equal(grouped, stones);
        if (score->finished)
            assert_int_equal(lead,
                             score->tallies[QS_BLACK]->total - score->tallies[QS_WHITE]->total);
        int16_t ownership[POINT_LIMIT];
        memcpy(ownership, score->ownership, sizeof ownership);

        qs_scorer_destroy(scorer);
        scorer = NULL;
        score = scored(board, request);
        assert_int_equal(score->lead, lead);
        assert_memory_equal(score->ownership, ownership, sizeof ownership);
        qs_board_destroy(board);
    }
}

TEST(a_scorer_and_its_board_fit_in_two_mebibytes)
{
    qs_board_options options = {.struct_size = sizeof options, .rules = QS_JAPANESE};
    assert_true(qs_scorer_size() + qs_board_size(&options) < 2 << 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stones_in_a_territory_are_dead),
        cmocka_unit_test(a_dead_shape_dies_and_a_living_one_lives),
        cmocka_unit_test(seki_lives_and_its_eyes_count_only_by_area),
        cmocka_unit_test(a_lost_race_is_no_seki),
        cmocka_unit_test(bent_four_in_the_corner_is_dead_under_japanese_rules),
        cmocka_unit_test(a_false_eye_that_must_be_filled_is_no_point),
        cmocka_unit_test(a_gap_in_a_wall_is_pointed_out),
        cmocka_unit_test(each_rule_set_counts_its_own_way),
        cmocka_unit_test(prisoners_count_by_territory_rules),
        cmocka_unit_test(a_set_up_may_come_with_prisoners),
        cmocka_unit_test(values_without_their_flag_are_refused_and_not_ignored),
        cmocka_unit_test(given_dead_stones_take_their_whole_chains_and_no_others),
        cmocka_unit_test(an_opening_is_an_estimate_in_which_nothing_is_dead),
        cmocka_unit_test(after_two_passes_open_ground_is_nobodys),
        cmocka_unit_test(a_position_has_one_count_however_it_is_asked_for),
        cmocka_unit_test(agreed_dead_stones_hold_until_the_board_changes),
        cmocka_unit_test(unconditional_life_is_what_survives_endless_attack),
        cmocka_unit_test(any_position_gets_a_consistent_and_repeatable_score),
        cmocka_unit_test(a_scorer_and_its_board_fit_in_two_mebibytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
