/* The engine in Go, and the parts that it rests on. */

#include "go/playout/patterns.h"
#include "go/playout/weights.h"
#include "go/reading/ladder.h"
#include "go/reading/tactics.h"
#include "tests/support/go.h"
#include "tests/support/players.h"

static qs_board *with_turn(qs_rules rules, const char *diagram, qs_colour turn, int komi)
{
    qs_board *board = go_diagram(rules, diagram);
    qs_board_set_turn(board, turn);
    qs_board_set_komi(board, komi);
    return board;
}

static void check_cell(const go_board *board, int cell, int colour)
{
    static go_board after;
    unsigned code = 0;
    for (int side = 0; side < 8; side++)
        code |= (unsigned)board->stones[adjacent(cell, side)] << 2 * side;
    assert_int_equal(board->pattern3[cell], code);
    qs_go_board_copy(&after, board);
    qs_go_board_play(&after, cell, colour);
    assert_int_equal(qs_go_is_suicide(board, cell, colour), !go_is_stone(&after, cell));
    move_outcome outcome = qs_go_outcome(board, cell, colour);
    assert_int_equal(outcome.captures, after.captures[colour] > board->captures[colour]);
    if (outcome.captures || !go_is_stone(&after, cell))
        return;
    int liberties = 0;
    for (int i = 0; i < after.free_count; i++) {
        bool touches = false;
        for (int side = 0; side < 4; side++)
            touches |= after.head[adjacent(after.free_cells[i], side)] == after.head[cell];
        liberties += touches;
    }
    assert_int_equal(outcome.stones, go_chain_size(&after, cell));
    assert_int_equal(outcome.liberties, min_int(liberties, 2));
    assert_int_equal(qs_go_gets_three_liberties(board, cell, colour), liberties >= 3);
}

TEST(patterns_and_outcomes_are_those_found_by_playing)
{
    uint64_t random = 1;
    for (int round = 0; round < 12; round++) {
        qs_board *game = go_board_of(QS_NEW_ZEALAND, round ? 2 + round : 25, round ? 7 : 3);
        const go_board *board = &game->go->board;
        for (int move = 0; move < 200; move++) {
            for (int i = 0; i < board->free_count; i++)
                check_cell(board, board->free_cells[i], move % 2);
            qs_board_play_as(game, move % 2,
                             point_of(board->free_cells[random_below(&random, board->free_count)]),
                             true);
        }
        qs_board_destroy(game);
    }
}

TEST(a_ladder_works_unless_a_stone_breaks_it)
{
    const char *const ladders[] = {"....... .XX.... XO..... .X..... ....... ....... .......",
                                   "....... .XX.... XO..... .X..... ....... .....O. ......."};
    for (int i = 0; i < 2; i++) {
        qs_board *board = with_turn(QS_CHINESE, ladders[i], QS_WHITE, 750);
        assert_int_equal(qs_read_ladder(&board->go->board, cell_of(vertex("B5"))), i == 0);
        qs_board_destroy(board);
    }
}

TEST(every_pattern_has_weights_in_all_its_images)
{
    static bool is_known[PATTERN_CODES];
    for (int i = 0; i < PATTERN_CLASSES * SYMMETRIES; i++)
        is_known[qs_go_pattern_image(qs_go_weights()->patterns[i / SYMMETRIES].code,
                                     i % SYMMETRIES)] = true;
    int count = 0;
    for (int code = 0; code < PATTERN_CODES; code++)
        count += is_known[code];
    assert_int_equal(count, 6561 + 4 * 243 + 4 * 27); /* in the middle, on a side, in a corner */
}

static const qs_report *search_for(const qs_board *board, uint64_t nodes)
{
    return searched(fresh_engine(), board, (qs_request){.nodes = nodes});
}

TEST(it_takes_the_vital_point_for_either_side)
{
    const char *const rows = "...OX.. OOOOX.. XXXXX.. ....... XXXXXXX OOOOOOO .O.O.O.";
    for (qs_colour turn = QS_BLACK; turn <= QS_WHITE; turn++) {
        qs_board *board = with_turn(QS_CHINESE, rows, turn, 1250);
        const qs_report *report = search_for(board, 300);
        assert_int_equal(report->lines[0]->moves[0], vertex("B7"));
        assert_in_range(report->lines[0]->mean, 700000, QS_MILLION);
        assert_int_equal(report->ownership[vertex("A6")] > 0, turn == QS_BLACK);
        assert_int_equal(report->lead > 0, turn == QS_BLACK);
        qs_board_destroy(board);
    }
}

