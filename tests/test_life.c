/* Life and death through the public API, against the values that the textbooks give. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/support/go.h"
#include "tests/support/records.h"

enum { SIDE = 13, NODES = 200000 };

static qs_engine *engine;

/* Puts a diagram in the lower left corner of an otherwise empty board. */
static qs_board *corner(qs_rules rules, const char *diagram, qs_colour turn)
{
    qs_board *part = go_diagram(rules, diagram), *board = go_board_of(rules, SIDE, SIDE);
    FOR_EACH_POINT (point, part)
        qs_board_set_stone(board, point, qs_board_stone(part, point));
    qs_board_set_turn(board, turn);
    qs_board_destroy(part);
    return board;
}

static const qs_life *answer_to(const qs_board *board, qs_life_request request)
{
    request.struct_size = sizeof request;
    request.nodes = request.nodes ? request.nodes : NODES;
    const qs_life *life;
    assert_int_equal(qs_engine_life(engine, board, &request, &life), QS_OK);
    return life;
}

/* The moves are those that may be given, or "pass". */
static void assert_proven(qs_rules rules, const char *diagram, qs_colour turn, const char *status,
                          const char *moves)
{
    qs_board *board = corner(rules, diagram, turn);
    const qs_life *life = answer_to(board, (qs_life_request){0});
    char move[QS_POINT_NAME_SIZE];
    qs_board_point_name(board, life->move, move);
    if (!life->exact || life->colour != QS_WHITE || !strstr(moves, move) ||
        strcmp(qs_life_status_name(life->status), status) != 0)
        fail_msg("%s: %s, by %s", diagram, life->text, move);
    qs_board_destroy(board);
}

TEST(the_standard_eye_shapes_have_their_published_values)
{
    static const struct {
        const char *diagram, *status, *vital;
    } shapes[] = {
        {".XXXXXX .XOOOOX .XO..OX", "dead", "pass"},                         /* two */
        {".XXXXXXX .XOOOOOX .XO...OX", "unsettled", "E1"},                   /* straight three */
        {".XXXXXX .XOOOOX .XO.OOX .XO..OX", "unsettled", "D1"},              /* bent three */
        {".XXXXXXXX .XOOOOOOX .XO....OX", "alive", "pass"},                  /* straight four */
        {".XXXXXXX .XOOOOOX .XO.OOOX .XO...OX", "alive", "pass"},            /* bent four */
        {".XXXXXXX .XOOOOOX .XOO..OX .XO..OOX", "alive", "pass"},            /* twisted four */
        {".XXXXXX .XOOOOX .XO..OX .XO..OX", "dead", "pass"},                 /* square four */
        {".XXXXXXX .XOOOOOX .XOO.OOX .XO...OX", "unsettled", "E1"},          /* pyramid four */
        {".XXXXXXX .XOOOOOX .XO..OOX .XO...OX", "unsettled", "E1"},          /* bulky five */
        {".XXXXXXX .XOOOOOX .XOO.OOX .XO...OX .XOO.OOX", "unsettled", "E2"}, /* crossed five */
        {".XXXXXXX .XOOOOOX .XOO.OOX .XO...OX .XO..OOX", "unsettled", "E2"}, /* rabbity six */
        {".XXXXXXX .XOOOOOX .XO...OX .XO...OX", "alive", "pass"},            /* rectangular six */
        {"XXXXX OOOOX ...OX ...OX", "unsettled", "B2 B1"}, /* in the corner, with no liberty */
        {".XXXXXXXXX .XOOOOOOOX .XO.XXX.OX", "seki", "pass"},
        {".XXXXXXX .XOOOOOX .XO.XOOX .XOXX.OX", "dead", "pass"}, /* three in a bulky five */
    };
    for (int i = 0; i < COUNT_OF(shapes); i++)
        for (qs_colour turn = QS_BLACK; turn <= QS_WHITE; turn++)
            assert_proven(QS_JAPANESE, shapes[i].diagram, turn, shapes[i].status, shapes[i].vital);
}

