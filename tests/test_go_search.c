/* The Go search with a network: its report, its limits, and what it keeps between searches. */
#include <stdlib.h>
#include <string.h>

#include "go/player/eval_cache.h"
#include "search/puct/report.h"
#include "search/puct/select.h"
#include "search/puct/values.h"
#include "tests/support/go.h"

/* With `ponders`, no check of a pass adds to the search. */
static const qs_report *analysed(qs_engine *engine, const qs_board *board, qs_request request)
{
    request.ponders = true;
    return searched(engine, board, request);
}

static qs_board *opening(void)
{
    qs_board *board = go_board_of(QS_CHINESE, 7, 7);
    qs_board_set_komi(board, 900);
    play_go(board, "D4 E4 E3");
    return board;
}

TEST(one_visit_gives_the_policy_and_its_first_move)
{
    qs_board *board =
        go_diagram(QS_CHINESE, ".XO.... XO.O... .XO.... ....... ....... ....... .......");
    play_go(board, "C6");
    for (int level = 0; level < 2; level++) {
        const qs_report *report =
            analysed(fresh_engine(), board, (qs_request){.level = level, .visits = 1});
        int total = report->pass_policy;
        FOR_EACH_POINT (point, board) {
            bool is_legal = qs_board_play(board, point) == QS_OK;
            if (is_legal)
                qs_board_undo(board);
            assert_int_equal(report->policy[point] >= 0, is_legal);
            total += is_legal ? report->policy[point] : 0;
            assert_true(level ||
                        report->policy[point] <= report->policy[report->lines[0]->moves[0]]);
        }
        assert_in_range(total, QS_MILLION - 100, QS_MILLION);
        assert_int_equal(report->policy[vertex("B6")], -1);
        assert_int_equal(report->visits, 1);
        assert_int_equal(report->evaluations, !level);
        assert_int_equal(qs_line_win_rate(report->lines[0]), report->win_rate);
    }
    qs_board_destroy(board);
}

TEST(visits_count_the_kept_tree_and_nodes_do_not)
{
    qs_board *board = opening();
    qs_line whole = *analysed(fresh_engine(), board, (qs_request){.visits = 60})->lines[0];
    qs_engine *engine = fresh_engine();
    assert_int_equal(analysed(engine, board, (qs_request){.visits = 20})->nodes, 19);
    assert_int_equal(analysed(engine, board, (qs_request){.nodes = 10})->visits, 30);
    assert_int_equal(analysed(engine, board, (qs_request){.visits = 10})->evaluations, 0);
    const qs_report *report = analysed(engine, board, (qs_request){.visits = 60});
    assert_int_equal(report->nodes, 30);
    assert_int_equal(report->lines[0]->visits, whole.visits);
    assert_int_equal(report->lines[0]->mean, whole.mean);

    engine = fresh_engine();
    analysed(engine, board, (qs_request){.nodes = 30, .level = 5});
    assert_int_equal(analysed(engine, board, (qs_request){.level = 5, .visits = 50})->nodes, 20);
    qs_board_destroy(board);
}

TEST(the_size_of_the_memory_makes_no_difference_until_it_is_full)
{
    qs_board *board = opening();
    qs_engine *large;
    assert_int_equal(qs_engine_create(0, NULL, &large), QS_OK);
    qs_request request = {.visits = 400};
    const qs_report *report = analysed(large, board, request);
    assert_int_equal(report->win_rate, analysed(fresh_engine(), board, request)->win_rate);
    qs_engine_destroy(large);
    qs_board_destroy(board);
}

TEST(the_highest_level_is_the_same_as_none)
{
    qs_board *board =
        go_diagram(QS_CHINESE, "..XO... ..XO... .XXOO.. .OXXO.. ..XOO.. ..XO... ..XO...");
    play_go(board, "pass");
    qs_request request = {.nodes = 8};
    uint64_t nodes = searched(fresh_engine(), board, request)->nodes;
    assert_in_range(nodes, 8 + 1, 4 * 8);
    request.level = QS_MAX_LEVEL;
    assert_int_equal(searched(fresh_engine(), board, request)->nodes, nodes);
    qs_board_destroy(board);
}

