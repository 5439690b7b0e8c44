#include <stdlib.h>

#include "base/regions.h"
#include "search/mcts/uct.h"
#include "tests/support/oracle.h"
#include "tests/support/players.h"

static const qs_player with_solver = {.kind = QS_MCTS},
                       textbook = {.kind = QS_MCTS, .no_solver = true};

/* A wrong sign or a saturated logarithm would fail at once. */
TEST(textbook_uct_finds_a_right_move)
{
    uint64_t random = 1;
    for (int round = 0; round < 60; round++) {
        qs_board board = round % 2 ? played_board(&random, QS_FREESTYLE, 3, 3, 3, 5 + round % 4)
                                   : played_board(&random, QS_FREESTYLE, 4, 4, 3, 10);
        const qs_report *report =
            searched_by(fresh_engine(), &board, textbook, (qs_request){.nodes = 10000});
        assert_int_equal(report->nodes, 10000);
        assert_int_equal(value_of_move(board, report->lines[0]->moves[0]),
                         oracle_value(&board.game));
    }
}

static void assert_proofs_hold(qs_board board, const qs_report *report)
{
    for (int i = 0; i < report->line_count; i++) {
        const qs_line *line = report->lines[i];
        if (line->proven)
            assert_int_equal(value_of_proof(line->proven), value_of_move(board, line->moves[0]));
        if (line->proven == QS_PROVEN_WIN) {
            assert_line_wins(board, line, board.game.turn);
            assert_true(oracle_wins_within(&board.game, line->plies));
        }
    }
    if (report->lines[0]->proven)
        assert_int_equal(value_of_proof(report->lines[0]->proven), oracle_value(&board.game));
}

TEST(proofs_are_true_and_small_games_get_proven)
{
    uint64_t random = 2;
    for (int round = 0; round < 200; round++) {
        qs_board board = played_board(&random, round % 2 ? QS_FREESTYLE : QS_CARO, 4, 3 + round % 2,
                                      3 + round % 3 / 2, 7);
        assert_proofs_hold(board,
                           searched_by(fresh_engine(), &board, with_solver,
                                       (qs_request){.nodes = 5 + (uint64_t)round, .lines = 7}));
        const qs_report *report =
            searched_by(fresh_engine(), &board, with_solver, (qs_request){.nodes = 100000});
        assert_int_not_equal(report->lines[0]->proven, QS_UNPROVEN);
        assert_proofs_hold(board, report);
    }
}

static uint64_t root_visits(const qs_report *report)
{
    uint64_t visits = 0;
    for (int i = 0; i < report->line_count; i++)
        visits += report->lines[i]->visits;
    return visits;
}

TEST(the_tree_is_used_again_after_a_move_and_its_reply)
{
    qs_engine *engine = fresh_engine();
    qs_board board = empty_board(QS_FREESTYLE, 5, 4, 4);
    qs_request request = {.nodes = 20000, .lines = 20};
    assert_int_equal(root_visits(searched_by(engine, &board, textbook, request)), 20000);
    const qs_report *report = searched_by(engine, &board, textbook, request);
    assert_int_equal(root_visits(report), 40000);
    qs_board_play(&board, report->lines[0]->moves[0]);
    qs_board_play(&board, report->lines[0]->moves[1]);
    assert_in_range(root_visits(searched_by(engine, &board, textbook, request)), 20100, 40000);
    searched_by(engine, &board, (qs_player){.kind = QS_ALPHABETA}, (qs_request){.depth = 3});
    assert_int_equal(root_visits(searched_by(engine, &board, textbook, request)), 20000);
}

static qs_engine *engine_with(size_t spare_bytes)
{
    qs_engine *engine;
    assert_int_equal(qs_engine_create(qs_engine_size(NULL) + spare_bytes, NULL, &engine), QS_OK);
    return engine;
}