/* Six die and eight live on the second line, and seven depend on the move. */
TEST(the_proverbs_hold_on_an_open_board)
{
    assert_proven(QS_JAPANESE, "..XXXXXXXX... .XXOOOOOOXX.. .............", QS_WHITE, "dead",
                  "pass");
    assert_proven(QS_JAPANESE, "..XXXXXXXXX.. .XXOOOOOOOXX. .............", QS_WHITE, "unsettled",
                  "D1 K1");
    assert_proven(QS_JAPANESE, ".XXXXXXXXXX.. XXOOOOOOOOXX. .............", QS_BLACK, "alive",
                  "pass");
    assert_proven(QS_JAPANESE, "XXXXX.. .OOOX.. ...OX.. ....X..", QS_WHITE, "dead",
                  "pass"); /* the L */
}

TEST(the_rectangular_six_in_the_corner_goes_by_its_outside_liberties)
{
    assert_proven(QS_CHINESE, "XXXXX. OOOOX. ...OX. ...OX.", QS_BLACK, "unsettled", "B2");
    assert_proven(QS_CHINESE, "XXXXXX OOOO.X ...OXX ...OX.", QS_BLACK, "ko", "B1");
    assert_proven(QS_CHINESE, "XXXXXX OOOO.X ...O.X ...OXX", QS_BLACK, "alive", "pass");
}

TEST(bent_four_in_the_corner_is_dead_only_under_territory_rules)
{
    const char *closed = "XXX.... OOXXX.. .OOOOX. XXX.OX.",
               *open = "XXXXX.. OO..XX. .OOOO.X XXX.OXX";
    for (qs_rules rules = QS_JAPANESE; rules <= QS_TROMP_TAYLOR; rules++) {
        bool is_dead = rules == QS_JAPANESE || rules == QS_KOREAN;
        assert_proven(rules, closed, QS_WHITE, is_dead ? "dead" : "ko", "pass");
        assert_proven(rules, open, QS_WHITE, is_dead ? "dead" : "ko", "pass");
    }
}

TEST(a_throw_in_makes_an_eye_false)
{
    assert_proven(QS_JAPANESE, "XXXXX.. OOOOXX. .O..OXX", QS_BLACK, "unsettled", "D1");
}

TEST(an_eye_that_is_false_by_miai_is_no_eye)
{
    assert_proven(QS_JAPANESE, ".XXXXXXXX. .XXXX.OXX. .XOOOO.OX. .XO.O.OXX. .XOOOXXX..", QS_WHITE,
                  "dead", "pass");
}

/* Black has four liberties and White has four, so whoever starts wins. Against three, White is
 * safe. */
TEST(a_race_goes_by_liberties)
{
    static const char *const races[] = {"XXXXXXOOOOOO X....XO....O XOOOOOXXXXXO",
                                        "XXXXXXOOOOOO X....XO...OO XOOOOOXXXXXO"};
    for (int i = 0; i < 4; i++) {
        qs_board *board = corner(QS_CHINESE, races[i / 2], i % 2);
        const qs_life *life =
            answer_to(board, (qs_life_request){.has_target = true, .target = vertex("C1")});
        assert_true(life->exact);
        assert_int_equal(life->status, i / 2 ? QS_LIFE_ALIVE : QS_LIFE_UNSETTLED);
        qs_board_destroy(board);
    }
}

static const char bulky_five[] = ".XXXXXXX .XOOOOOX .XO..OOX .XO...OX";

TEST(a_wrong_move_is_refuted_and_the_lines_are_legal)
{
    qs_board *board = corner(QS_JAPANESE, bulky_five, QS_BLACK);
    qs_point tried[] = {vertex("D2"), vertex("M12"), QS_PASS, vertex("E1")};
    const qs_life *life =
        answer_to(board, (qs_life_request){.lines = 3, .tried = tried, .tried_count = 4});
    assert_int_equal(life->line_count, 6);
    assert_string_equal(life->lines[0]->text, "Black kills with E1");
    assert_string_equal(life->lines[1]->text, "D2 fails, as White makes two eyes");
    assert_string_equal(life->defence->text, "White lives with E1");
    for (int i = 0; i < life->line_count; i++) {
        const qs_life_line *line = life->lines[i];
        assert_true(line->exact && line->is_best == !i &&
                    (i < 1 || i > 3 || line->moves[0] == tried[i - 1]));
        assert_int_equal(line->result, i ? QS_LIFE_ALIVE : QS_LIFE_DEAD);
        for (int j = 0; j < line->length; j++)
            assert_int_equal(qs_board_play(board, line->moves[j]), QS_OK);
        for (int j = 0; j < line->length; j++)
            qs_board_undo(board);
    }
    qs_board_destroy(board);
}