TEST(a_move_after_pondering_keeps_its_subtree)
{
    qs_board *board = opening();
    qs_engine *engine = fresh_engine();
    qs_line line = *analysed(engine, board, (qs_request){.nodes = 80, .thrifty = true})->lines[0];
    assert_int_equal(qs_board_play(board, line.moves[0]), QS_OK);
    const qs_report *report = searched(engine, board, (qs_request){.nodes = 1, .thrifty = true});
    assert_int_equal(report->visits, line.visits + 1);
    assert_true(abs(report->lead - line.lead) < 100);
    assert_true(abs(report->win_rate + line.mean - QS_MILLION) < QS_MILLION / 10);
    qs_board_destroy(board);
}

TEST(the_cache_answers_for_an_earlier_position_and_any_komi)
{
    qs_board *board = opening();
    qs_engine *engine = fresh_engine();
    const qs_report *report = analysed(engine, board, (qs_request){.visits = 50});
    qs_line first = *report->lines[0];
    assert_in_range(report->evaluations, 30, 50);
    int16_t ownership[POINT_LIMIT];
    memcpy(ownership, report->ownership, sizeof ownership);
    play_go(board, "A1");
    analysed(engine, board, (qs_request){.visits = 1});
    qs_board_undo(board);
    report = analysed(engine, board, (qs_request){.visits = 50});
    assert_int_equal(report->nodes, 49);
    assert_int_equal(report->evaluations, 1);
    assert_int_equal(report->lines[0]->mean, first.mean);
    FOR_EACH_POINT (point, board)
        assert_true(abs(report->ownership[point] - ownership[point]) <= QS_SURE / 14);

    qs_board_set_komi(board, -900);
    qs_line after = *analysed(engine, board, (qs_request){.visits = 2})->lines[0];
    qs_line alone = *analysed(fresh_engine(), board, (qs_request){.visits = 2})->lines[0];
    assert_true(after.lead == alone.lead && after.mean == alone.mean &&
                after.lead > first.lead + 1000);
    qs_board_destroy(board);
}

TEST(the_cache_holds_exactly_its_latest_entries)
{
    static unsigned char memory[4096];
    eval_cache cache;
    assert_true(qs_eval_cache_make(&cache, &(arena){memory, sizeof memory}, sizeof memory / 2, 3));
    for (uint32_t count = 1; count < 5 * cache.capacity; count++) {
        qs_eval_cache_add(&cache, hash_of(count))->evaluation.win_rate = count;
        for (uint32_t i = 1; i <= count + 1; i++) {
            const cache_entry *found = qs_eval_cache_probe(&cache, hash_of(i));
            assert_int_equal(found ? found->evaluation.win_rate : 0,
                             i <= count && i + cache.capacity > count ? i : 0);
        }
    }
}

TEST(the_cache_loses_nothing_of_a_prior)
{
    for (int prior = 1; prior <= UINT16_MAX; prior++)
        assert_int_equal(pack_prior(unpack_prior((uint16_t)prior)), prior);
}

/* White's corner lives or dies with B7. */
TEST(each_line_has_its_own_lead_and_ownership)
{
    qs_board *board =
        go_diagram(QS_CHINESE, "...OX.. OOOOX.. XXXXX.. ....... XXXXXXX OOOOOOO .O.O.O.");
    qs_engine *engine = fresh_engine();
    qs_point others[2] = {vertex("B7")};
    int leads[2];
    for (int spares = 0; spares < 2; spares++) {
        const qs_report *report = analysed(engine, board,
                                           (qs_request){.nodes = 60,
                                                        .lines = 3,
                                                        .excluded = others,
                                                        .excluded_count = spares,
                                                        .line_ownership = true});
        for (int i = 0; i < report->line_count; i++) {
            const qs_line *line = report->lines[i];
            assert_in_range(line->lcb, 0, line->mean);
            assert_true(line->lead_deviation > 0 &&
                        (!i || line->ownership != report->lines[0]->ownership));
        }
        assert_int_equal(report->lines[0]->ownership[vertex("A6")] > 0, !spares);
        leads[spares] = report->lines[0]->lead;
    }
    assert_true(leads[0] > leads[1] + 500);
    assert_null(analysed(engine, board, (qs_request){.nodes = 1})->lines[0]->ownership);
    qs_board_destroy(board);
}