static const char settled[] = "..XO... ..XO... .XXOO.. .OXXO.. ..XOO.. ..XO... ..XO...";

TEST(a_settled_game_is_passed_by_the_winner_and_the_loser)
{
    for (int i = 0; i < 4; i++) {
        qs_board *board = with_turn(i / 2 ? QS_JAPANESE : QS_CHINESE, settled, i % 2, 750);
        const qs_report *report = search_for(board, 200);
        assert_int_equal(report->lines[0]->moves[0], QS_PASS);
        assert_int_equal(report->hopeless, i % 2 == QS_BLACK);
        const qs_line *line = report->lines[0];
        assert_true(line->length <= 2 || line->moves[1] != QS_PASS);
        qs_board_destroy(board);
    }
}

/* The scorer calls the corner a seki, and the playouts kill it. */
TEST(a_pass_that_wins_by_the_count_is_not_doubted)
{
    qs_board *board = with_turn(
        QS_CHINESE,
        ".O.OXXX.O ..OOOOXXO .O.O.OX.O ..OOOXXXX OOOOOOOOO XXXXXXXXX ......... ..X...X.. .........",
        QS_WHITE, 750);
    qs_board_play(board, QS_PASS);
    assert_int_equal(search_for(board, 200)->lines[0]->moves[0], QS_PASS);
    qs_board_destroy(board);
}

TEST(it_fills_the_last_open_point_before_it_passes)
{
    qs_board *board = with_turn(QS_CHINESE, settled, QS_BLACK, -3050);
    qs_board_set_stone(board, vertex("D4"), QS_EMPTY);
    assert_int_equal(search_for(board, 200)->lines[0]->moves[0], vertex("D4"));
    qs_board_destroy(board);
}

TEST(far_ahead_it_still_saves_its_stones_before_it_passes)
{
    qs_board *board = with_turn(
        QS_CHINESE,
        "...OOOX.. ..OXOX... ..OXOXX.. .OXXXX... .OOXX.... .O.OOX... .O.OXX... ..O.OX... ...OOX...",
        QS_WHITE, 6000);
    assert_int_equal(search_for(board, 100)->lines[0]->moves[0], vertex("C9"));
    qs_board_destroy(board);
}

/* White's group lives or dies on its vital point, which changes the margin and not the winner. */
TEST(no_level_passes_with_a_group_at_stake)
{
    const char *const shapes[][2] = {
        {"...OX.. OOOOX.. XXXXX.. ....... XXXXXXX OOOOOOO .O.O.O.", "B7"},
        {"..OX... .OOX... OOXX... XXX.... XXXXXXX OOOOOOO .O.O.O.", "A7"},
        {"...OX.. ..OOX.. OOOXX.. XXXX... XXXXXXX OOOOOOO .O.O.O.", "B7"},
    };
    for (int round = 0; round < 12; round++) {
        qs_colour turn = round & 1;
        bool has_passed = round & 2;
        qs_board *board = with_turn(QS_JAPANESE, shapes[round / 4][0], turn ^ has_passed,
                                    round % 3 ? 4050 : -4050);
        if (has_passed)
            qs_board_play(board, QS_PASS);
        assert_int_equal(searched(fresh_engine(), board, (qs_request){.level = 1 + round % 6})
                             ->lines[0]
                             ->moves[0],
                         vertex(shapes[round / 4][1]));
        qs_board_destroy(board);
    }
}

/* One visit is too few to find the kill, and the other side has passed in a lost game. */
TEST(it_plays_the_move_that_the_solver_has_read_before_it_passes)
{
    qs_board *board = with_turn(
        QS_JAPANESE, "XXXXXXXXX .X.X.X.X. XXXXXXXXX XXXXXXXXX OOOXXXXXX ..OOOXX.X .X..OXXXX",
        QS_WHITE, -20050);
    qs_board_play(board, QS_PASS);
    const qs_report *report =
        searched(fresh_engine(), board, (qs_request){.nodes = 1, .thrifty = true});
    assert_int_not_equal(report->lines[0]->moves[0], QS_PASS);
    qs_point excluded[] = {vertex("A1"), vertex("A2"), vertex("B2"), vertex("D1")};
    report = searched(
        fresh_engine(), board,
        (qs_request){.nodes = 1, .thrifty = true, .excluded = excluded, .excluded_count = 4});
    assert_int_equal(report->lines[0]->moves[0], vertex("C1"));
    qs_board_destroy(board);
}

