#include <stdlib.h>
#include <string.h>

#include "tests/support/oracle.h"
#include "tests/support/players.h"

static const qs_pattern textbook[] = {
    {"AAAAA", 1000000}, {"?AAAA?", 90000}, {"AAAA?", 6000}, {"?AAAA", 6000},  {"A?AAA", 6000},
    {"AA?AA", 6000},    {"AAA?A", 6000},   {"?AAA?", 5000}, {"?AA?A?", 3000}, {"?A?AA?", 3000},
    {"?AA?", 1000},     {"AA?", 200},      {"?AA", 200},    {"?A?", 100},
};

/* Writes each line out as text, and crosses off the stones of each match. */
static int pattern_sum(const row_grid *grid, int colour)
{
    int sum = 0;
    for (int start = 0; start < POINT_LIMIT * DIRECTIONS; start++) {
        int point = start / DIRECTIONS, step = direction_step(start % DIRECTIONS), length = 0;
        if (grid_at(grid, point - step) != OFF_BOARD)
            continue;
        char text[QS_MAX_SIZE + 1] = "";
        for (; grid_at(grid, point) != OFF_BOARD; point += step)
            text[length++] = (char)(grid_at(grid, point) == colour     ? 'A'
                                    : grid_at(grid, point) == QS_EMPTY ? '?'
                                                                       : 'x');
        for (const qs_pattern *pattern = textbook; pattern < textbook + COUNT_OF(textbook);
             pattern++)
            for (char *at; (at = strstr(text, pattern->shape)); sum += pattern->score)
                for (size_t i = 0; i < strlen(pattern->shape); i++)
                    at[i] = (char)(at[i] == 'A' ? 'x' : at[i]);
    }
    return sum;
}

static int gain_at(row_grid grid, int point, int colour)
{
    int before = pattern_sum(&grid, colour);
    grid.stones[point] = (uint8_t)colour;
    return pattern_sum(&grid, colour) - before;
}

TEST(patterns_and_greedy_scores_match_a_reading_of_the_text)
{
    uint64_t random = 1;
    for (int round = 0; round < 150; round++) {
        qs_board board =
            played_board(&random, QS_FREESTYLE, 5 + round % 21, 11, 5, 30 + round % 21 * 7);
        const row_grid *grid = &board.game.grid;
        const qs_game *game = qs_board_game(&board);
        qs_player player = {sizeof player, .pattern_count = COUNT_OF(textbook),
                            .patterns = textbook};
        void *position = malloc(game->state_size);
        assert_int_equal(qs_board_state(&board, round % 2 ? &player : NULL, position), QS_OK);
        int turn = board.game.turn;
        assert_int_equal(game->evaluate(position),
                         pattern_sum(grid, turn) - pattern_sum(grid, !turn));
        qs_move point = random_empty_point(&random, grid);
        int32_t rank;
        game->rank(position, &point, 1, &rank);
        assert_int_equal(rank,
                         qs_grid_wins(grid, point, turn) ? QS_RANK_WIN
                         : qs_grid_wins(grid, point, !turn)
                             ? QS_RANK_FORCED
                             : gain_at(*grid, point, QS_BLACK) + gain_at(*grid, point, QS_WHITE));
        free(position);
    }
}

TEST(greedy_takes_a_five_and_otherwise_stops_one)
{
    const qs_pattern misleading[] = {{"?A?", QS_MAX_PATTERN_SCORE}};
    qs_player greedy = {.kind = QS_GREEDY, .pattern_count = 1, .patterns = misleading};
    qs_board board = board_with(QS_FREESTYLE, "a1 a2 a3 a4", "o1 o2 o3 o4", QS_WHITE);
    assert_int_equal(
        searched_by(fresh_engine(), &board, greedy, (qs_request){0})->lines[0]->moves[0],
        point_named("o5"));
    qs_board_set_stone(&board, point_named("o1"), QS_EMPTY);
    assert_int_equal(
        searched_by(fresh_engine(), &board, greedy, (qs_request){0})->lines[0]->moves[0],
        point_named("a5"));
}