TEST(root_noise_widens_the_search)
{
    qs_board *board = go_board_of(QS_CHINESE, 9, 9);
    qs_request request = {.nodes = 100, .lines = QS_MAX_GO_LINES};
    int usual = analysed(fresh_engine(), board, request)->line_count;
    request.root_noise = 1000;
    const qs_report *report = analysed(fresh_engine(), board, request);
    assert_true(report->line_count > usual + 5);
    for (int i = 0; i < report->line_count; i++) {
        qs_point move = report->lines[i]->moves[0];
        assert_true(abs(report->lines[i]->prior -
                        (move == QS_PASS ? report->pass_policy : report->policy[move])) < 20);
    }
    qs_board_destroy(board);
}

typedef struct move_watch {
    qs_point move;
    int first_ply[2]; /* at which each side made it, or 0 */
} move_watch;

static void watch_move(void *context, const qs_node *node)
{
    move_watch *watch = context;
    int *first = &watch->first_ply[node->ply & 1];
    if (node->move == watch->move && (!*first || node->ply < *first))
        *first = node->ply;
}

TEST(an_avoided_move_is_left_out_for_one_side_and_so_many_plies)
{
    qs_board *board = go_board_of(QS_CHINESE, 5, 5);
    for (int level = 0; level <= 5; level += 5) {
        qs_engine *engine = fresh_engine();
        for (int plies = 1; plies <= 3; plies += 2) {
            move_watch watch = {vertex("C3")};
            qs_avoided_move avoided[] = {{watch.move, QS_BLACK, plies}, {watch.move, QS_WHITE, 2}};
            analysed(engine, board,
                     (qs_request){.nodes = 250,
                                  .level = level,
                                  .on_node = watch_move,
                                  .context = &watch,
                                  .avoided = avoided,
                                  .avoided_count = 2});
            assert_true(watch.first_ply[1] ? watch.first_ply[1] > plies : plies > 1 || level);
            assert_true(!watch.first_ply[0] || watch.first_ply[0] > 2);
        }
    }
    qs_board_destroy(board);
}

TEST(a_side_that_must_avoid_everything_passes_but_not_at_the_root)
{
    qs_board *board = go_board_of(QS_CHINESE, 5, 5);
    qs_avoided_move avoided[26] = {{QS_PASS, QS_WHITE, 100}};
    for (int i = 0; i < 25; i++)
        avoided[i + 1] = (qs_avoided_move){QS_POINT(i % 5, i / 5), QS_WHITE, 100};
    qs_request request = {sizeof request, .nodes = 20, .avoided = avoided, .avoided_count = 26};
    assert_int_equal(analysed(fresh_engine(), board, request)->lines[0]->moves[1], QS_PASS);
    qs_board_set_turn(board, QS_WHITE);
    const qs_report *report;
    assert_int_equal(qs_engine_search(fresh_engine(), board, &request, &report), QS_ERROR_NO_MOVE);
    avoided[3].move = QS_POINT(5, 0);
    assert_int_equal(qs_engine_search(fresh_engine(), board, &request, &report),
                     QS_ERROR_OFF_BOARD);
    avoided[3] = (qs_avoided_move){0};
    assert_int_equal(qs_engine_search(fresh_engine(), board, &request, &report), QS_ERROR_ARGUMENT);
    qs_board_destroy(board);
}

/* The white stone is dead, but it counts, and so none of Black's territory does. */
TEST(a_game_that_ends_in_the_tree_is_counted_exactly_where_all_stones_live)
{
    qs_board *board = go_diagram(QS_TROMP_TAYLOR, "..XO. O.XOO ..XO. ..XOO ..XO.");
    qs_board_set_turn(board, QS_WHITE);
    qs_board_play(board, QS_PASS);
    qs_point stones[25];
    qs_request request = {.nodes = 5, .excluded = stones};
    FOR_EACH_POINT (point, board)
        stones[request.excluded_count++] = point;
    const qs_line *line = analysed(fresh_engine(), board, request)->lines[0];
    assert_true(line->moves[0] == QS_PASS && line->mean == 0 && line->lead_deviation == 0);
    assert_int_equal(line->lead, 100 * (5 - 11));
    qs_board_destroy(board);
}

