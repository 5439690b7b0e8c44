/* Linked with the core alone, built with QS_SMALL, no threads and 15x15 at most. */
#include <quinstone/engine.h>

#include "tests/support/testing.h"

static qs_board *board;
static qs_engine *engine;

static void start(const char *moves)
{
    /* What a 64 KB device can spare beside its stack. */
    static char board_memory[2 << 10], engine_memory[46 << 10];
    qs_board_options options = {.struct_size = sizeof options, .rules = QS_RENJU};
    assert_int_equal(qs_board_init(board_memory, sizeof board_memory, &options, &board), QS_OK);
    assert_int_equal(qs_engine_init(engine_memory, sizeof engine_memory, NULL, &engine), QS_OK);
    for (qs_point point; qs_board_read_point(board, &moves, &point) == QS_OK && *moves;)
        qs_board_play(board, point);
}

TEST(a_small_engine_plays_a_whole_game)
{
    start("h8 i9 ");
    while (qs_board_result(board) == QS_PLAYING) {
        const qs_report *report;
        qs_request request = {.struct_size = sizeof request, .nodes = 3000};
        assert_int_equal(qs_engine_search(engine, board, &request, &report), QS_OK);
        assert_int_equal(qs_board_play(board, report->lines[0]->moves[0]), QS_OK);
    }
}

TEST(a_small_engine_proves_a_win_by_threats)
{
    start("h8 a1 i8 a15 h9 o1 ");
    const qs_report *report;
    qs_request request = {.struct_size = sizeof request, .nodes = 200000};
    assert_int_equal(qs_engine_solve(engine, board, QS_VCT, &request, &report), QS_OK);
    assert_int_equal(report->line_count, 1);
}

TEST(what_the_build_lacks_is_refused)
{
    start("");
    const qs_report *report;
    qs_request timed = {.struct_size = sizeof timed, .time_ms = 10};
    assert_int_equal(qs_engine_search(engine, board, &timed, &report), QS_ERROR_UNSUPPORTED);
    assert_int_equal(qs_engine_size(&(qs_engine_options){sizeof(qs_engine_options), .threads = 2}),
                     0);

    static const char weights[] = "QSNN";
    assert_int_equal(qs_engine_set_weights(engine, weights, sizeof weights), QS_ERROR_UNSUPPORTED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_small_engine_plays_a_whole_game),
        cmocka_unit_test(a_small_engine_proves_a_win_by_threats),
        cmocka_unit_test(what_the_build_lacks_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