TEST(the_solution_tree_is_legal_and_reads_back)
{
    qs_board *board = corner(QS_JAPANESE, "XXXX.. OOOXXX ..OOOX .X..OX", QS_BLACK);
    const qs_life *life = answer_to(board, (qs_life_request){.lines = 4});
    qs_record *record;
    assert_int_equal(qs_record_create(board, 64 << 10, &record), QS_OK);
    assert_int_equal(qs_life_annotate(life, record, 0), QS_OK);
    char *text = written(record, QS_SGF);
    assert_true(strstr(text, "TE[1]") && strstr(text, "BM[1]") && strstr(text, life->text));
    reading back = read_text(text);
    int32_t node = 1;
    for (; qs_record_node_at(back.record, node); node++)
        assert_int_equal(qs_record_replay(back.record, node, back.board, NULL, NULL), QS_OK);
    assert_true(node > 15);
    assert_int_equal(qs_record_node_at(back.record, qs_record_node_after(back.record, 1))->move,
                     life->move);
    release(back);
    free(text);
    qs_record_destroy(record);
    qs_board_destroy(board);
}

TEST(a_lone_stone_that_can_be_cut_off_is_not_presumed_safe)
{
    assert_proven(QS_JAPANESE, ".XXXXX. ..OOOX. .XO.OX. ...OOX.", QS_WHITE, "ko", "B3");
}

TEST(what_is_not_proven_is_not_exact)
{
    static const struct {
        const char *diagram, *target;
        uint64_t nodes;
        bool is_dead;
    } cases[] = {
        {".... ..O. .... ....", "C3", 4000, false}, /* on an open board */
        {"...O... ..O.O.. .XO.OX. .XOOOX. .XXXXX. .......", "C3", 4000, false}, /* with a way out */
        {".X..... ....... .XXXX.. .OOOX.. ...OX.X .......", "B3", 30,
         true}, /* with too few nodes */
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        qs_board *board = corner(QS_JAPANESE, cases[i].diagram, QS_WHITE);
        const qs_life *life = answer_to(board, (qs_life_request){.has_target = true,
                                                                 .target = vertex(cases[i].target),
                                                                 .nodes = cases[i].nodes});
        assert_false(life->exact);
        assert_non_null(strstr(life->text, "seem"));
        assert_true(cases[i].is_dead || life->status != QS_LIFE_DEAD);
        qs_board_destroy(board);
    }
}

TEST(a_living_group_may_lose_the_stone_that_is_asked_about)
{
    qs_board *board = corner(QS_JAPANESE, "XXXXX... OOOOOXXX .O.OO.OX", QS_BLACK);
    qs_life_request request = {.has_target = true, .target = vertex("A2")};
    assert_int_equal(answer_to(board, request)->status, QS_LIFE_ALIVE);
    request.target = vertex("G1");
    const qs_life *life = answer_to(board, request);
    assert_true(life->exact && life->status == QS_LIFE_UNSETTLED && life->move == vertex("F1"));
    qs_board_destroy(board);
}

TEST(a_stone_in_the_open_runs_out_unless_a_ladder_works)
{
    for (int has_breaker = 0; has_breaker < 2; has_breaker++) {
        qs_board *board = corner(QS_JAPANESE, "...X. ..XO. ...XX ..... .....", QS_WHITE);
        if (has_breaker)
            qs_board_set_stone(board, vertex("H8"), QS_WHITE);
        const qs_life *life = answer_to(
            board, (qs_life_request){.has_target = true, .target = vertex("D4"), .nodes = 20000});
        assert_int_equal(life->status, has_breaker ? QS_LIFE_UNSETTLED : QS_LIFE_DEAD);
        qs_board_destroy(board);
    }
}