TEST(a_pass_that_wins_by_such_a_count_is_found_at_once)
{
    qs_board *board = go_board_of(QS_TROMP_TAYLOR, 9, 9);
    qs_board_set_komi(board, 750);
    play_go(board, "E5 pass");
    const qs_line *line = analysed(fresh_engine(), board, (qs_request){.nodes = 10})->lines[0];
    assert_int_equal(line->moves[0], QS_PASS);
    assert_int_equal(line->lead, 8100 - 750);
    qs_board_destroy(board);
}

/* The tests below grow a tree by hand, on made-up evaluations. */

static const puct_tuning tuning = {.c = FIXED_ONE / 2,
                                   .value_weighting = FIXED_ONE,
                                   .bias_share = FIXED_ONE / 2,
                                   .lcb_deviations = 4 * FIXED_ONE,
                                   .lcb_visit_share = FIXED_ONE / 8};

static puct_tree *tree_in(size_t bytes)
{
    static _Alignas(CACHE_LINE) unsigned char memory[64 << 10];
    assert_true(bytes <= sizeof memory);
    return qs_puct_tree_make((arena){memory, bytes}, false);
}

static void evaluate(puct_tree *tree, puct_node *node, int percent, uint64_t pattern)
{
    static const qs_move moves[] = {0, 1, 2};
    static const int32_t priors[] = {500000, 300000, 200000};
    fixed value = fixed_ratio((uint64_t)percent, 100);
    if (!node->visits)
        qs_puct_set_value(tree, node, (puct_value){value, value, percent - 50}, pattern);
    qs_puct_tree_make_room(tree, 1);
    node->has_all_moves = qs_puct_tree_expand(tree, node, moves, priors, COUNT_OF(moves));
    qs_puct_back_up(tree, &tuning, node, value);
}

/* Adds a line of nodes below one, with these values in turn for the side to move there. */
static puct_node *add_line(puct_tree *tree, puct_node *node, int length, int odd, int even,
                           uint64_t pattern)
{
    puct_node *first = NULL, *last = NULL;
    FOR_EACH_CHILD (child, tree, node)
        last = child;
    for (int ply = 1; ply <= length; ply++, last = NULL) {
        node = qs_puct_tree_add_child(tree, node, last);
        evaluate(tree, node, ply & 1 ? 100 - odd : even, ply == 1 ? pattern : 0);
        first = first ? first : node;
    }
    return first;
}

static puct_tree *even_root(void)
{
    puct_tree *tree = tree_in(64 << 10);
    evaluate(tree, tree->root, 50, 0);
    return tree;
}

TEST(a_surely_better_move_is_chosen_before_its_visits_catch_up)
{
    static const struct {
        int visits, odd, even;
        bool is_chosen;
    } rivals[] = {{10, 60, 60, true}, {10, 90, 30, false}, {4, 90, 90, false}, {10, 45, 45, false}};
    for (int i = 0; i < COUNT_OF(rivals); i++) {
        puct_tree *tree = even_root();
        const puct_node *most_visited = add_line(tree, tree->root, 40, 50, 50, 0);
        const puct_node *rival =
            add_line(tree, tree->root, rivals[i].visits, rivals[i].odd, rivals[i].even, 0);
        assert_ptr_equal(qs_puct_best_child(tree, &tuning, tree->root),
                         rivals[i].is_chosen ? rival : most_visited);
    }
}

TEST(a_bad_move_counts_for_less_than_its_visits)
{
    puct_tree *tree = even_root();
    add_line(tree, tree->root, 23, 50, 50, 0);
    add_line(tree, tree->root, 16, 0, 0, 0);
    /* It falls short by 1/2, and the fourth root of its visits is 2, so they count as 8. */
    assert_in_range(fixed_millionths(tree->root->win_rate), 375000 - 50, 375000 + 50);
}