/* From too little memory upward, so that the first pools fill at once, and kept trees are cut. */
TEST(a_full_pool_keeps_searching_through_whole_games)
{
    uint64_t random = 3;
    int played = 0;
    for (size_t bytes = 0; played < 40; bytes += 1024) {
        qs_engine *engine = engine_with(bytes);
        qs_board board = played_board(&random, QS_FREESTYLE, 4, 4, 3 + played % 2, 10);
        qs_player player = {sizeof player, QS_MCTS};
        qs_request request = {sizeof request, .nodes = 5000, .lines = 3, .player = &player};
        const qs_report *report;
        qs_status status;
        while ((status = qs_engine_search(engine, &board, &request, &report)) == QS_OK) {
            assert_true(report->nodes == request.nodes || report->lines[0]->proven);
            assert_proofs_hold(board, report);
            assert_int_equal(qs_board_play(&board, report->lines[0]->moves[0]), QS_OK);
        }
        assert_int_equal(status, played || status != QS_ERROR_MEMORY ? QS_ERROR_GAME_OVER
                                                                     : QS_ERROR_MEMORY);
        played += status == QS_ERROR_GAME_OVER;
        qs_engine_destroy(engine);
    }
}

TEST(a_seed_and_a_generator_decide_the_search)
{
    qs_board board = empty_board(QS_FREESTYLE, 6, 6, 4);
    int32_t means[2 * GENERATORS];
    for (int source = 0; source < 2 * GENERATORS; source++) {
        qs_player player = {.kind = QS_MCTS, .generator = source / 2, .modulo = source % 2};
        means[source] = searched_by(fresh_engine(), &board, player, (qs_request){.nodes = 9000})
                            ->lines[0]
                            ->mean;
        assert_int_equal(searched_by(fresh_engine(), &board, player, (qs_request){.nodes = 9000})
                             ->lines[0]
                             ->mean,
                         means[source]);
        assert_int_not_equal(
            searched_by(fresh_engine(), &board, player, (qs_request){.nodes = 9000, .seed = 1})
                ->lines[0]
                ->mean,
            means[source]);
        for (int other = 0; other < source; other++)
            assert_int_not_equal(means[other], means[source]);
    }
}

static void scale_up(mcts_tree *tree, mcts_node *node, const ucb_formula *ucb, uint32_t factor)
{
    node->visits *= factor;
    node->reward *= factor;
    ucb_refresh(ucb, node);
    for (int i = 0; i < node->child_count; i++)
        scale_up(tree, children_of(tree, node) + i, ucb, factor);
}

/* A tree is made to look two billion playouts old, and is then searched on. */
TEST(nothing_overflows_after_billions_of_playouts)
{
    enum { PLAYOUTS = 20000, FACTOR = 100000 };
    static mcts_worker worker;
    static ucb_formula ucb;
    static mcts_node pool[8 * PLAYOUTS];
    static bool marks[POINT_LIMIT - QS_PASS];
    qs_move first_moves[POINT_LIMIT], moves[POINT_LIMIT];
    qs_board board = empty_board(QS_FREESTYLE, 4, 3, 3);
    const qs_game *game = qs_board_game(&board);
    void *position = malloc(game->state_size);
    qs_board_state(&board, NULL, position);
    qs_ucb_init(&ucb, &textbook);
    search_job job = {game, .player = &textbook, .moves = first_moves,
                      .move_count = game->moves(position, first_moves)};
    worker = (mcts_worker){&job,           position,         QS_BLACK, &ucb, {pool, COUNT_OF(pool)},
                           .moves = moves, .is_tried = marks};
    qs_random_start(&worker.random, QS_XOSHIRO256, false, 1);
    qs_mcts_tree_clear(&worker.tree);
    for (int i = 0; i < 2 * PLAYOUTS; i++) {
        if (i == PLAYOUTS)
            scale_up(&worker.tree, pool, &ucb, FACTOR);
        qs_uct_step(&worker);
    }
    assert_int_equal(pool->visits, (uint64_t)PLAYOUTS * (FACTOR + 1));
    const mcts_node *children = children_of(&worker.tree, pool), *best = children;
    for (int i = 0; i < pool->child_count; i++)
        best = children[i].mean > best->mean ? &children[i] : best;
    assert_int_equal(best->visits % FACTOR, PLAYOUTS);
    assert_in_range(best->mean, FIXED_ONE / 2, FIXED_ONE);
    free(position);
}