TEST(stones_without_a_liberty_are_refused)
{
    qs_board *board = corner(QS_JAPANESE, "X.. OX.", QS_BLACK);
    const qs_life *life;
    assert_int_equal(qs_engine_life(engine, board, NULL, &life), QS_ERROR_NO_LIBERTY);
    qs_board_destroy(board);
}

TEST(a_ko_that_was_just_taken_may_not_be_retaken)
{
    qs_board *board = corner(QS_CHINESE, "XXX... .OXXXX .OOOOX ....OX", QS_BLACK);
    play_go(board, "B1 A3 C1 A1 A2");
    assert_true(board->go->board.ko_cell != NO_CELL);
    const qs_life *life =
        answer_to(board, (qs_life_request){.has_target = true, .target = vertex("B2"), .lines = 4});
    for (int i = 0; i < life->line_count; i++)
        assert_int_not_equal(life->lines[i]->moves[0], point_of(board->go->board.ko_cell));
    assert_int_equal(life->status, QS_LIFE_KO);
    qs_board_destroy(board);
}

TEST(any_position_gets_a_repeatable_answer_with_a_legal_move)
{
    uint64_t random = 5;
    for (int i = 0; i < 40; i++) {
        int width = 2 + random_below(&random, i % 8 ? 8 : 24),
            height = 2 + random_below(&random, 8);
        qs_board *board = go_board_of(QS_JAPANESE + i % 6, width, height);
        qs_point moves[QS_POINT_LIMIT];
        for (int left = 1 + random_below(&random, 2 * width * height), count;
             left && (count = qs_board_legal_moves(board, moves)) > 1; left--)
            qs_board_play(board, moves[random_below(&random, count - 1)]);
        if (board->go->board.free_count < width * height) {
            qs_life first = *answer_to(board, (qs_life_request){.nodes = 1500, .lines = 2});
            const qs_life *life = answer_to(board, (qs_life_request){.nodes = 1500, .lines = 2});
            assert_true(life->move == first.move && life->nodes == first.nodes &&
                        life->status == first.status);
            assert_int_equal(qs_board_stone(board, life->target), life->colour);
            for (int j = 0; j < life->lines[0]->length && life->move != QS_PASS; j++)
                assert_int_equal(qs_board_play(board, life->lines[0]->moves[j]), QS_OK);
        }
        qs_board_destroy(board);
    }
}

int main(void)
{
    if (qs_engine_create(0, NULL, &engine) != QS_OK)
        return 1;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_standard_eye_shapes_have_their_published_values),
        cmocka_unit_test(the_proverbs_hold_on_an_open_board),
        cmocka_unit_test(the_rectangular_six_in_the_corner_goes_by_its_outside_liberties),
        cmocka_unit_test(bent_four_in_the_corner_is_dead_only_under_territory_rules),
        cmocka_unit_test(a_throw_in_makes_an_eye_false),
        cmocka_unit_test(an_eye_that_is_false_by_miai_is_no_eye),
        cmocka_unit_test(a_race_goes_by_liberties),
        cmocka_unit_test(a_wrong_move_is_refuted_and_the_lines_are_legal),
        cmocka_unit_test(the_solution_tree_is_legal_and_reads_back),
        cmocka_unit_test(a_lone_stone_that_can_be_cut_off_is_not_presumed_safe),
        cmocka_unit_test(what_is_not_proven_is_not_exact),
        cmocka_unit_test(a_living_group_may_lose_the_stone_that_is_asked_about),
        cmocka_unit_test(a_stone_in_the_open_runs_out_unless_a_ladder_works),
        cmocka_unit_test(stones_without_a_liberty_are_refused),
        cmocka_unit_test(a_ko_that_was_just_taken_may_not_be_retaken),
        cmocka_unit_test(any_position_gets_a_repeatable_answer_with_a_legal_move),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    qs_engine_destroy(engine);
    return failures;
}