TEST(an_error_found_below_one_node_corrects_the_next_of_its_pattern)
{
    puct_tree *tree = even_root();
    puct_node *misjudged = add_line(tree, tree->root, 1, 50, 50, 7);
    add_line(tree, misjudged, 10, 90, 90, 0);
    assert_in_range(fixed_millionths(add_line(tree, tree->root, 1, 50, 50, 7)->utility),
                    700000 - 50, 700000 + 50);
    assert_int_equal(add_line(tree, tree->root, 1, 50, 50, 8)->utility, FIXED_ONE / 2);
}

static uint32_t cells_below(const puct_tree *tree, const puct_node *node)
{
    uint32_t cells = 1;
    for (uint32_t block = node->untried; block; block = tree->cells[block].block.next)
        cells++;
    FOR_EACH_CHILD (child, tree, node)
        cells += cells_below(tree, child);
    return cells;
}

/* As with threads, several leaves are out at once while the tree is pruned. */
TEST(pruning_and_reuse_leak_no_cell_and_no_error)
{
    enum { LEAVES = 4 };
    puct_tree *tree = tree_in(24 << 10);
    uint64_t random = 1;
    qs_move path[MAX_PUCT_DEPTH];
    for (int round = 1, deepest = 0; round <= 3000; round++) {
        puct_node *leaves[LEAVES];
        uint32_t visits = tree->root->visits;
        for (int i = 0, ply; i < LEAVES; i++) {
            leaves[i] = qs_puct_descend(tree, &tuning, &random, path, &ply);
            deepest = max_int(deepest, ply);
        }
        for (int i = 0; i < LEAVES; i++) {
            visits += leaves[i] != NULL;
            if (leaves[i])
                evaluate(tree, leaves[i], random_below(&random, 101), hash_of(random % 4));
        }
        assert_true(tree->root->visits == visits && !tree->root->virtual_losses);
        assert_int_equal(tree->live, 1 + cells_below(tree, tree->root));
        if (round % 1000)
            continue;
        assert_true(visits > 4 * tree->capacity && deepest > 8);
        qs_puct_tree_advance(tree, qs_puct_best_child(tree, &tuning, tree->root)->move);
        deepest = 0;
    }
    qs_puct_forget_pattern(tree, tree->root);
    qs_puct_tree_restrict(tree, NULL, 0);
    for (uint32_t i = 0; i < tree->bias_count; i++)
        assert_true(!tree->biases[i].errors && !tree->biases[i].weight && !tree->biases[i].nodes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_visit_gives_the_policy_and_its_first_move),
        cmocka_unit_test(visits_count_the_kept_tree_and_nodes_do_not),
        cmocka_unit_test(the_size_of_the_memory_makes_no_difference_until_it_is_full),
        cmocka_unit_test(the_highest_level_is_the_same_as_none),
        cmocka_unit_test(a_move_after_pondering_keeps_its_subtree),
        cmocka_unit_test(the_cache_answers_for_an_earlier_position_and_any_komi),
        cmocka_unit_test(the_cache_holds_exactly_its_latest_entries),
        cmocka_unit_test(the_cache_loses_nothing_of_a_prior),
        cmocka_unit_test(each_line_has_its_own_lead_and_ownership),
        cmocka_unit_test(root_noise_widens_the_search),
        cmocka_unit_test(an_avoided_move_is_left_out_for_one_side_and_so_many_plies),
        cmocka_unit_test(a_side_that_must_avoid_everything_passes_but_not_at_the_root),
        cmocka_unit_test(a_game_that_ends_in_the_tree_is_counted_exactly_where_all_stones_live),
        cmocka_unit_test(a_pass_that_wins_by_such_a_count_is_found_at_once),
        cmocka_unit_test(a_surely_better_move_is_chosen_before_its_visits_catch_up),
        cmocka_unit_test(a_bad_move_counts_for_less_than_its_visits),
        cmocka_unit_test(an_error_found_below_one_node_corrects_the_next_of_its_pattern),
        cmocka_unit_test(pruning_and_reuse_leak_no_cell_and_no_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