TEST(in_go_it_takes_the_centre_of_a_small_board)
{
    qs_board *board;
    assert_int_equal(
        qs_board_create(&(qs_board_options){sizeof(qs_board_options), QS_CHINESE, 3}, &board),
        QS_OK);
    assert_int_equal(searched_by(fresh_engine(), board, with_solver, (qs_request){.nodes = 3000})
                         ->lines[0]
                         ->moves[0],
                     QS_POINT(1, 1));
    qs_board_destroy(board);
}

static int64_t least_visited(void *calls, int32_t mean, uint32_t visits, uint32_t parent_visits)
{
    ++*(int *)calls;
    assert_in_range(mean, 0, QS_MILLION);
    assert_in_range(visits, 1, parent_visits);
    return -(int64_t)visits;
}

TEST(a_selection_formula_takes_the_place_of_ucb)
{
    uint64_t random = 3;
    int calls = 0;
    qs_player own = {
        .kind = QS_MCTS, .no_solver = true, .selection = least_visited, .context = &calls};
    qs_board board = played_board(&random, QS_FREESTYLE, 3, 3, 3, 9);
    const qs_report *report =
        searched_by(fresh_engine(), &board, own, (qs_request){.nodes = 180, .lines = 9});
    for (int i = 0; i < report->line_count; i++)
        assert_int_equal(report->lines[i]->visits, 180 / report->line_count);
    assert_true(calls > 0);

    own.no_solver = false;
    for (int round = 0; round < 50; round++) {
        board = played_board(&random, QS_FREESTYLE, 4, 3, 3 + round % 2, 6);
        report = searched_by(fresh_engine(), &board, own, (qs_request){.nodes = 100000});
        assert_int_not_equal(report->lines[0]->proven, QS_UNPROVEN);
        assert_proofs_hold(board, report);
    }
}

static uint32_t constant_draw(void *number)
{
    return *(const uint32_t *)number;
}

/* Drawing again until a number is unbiased would never end with 0. */
TEST(a_random_source_takes_the_place_of_the_generator)
{
    uint64_t random = 4;
    qs_board board = played_board(&random, QS_FREESTYLE, 3, 3, 3, 9);
    point_set played = {0};
    for (uint32_t ninth = 0; ninth < 9; ninth++) {
        uint32_t number = ninth * (UINT32_MAX / 9 + 1);
        qs_player own = {.kind = QS_RANDOM, .random_source = constant_draw, .context = &number};
        set_add(&played,
                searched_by(fresh_engine(), &board, own, (qs_request){0})->lines[0]->moves[0]);
        own.kind = QS_MCTS;
        assert_int_equal(searched_by(fresh_engine(), &board, own, (qs_request){.nodes = 30})->nodes,
                         30);
    }
    assert_int_equal(qs_set_count(&played), board.game.empty_points);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(textbook_uct_finds_a_right_move),
        cmocka_unit_test(proofs_are_true_and_small_games_get_proven),
        cmocka_unit_test(the_tree_is_used_again_after_a_move_and_its_reply),
        cmocka_unit_test(a_full_pool_keeps_searching_through_whole_games),
        cmocka_unit_test(a_selection_formula_takes_the_place_of_ucb),
        cmocka_unit_test(a_random_source_takes_the_place_of_the_generator),
        cmocka_unit_test(a_seed_and_a_generator_decide_the_search),
        cmocka_unit_test(nothing_overflows_after_billions_of_playouts),
        cmocka_unit_test(in_go_it_takes_the_centre_of_a_small_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
