/* MCTS and the Go player on several threads. It is small, because ThreadSanitizer runs it too. */
#include <stdatomic.h>
#include <string.h>

#include "host/system.h"
#include "tests/support/go.h"
#include "tests/support/players.h"

enum { THREADS = 3, HELPER_POLLS = 12, TICK_MS = 10 };

/* Every thread reads the clock between its nodes. This one ticks once a reading, and so tells that
 * the helpers have really worked, however they are scheduled. Its counters are relaxed, so that
 * they order nothing and hide no race. */
static atomic_int ticks, helper_polls;
static _Thread_local bool is_main_thread;
static qs_engine *engine_to_stop;

static int64_t tick(void)
{
    if (!is_main_thread &&
        atomic_fetch_add_explicit(&helper_polls, 1, memory_order_relaxed) == HELPER_POLLS &&
        engine_to_stop)
        qs_engine_stop(engine_to_stop);
    return atomic_fetch_add_explicit(&ticks, TICK_MS, memory_order_relaxed);
}

static qs_engine *threaded_engine(bool has_network)
{
    qs_engine_options options = {sizeof options, THREADS, .now_ms = tick,
                                 .run_parallel = qs_host_run_parallel};
    qs_engine *engine;
    assert_int_equal(qs_engine_create(qs_engine_size(&options) + (8 << 20), &options, &engine),
                     QS_OK);
    if (!has_network)
        assert_int_equal(qs_engine_set_weights(engine, NULL, 0), QS_OK);
    is_main_thread = true;
    return engine;
}

static uint64_t root_visits(const qs_report *report)
{
    uint64_t visits = 0;
    for (int i = 0; i < report->line_count; i++)
        visits += report->lines[i]->visits;
    return visits;
}

static void note_progress(void *reports, const qs_report *report)
{
    assert_true(is_main_thread && report->line_count > 0 && report->ownership);
    ++*(int *)reports;
}

static bool have_all_worked(void *reports)
{
    assert_true(is_main_thread);
    return *(int *)reports &&
           atomic_load_explicit(&helper_polls, memory_order_relaxed) > HELPER_POLLS;
}

static const qs_report *search_until_all_work(qs_engine *engine, const qs_board *board)
{
    int reports = 0;
    helper_polls = 0;
    return searched(engine, board,
                    (qs_request){.lines = QS_MAX_LINES,
                                 .should_stop = have_all_worked,
                                 .on_progress = note_progress,
                                 .context = &reports});
}

TEST(both_players_count_every_threads_visits_and_use_them_again)
{
    for (int has_network = 0; has_network < 2; has_network++) {
        qs_engine *engine = threaded_engine(has_network);
        qs_board *board = go_board_of(QS_CHINESE, 6, 6);
        const qs_report *report = search_until_all_work(engine, board);
        uint64_t first_nodes = report->nodes;
        assert_int_equal(root_visits(report), first_nodes);
        report = search_until_all_work(engine, board);
        assert_int_equal(root_visits(report), first_nodes + report->nodes);
        assert_int_equal(qs_board_play(board, report->lines[0]->moves[0]), QS_OK);
        report = search_until_all_work(engine, board);
        assert_true(root_visits(report) > report->nodes);
        qs_board_destroy(board);
        qs_engine_destroy(engine);
    }
}

TEST(another_thread_can_stop_a_search_with_no_limit)
{
    qs_board *board = go_board_of(QS_CHINESE, 6, 6);
    for (int has_network = 0; has_network < 2; has_network++) {
        qs_engine *engine = engine_to_stop = threaded_engine(has_network);
        helper_polls = 0;
        const qs_report *report = searched(engine, board, (qs_request){0});
        assert_in_range(report->nodes, HELPER_POLLS - THREADS, 1 << 20);
        engine_to_stop = NULL;
        qs_engine_destroy(engine);
    }
    qs_board_destroy(board);
}

/* Children come before their parent, so each ply holds the sum of those seen since the last one. */
static void check_visits(void *sums, const qs_node *node)
{
    uint64_t *below = (uint64_t *)sums + node->ply;
    assert_true(node->visits > below[1]);
    below[0] += node->visits;
    below[1] = 0;
}