TEST(tic_tac_toe_gives_the_textbook_figures)
{
    qs_board board = empty_board(QS_FREESTYLE, 3, 3, 3);
    const qs_report *report =
        searched_by(fresh_engine(), &board, (qs_player){.kind = QS_MINIMAX}, (qs_request){0});
    assert_int_equal(report->nodes, 549946);
    assert_int_equal(report->leaves, 255168);
    assert_int_equal(report->lines[0]->proven, QS_PROVEN_DRAW);
    qs_player plain = {.kind = QS_ALPHABETA,
                       .evaluation = QS_EVAL_RESULT,
                       .unordered = true,
                       .first_of_equals = true};
    assert_int_equal(searched_by(fresh_engine(), &board, plain, (qs_request){0})->nodes, 18297);

    report = searched_by(fresh_engine(), &board, (qs_player){.kind = QS_ALPHABETA},
                         (qs_request){.depth = 2, .lines = 9});
    for (int i = 0; i < 9; i++) {
        qs_point move = report->lines[i]->moves[0];
        int middles = (point_x(move) == 1) + (point_y(move) == 1);
        assert_int_equal(report->lines[i]->score, middles == 2 ? 1 : middles == 0 ? -1 : -2);
        assert_int_equal(report->lines[i]->proven, QS_UNPROVEN);
    }
}

TEST(alpha_beta_gives_the_values_and_moves_of_minimax)
{
    uint64_t random = 2;
    for (int round = 0; round < 400; round++) {
        qs_rules rules = round % RULE_SETS;
        int k = rules == QS_RENJU ? 5 : 3 + random_below(&random, 3);
        qs_board board = played_board(&random, rules, k + 1, k, k, 6 + random_below(&random, 7));
        qs_player player = {.kind = QS_MINIMAX,
                            .radius = random_below(&random, 3),
                            .width = 3 * random_below(&random, 3),
                            .evaluation = random_below(&random, 4),
                            .unordered = round % 3 == 0};
        qs_request request = {
            .depth = 1 + random_below(&random, 4), .lines = 1 + round % 2 * 2, .seed = random};
        const qs_report *report = searched_by(fresh_engine(), &board, player, request);
        int count = report->line_count, scores[3], moves[3];
        uint64_t nodes = report->nodes;
        for (int i = 0; i < count; i++) {
            scores[i] = report->lines[i]->score;
            moves[i] = report->lines[i]->moves[0];
        }
        player.kind = QS_ALPHABETA;
        report = searched_by(fresh_engine(), &board, player, request);
        assert_int_equal(report->line_count, count);
        assert_in_range(report->nodes, 1, nodes);
        for (int i = 0; i < count; i++) {
            const qs_line *line = report->lines[i];
            assert_int_equal(line->score, scores[i]);
            assert_int_equal(line->moves[0], moves[i]);
            if (line->proven)
                assert_int_equal(value_of_proof(line->proven), value_of_move(board, moves[i]));
        }
    }
}

TEST(the_seed_chooses_among_all_equal_moves_and_no_other)
{
    qs_board board = empty_board(QS_FREESTYLE, 3, 3, 3);
    qs_board_play(&board, QS_POINT(1, 1));
    int chosen[QS_POINT(0, 3)] = {0};
    for (uint64_t seed = 0; seed < 60; seed++)
        chosen[searched_by(fresh_engine(), &board, (qs_player){.kind = QS_ALPHABETA},
                           (qs_request){.seed = seed})
                   ->lines[0]
                   ->moves[0]]++;
    for (int y = 0; y < 3; y++)
        for (int x = 0; x < 3; x++)
            assert_int_equal(chosen[QS_POINT(x, y)] > 0, x != 1 && y != 1);
}

TEST(a_loss_at_ply_two_outweighs_a_win_at_ply_three)
{
    qs_board board = board_with(QS_FREESTYLE, "h8 i8 j8 a1", "a2 a3 a4 a5", QS_BLACK);
    const qs_report *report =
        searched_by(fresh_engine(), &board, (qs_player){.kind = QS_ALPHABETA, .radius = 1},
                    (qs_request){.depth = 3});
    assert_int_equal(report->lines[0]->moves[0], point_named("a6"));
}

TEST(a_win_found_by_leaving_moves_out_is_no_proof)
{
    qs_board board = board_with(QS_FREESTYLE, "h8 i8 j8", "a1 a3 a5", QS_BLACK);
    for (int width = 0; width <= 5; width += 5) {
        const qs_line *line =
            searched_by(fresh_engine(), &board, (qs_player){.kind = QS_ALPHABETA, .width = width},
                        (qs_request){.depth = 3})
                ->lines[0];
        assert_int_equal(line->score, QS_VALUE_WIN - 3);
        assert_int_equal(line->proven, width ? QS_UNPROVEN : QS_PROVEN_WIN);
    }
}