TEST(it_captures_the_dead_first_where_it_must)
{
    for (int i = 0; i < 2; i++) {
        qs_board *board = with_turn(i ? QS_TROMP_TAYLOR : QS_CHINESE, settled, QS_BLACK, -2050);
        for (qs_point move = 0; move != QS_PASS; qs_board_play(board, QS_PASS)) {
            move = searched(fresh_engine(), board, (qs_request){.nodes = 100, .cleans_up = !i})
                       ->lines[0]
                       ->moves[0];
            assert_int_equal(qs_board_play(board, move), QS_OK);
        }
        assert_int_equal(qs_board_captures(board, QS_BLACK), 1);
        qs_board_destroy(board);
    }
}

/* To within 4 KiB, which is a hundred nodes. */
static qs_engine *smallest_engine(void)
{
    qs_board *board = go_board_of(QS_CHINESE, 7, 6);
    qs_request network = {sizeof network, .nodes = 1}, playouts = {sizeof playouts, .level = 1};
    const qs_report *report;
    qs_engine *engine;
    for (size_t size = qs_engine_size(NULL);; size += 4096) {
        assert_int_equal(qs_engine_create(size, NULL, &engine), QS_OK);
        if (qs_engine_search(engine, board, &network, &report) == QS_OK &&
            qs_engine_search(engine, board, &playouts, &report) == QS_OK)
            break;
        qs_engine_destroy(engine);
    }
    qs_board_destroy(board);
    return engine;
}

/* Tiny boards are full of superko, and the small engine's pool fills within a move. */
TEST(whole_games_are_legal_under_every_rule_set_level_and_memory)
{
    qs_engine *small = smallest_engine();
    for (int round = 0; round < 18; round++) {
        qs_board *board = go_board_of(QS_JAPANESE + round % 6, 2 + round / 3, 2 + round / 4);
        qs_engine *engine = round % 2 ? small : fresh_engine();
        for (int move = 0; move < 60 && qs_board_result(board) == QS_PLAYING; move++) {
            qs_request request = {.nodes = 40, .level = 1 + (round + move) % 10};
            assert_int_equal(
                qs_board_play(board, searched(engine, board, request)->lines[0]->moves[0]), QS_OK);
        }
        qs_board_destroy(board);
    }
    qs_engine_destroy(small);
}

TEST(the_search_is_repeatable_and_keeps_its_tree)
{
    qs_board *board = go_board_of(QS_CHINESE, 7, 7);
    int32_t mean = search_for(board, 200)->lines[0]->mean;
    qs_engine *engine = fresh_engine();
    const qs_line *line = searched(engine, board, (qs_request){.nodes = 200})->lines[0];
    assert_int_equal(line->mean, mean);
    qs_board_play(board, line->moves[0]);
    qs_board_play(board, line->moves[1]);
    assert_true(searched(engine, board, (qs_request){.nodes = 1})->lines[0]->visits > 1);
    qs_board_destroy(board);
}

TEST(rave_finds_the_right_move_in_a_row_game_too)
{
    qs_board board = empty_board(QS_FREESTYLE, 3, 3, 3);
    qs_board_play(&board, QS_POINT(0, 0));
    assert_int_equal(searched_by(fresh_engine(), &board, (qs_player){.kind = QS_MCTS, .rave = true},
                                 (qs_request){.nodes = 20000})
                         ->lines[0]
                         ->moves[0],
                     QS_POINT(1, 1));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(patterns_and_outcomes_are_those_found_by_playing),
        cmocka_unit_test(a_ladder_works_unless_a_stone_breaks_it),
        cmocka_unit_test(every_pattern_has_weights_in_all_its_images),
        cmocka_unit_test(it_takes_the_vital_point_for_either_side),
        cmocka_unit_test(a_settled_game_is_passed_by_the_winner_and_the_loser),
        cmocka_unit_test(a_pass_that_wins_by_the_count_is_not_doubted),
        cmocka_unit_test(it_fills_the_last_open_point_before_it_passes),
        cmocka_unit_test(far_ahead_it_still_saves_its_stones_before_it_passes),
        cmocka_unit_test(no_level_passes_with_a_group_at_stake),
        cmocka_unit_test(it_plays_the_move_that_the_solver_has_read_before_it_passes),
        cmocka_unit_test(it_captures_the_dead_first_where_it_must),
        cmocka_unit_test(whole_games_are_legal_under_every_rule_set_level_and_memory),
        cmocka_unit_test(the_search_is_repeatable_and_keeps_its_tree),
        cmocka_unit_test(rave_finds_the_right_move_in_a_row_game_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