TEST(threads_share_one_tree_and_make_exactly_the_visits_asked_for)
{
    qs_engine *engine = threaded_engine(true);
    qs_board *board = go_board_of(QS_CHINESE, 4, 4);
    for (uint64_t visits = 1; visits < 300; visits *= 4) {
        uint64_t sums[QS_MAX_GO_MOVES] = {0};
        const qs_report *report = searched(engine, board,
                                           (qs_request){.lines = QS_MAX_LINES,
                                                        .on_node = check_visits,
                                                        .context = sums,
                                                        .visits = visits,
                                                        .line_ownership = true,
                                                        .ponders = true});
        assert_int_equal(report->visits, visits);
        assert_int_equal(sums[0], visits);
        assert_int_equal(root_visits(report), visits - 1);
        assert_int_equal(report->nodes, visits - (visits + 3) / 4);
    }
    qs_board_destroy(board);
    qs_engine_destroy(engine);
}

/* Before it passes, the player scores the game and runs further searches. */
TEST(the_checks_before_a_pass_run_on_all_threads)
{
    qs_engine *engine = threaded_engine(true);
    qs_board *board = go_diagram(QS_JAPANESE, ".XXO. XXOOO .XXO. XXOOO .XXO.");
    qs_board_set_komi(board, -550);
    qs_board_set_turn(board, QS_WHITE);
    qs_board_play(board, QS_PASS);
    assert_int_equal(searched(engine, board, (qs_request){.nodes = 12})->lines[0]->moves[0],
                     QS_PASS);
    qs_board_destroy(board);
    qs_engine_destroy(engine);
}

TEST(a_review_runs_on_all_threads)
{
    const char game[] = "(;GM[1]SZ[5]KM[0.5];B[cc];W[cb];B[bb])";
    qs_engine *engine = threaded_engine(true);
    qs_reader *reader;
    qs_record *record;
    const qs_review *review;
    assert_int_equal(qs_reader_create(game, strlen(game), NULL, &reader), QS_OK);
    assert_int_equal(qs_record_read(reader, 0, &record), QS_OK);
    qs_review_request request = {sizeof request, .nodes = 20};
    assert_int_equal(qs_review_create(engine, record, &request, &review), QS_OK);
    assert_true(review->move_count == 3 && !review->incomplete);
    assert_true(review->moves[3]->chance > QS_MILLION / 2); /* the centre wins on 5x5 */
    qs_review_destroy(review);
    qs_record_destroy(record);
    qs_reader_destroy(reader);
    qs_engine_destroy(engine);
}

TEST(textbook_mcts_adds_up_its_trees_and_proves_nothing_false)
{
    qs_engine *engine = threaded_engine(false);
    qs_board board = empty_board(QS_FREESTYLE, 5, 4, 4);
    qs_request request = {.nodes = 6000, .lines = 20};
    const qs_report *report =
        searched_by(engine, &board, (qs_player){.kind = QS_MCTS, .no_solver = true}, request);
    assert_true(report->nodes >= request.nodes);
    assert_int_equal(root_visits(report), report->nodes);
    board = empty_board(QS_FREESTYLE, 4, 3, 3);
    report = searched_by(engine, &board, (qs_player){.kind = QS_MCTS}, request);
    for (int i = 0; i < report->line_count; i++)
        if (report->lines[i]->proven)
            assert_int_equal(value_of_proof(report->lines[i]->proven),
                             value_of_move(board, report->lines[i]->moves[0]));
    qs_engine_destroy(engine);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_players_count_every_threads_visits_and_use_them_again),
        cmocka_unit_test(another_thread_can_stop_a_search_with_no_limit),
        cmocka_unit_test(threads_share_one_tree_and_make_exactly_the_visits_asked_for),
        cmocka_unit_test(the_checks_before_a_pass_run_on_all_threads),
        cmocka_unit_test(a_review_runs_on_all_threads),
        cmocka_unit_test(textbook_mcts_adds_up_its_trees_and_proves_nothing_false),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