TEST(a_search_that_is_stopped_says_so_and_still_has_a_move)
{
    qs_board board = board_after(QS_FREESTYLE, "h8 i9");
    for (uint64_t nodes = 1; nodes < 100000; nodes *= 7) {
        for (qs_player_kind kind = QS_MINIMAX; kind <= QS_ALPHABETA; kind++) {
            const qs_report *report = searched_by(fresh_engine(), &board, (qs_player){.kind = kind},
                                                  (qs_request){.depth = 5, .nodes = nodes});
            assert_true(report->incomplete);
            assert_int_equal(report->nodes, nodes);
            assert_int_equal(report->lines[0]->proven, QS_UNPROVEN);
            assert_int_equal(qs_board_stone(&board, report->lines[0]->moves[0]), QS_EMPTY);
        }
    }
}

typedef struct tally {
    uint64_t nodes, leaves, cutoffs;
    int32_t best[16]; /* of the children so far, by their parent's ply */
} tally;

static void check_node(void *context, const qs_node *node)
{
    tally *seen = context;
    bool is_leaf = node->end == QS_NODE_HORIZON || node->end == QS_NODE_GAME_OVER;
    seen->nodes++;
    seen->leaves += is_leaf;
    seen->cutoffs += node->end == QS_NODE_CUT_OFF;
    if (!is_leaf)
        assert_int_equal(node->value, seen->best[node->ply] - QS_VALUE_INFINITE);
    if (node->end == QS_NODE_CUT_OFF)
        assert_true(node->value >= node->beta && node->skipped > 0);
    seen->best[node->ply] = 0;
    if (node->ply)
        seen->best[node->ply - 1] =
            max_int(seen->best[node->ply - 1], QS_VALUE_INFINITE - node->value);
}

TEST(the_trace_is_the_tree_that_was_counted)
{
    qs_board board = empty_board(QS_FREESTYLE, 4, 3, 3);
    tally seen = {0};
    const qs_report *report =
        searched_by(fresh_engine(), &board, (qs_player){.kind = QS_ALPHABETA},
                    (qs_request){.depth = 6, .on_node = check_node, .context = &seen});
    assert_int_equal(seen.nodes, report->nodes);
    assert_int_equal(seen.leaves, report->leaves);
    assert_int_equal(seen.cutoffs, report->cutoffs);
    assert_true(seen.cutoffs > 0);
}

TEST(faulty_players_and_games_are_refused)
{
    qs_board board = empty_board(QS_FREESTYLE, 3, 3, 3);
    const qs_player faulty[] = {
        {.kind = 7},
        {.kind = QS_MCTS, .generator = 9},
        {.kind = QS_MCTS, .fraction_bits = 25},
        {.kind = QS_MINIMAX, .width = -1},
        {.kind = QS_GREEDY, .pattern_count = 1},
        {.kind = QS_GREEDY, .pattern_count = 1, .patterns = &(qs_pattern){"??", 1}},
        {.kind = QS_GREEDY, .pattern_count = 1, .patterns = &(qs_pattern){"AB", 1}},
        {.kind = QS_GREEDY, .pattern_count = 1, .patterns = &(qs_pattern){"A", -1}},
    };
    const qs_report *report;
    for (int i = 0; i < COUNT_OF(faulty); i++) {
        qs_player player = faulty[i];
        player.struct_size = sizeof player;
        assert_int_equal(qs_engine_search(fresh_engine(), &board,
                                          &(qs_request){sizeof(qs_request), .player = &player},
                                          &report),
                         QS_ERROR_ARGUMENT);
    }
    qs_game partial = *qs_board_game(&board);
    partial.undo = NULL;
    assert_int_equal(qs_engine_search_game(fresh_engine(), &partial, &board, NULL, &report),
                     QS_ERROR_ARGUMENT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(patterns_and_greedy_scores_match_a_reading_of_the_text),
        cmocka_unit_test(greedy_takes_a_five_and_otherwise_stops_one),
        cmocka_unit_test(tic_tac_toe_gives_the_textbook_figures),
        cmocka_unit_test(alpha_beta_gives_the_values_and_moves_of_minimax),
        cmocka_unit_test(the_seed_chooses_among_all_equal_moves_and_no_other),
        cmocka_unit_test(a_loss_at_ply_two_outweighs_a_win_at_ply_three),
        cmocka_unit_test(a_win_found_by_leaving_moves_out_is_no_proof),
        cmocka_unit_test(a_search_that_is_stopped_says_so_and_still_has_a_move),
        cmocka_unit_test(the_trace_is_the_tree_that_was_counted),
        cmocka_unit_test(faulty_players_and_games_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
