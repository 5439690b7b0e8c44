#include <stdlib.h>
#include <string.h>

#include "gomoku/search/time_manager.h"
#include "search/budget.h"
#include "tests/support/games.h"

static const char middle_game[] = "h8 i9 j8 i8 i7 h6 k9 l10 j7 j9";

static const qs_line *best_line(qs_board board, qs_request request)
{
    return searched(fresh_engine(), &board, request)->lines[0];
}

static void assert_is_legal(qs_board board, const qs_line *line)
{
    for (int i = 0; i < line->length; i++) {
        assert_true(qs_board_turn(&board) == QS_WHITE || !qs_board_foul(&board, line->moves[i]));
        assert_int_equal(qs_board_play(&board, line->moves[i]), QS_OK);
    }
}

TEST(a_skipped_win_is_taken_or_blocked_on_the_smallest_budget)
{
    qs_request requests[] = {{.nodes = 1}, {.depth = 1}, {.level = 1}, {.nodes = 5000}};
    for (int i = 0; i < COUNT_OF(requests); i++) {
        qs_board both = board_with(QS_FREESTYLE, "a1 a2 a3 a4", "h8 i8 j8 k8", QS_BLACK);
        const qs_line *line = best_line(both, requests[i]);
        assert_int_equal(line->moves[0], point_named("a5"));
        assert_int_equal(line->plies, 1);
        qs_board theirs = board_with(QS_FREESTYLE, "a1 a2 a3 a4", "h8 i8 j8", QS_WHITE);
        assert_int_equal(best_line(theirs, requests[i])->moves[0], point_named("a5"));
    }
}

TEST(when_the_only_block_is_forbidden_black_plays_elsewhere_and_knows_it_is_lost)
{
    qs_board board = board_after(QS_RENJU, "h8g6f6g5f7g4h7g3g2a1");
    const qs_line *line = best_line(board, (qs_request){0});
    assert_int_equal(line->proven, QS_PROVEN_LOSS);
    assert_int_equal(line->plies, 2);
    assert_is_legal(board, line);
    assert_line_wins(board, line, QS_WHITE);
}

TEST(a_lost_side_resists_for_as_long_as_it_can)
{
    qs_board open_four = board_with(QS_FREESTYLE, "a1 c1 o15", "h8 i8 j8 k8", QS_BLACK);
    qs_point block = best_line(open_four, (qs_request){0})->moves[0];
    assert_true(block == point_named("g8") || block == point_named("l8"));

    /* Two open threes win in four plies, unless Black first spends its one four. */
    qs_board two_threes = board_with(QS_FREESTYLE, "a1 a2 a3", "a6 h8 i8 j8 h12 i12 j12", QS_BLACK);
    const qs_line *line = best_line(two_threes, (qs_request){0});
    assert_int_equal(line->proven, QS_PROVEN_LOSS);
    assert_int_equal(line->plies, 6);
}

TEST(without_its_winning_moves_the_engine_still_plays_well)
{
    qs_board board = board_with(QS_FREESTYLE, "h8 i8 j8", "c3 c4 c5", QS_BLACK);
    qs_point excluded[] = {point_named("g8"), point_named("k8"), point_named("f8"),
                           point_named("l8")};
    qs_request request = {.nodes = 20000, .excluded = excluded, .excluded_count = 4};
    qs_point move = best_line(board, request)->moves[0];
    assert_true(move == point_named("c2") || move == point_named("c6"));
}

TEST(lines_are_distinct_legal_and_in_order_wherever_the_search_stops)
{
    qs_board board = board_after(QS_RENJU, middle_game);
    qs_engine *engine = fresh_engine();
    for (uint64_t nodes = 1; nodes < 40000; nodes += 1 + nodes / 8) {
        const qs_report *report =
            searched(engine, &board, (qs_request){.nodes = nodes, .lines = 5});
        assert_int_equal(report->line_count, 5);
        assert_in_range(report->nodes, 1, nodes + 4);
        for (int i = 0; i < 5; i++) {
            assert_is_legal(board, report->lines[i]);
            for (int j = 0; j < i; j++) {
                assert_int_not_equal(report->lines[i]->moves[0], report->lines[j]->moves[0]);
                assert_true(report->lines[i]->score <= report->lines[j]->score);
            }
        }
    }
}

/* In Renju, Black may be left with forbidden points alone, and has then lost. */
static bool has_move(const qs_board *board)
{
    for (qs_point point = 0; point < POINT_LIMIT && qs_board_result(board) == QS_PLAYING; point++)
        if (grid_at(&board->game.grid, point) == QS_EMPTY &&
            !(qs_board_turn(board) == QS_BLACK && qs_board_foul(board, point)))
            return true;
    return false;
}

TEST(every_move_of_whole_games_is_legal_and_every_proof_comes_true)
{
    uint64_t random = 1;
    qs_engine *engine = fresh_engine();
    for (int i = 0; i < 40; i++) {
        int width = 5 + random_below(&random, 21), height = 5 + random_below(&random, 21);
        qs_board board = random_board(&random, i / 8, width, height, i % 5, 50, true);
        qs_result promised = QS_PLAYING;
        while (has_move(&board)) {
            const qs_line *line =
                searched(engine, &board, (qs_request){.nodes = promised ? 30000 : 1500})->lines[0];
            assert_is_legal(board, line);
            assert_true(line->plies <= board.game.empty_points);
            if (line->proven == QS_PROVEN_WIN && !promised)
                promised = QS_BLACK_WON + qs_board_turn(&board);
            qs_board_play(&board, line->moves[0]);
        }
        qs_result result = qs_board_result(&board);
        assert_true(!promised || promised == (result == QS_PLAYING ? QS_WHITE_WON : result));
    }
}

TEST(a_board_without_room_for_five_is_a_proven_draw)
{
    qs_board board = empty_board(QS_FREESTYLE, 5, 5, 5);
    qs_board stones = board_with(QS_FREESTYLE, "a1 b3 c5 d2 e4 b4", "a2 b5 c3 d4 e1 d1", QS_BLACK);
    for (qs_point point = 0; point < QS_POINT(0, 5); point++)
        qs_board_set_stone(&board, point, qs_board_stone(&stones, point));
    assert_int_equal(best_line(board, (qs_request){0})->proven, QS_PROVEN_DRAW);
}

TEST(the_answer_depends_on_neither_the_kernels_nor_what_the_memory_held)
{
    qs_board board = board_after(QS_RENJU, middle_game);
    qs_request request = {.nodes = 30000};
    size_t size = qs_engine_size(NULL) + 100000;
    qs_line first = {0};
    for (int variant = 0; variant < 3; variant++) {
        char *memory = malloc(size + 64);
        memset(memory, variant ? 0xa5 : 0, size + 64);
        qs_engine_options options = {sizeof options, .zeroed = variant == 0,
                                     .scalar = variant == 2};
        qs_engine *engine;
        assert_int_equal(qs_engine_init(memory + (size_t)variant * 31, size, &options, &engine),
                         QS_OK);
        for (int run = 0; run < 2; run++) {
            const qs_line *line = searched(engine, &board, request)->lines[0];
            first = first.length ? first : *line;
            assert_true(line->score == first.score && line->depth == first.depth &&
                        line->length == first.length);
            qs_engine_clear(engine);
        }
        free(memory);
    }
}

static int64_t ticks;

static int64_t ticking_clock(void)
{
    return ticks++;
}

static bool stop_at_depth_three(void *depth)
{
    return *(int *)depth >= 3;
}

static void note_depth(void *depth, const qs_report *report)
{
    assert_int_equal(report->lines[0]->depth, ++*(int *)depth);
}

TEST(the_callers_clock_and_callbacks_end_a_search)
{
    qs_board board = board_after(QS_FREESTYLE, "l14 i13 h11");
    qs_engine *engine;
    qs_engine_options options = {sizeof options, .now_ms = ticking_clock};
    assert_int_equal(qs_engine_create(0, &options, &engine), QS_OK);
    assert_in_range(searched(engine, &board, (qs_request){.time_ms = 50})->time_ms, 50, 55);
    assert_in_range(searched(engine, &board, (qs_request){.clock_ms = 400})->time_ms, 20, 200);
    int depth = 0;
    searched(engine, &board,
             (qs_request){
                 .should_stop = stop_at_depth_three, .on_progress = note_depth, .context = &depth});
    assert_in_range(depth, 3, 5);
    qs_engine_destroy(engine);
}

TEST(thinking_never_outruns_a_clock)
{
    static const int64_t clocks_ms[] = {2000, 120000, 1000000, INT64_MAX};
    for (int i = 0; i < 2 * COUNT_OF(clocks_ms); i++) {
        qs_request request = {.time_ms = i % 2 ? 5000 : 0, .clock_ms = clocks_ms[i / 2]};
        for (int moves_left = 100; moves_left > 0; moves_left--) {
            think_time time = qs_think_time(&request, moves_left);
            assert_in_range(time.limit_ms, 1, request.time_ms ? request.time_ms : request.clock_ms);
            assert_in_range(time.soft_limit_ms, 0, time.limit_ms);
            request.clock_ms -= time.soft_limit_ms;
            assert_true(request.clock_ms > 0);
        }
    }
    assert_int_equal(qs_think_time(&(qs_request){0}, 10).limit_ms, 0);
}

static int64_t set_time_ms;

static int64_t set_clock(void)
{
    return set_time_ms;
}

/* When a game's search would stop, if its first iteration gave the score. */
static int64_t soft_stop_ms(qs_request request, int filled_percent, int score)
{
    search_budget budget = {0};
    set_time_ms = 0;
    qs_budget_start(&budget, &request, set_clock, 10);
    node_meter meter = qs_meter_start(&budget, true);
    time_manager pace = {.filled_percent = filled_percent};
    qs_time_manager_note(&pace, 0, score);
    while (!qs_time_manager_stops(&pace, &meter))
        set_time_ms++;
    return set_time_ms;
}

TEST(only_a_game_whose_result_is_nearly_certain_is_played_quickly)
{
    qs_request by_move = {.time_ms = 1000}, by_clock = {.clock_ms = 10000};
    int64_t usual_ms = soft_stop_ms(by_move, 0, 0);
    assert_int_equal(soft_stop_ms(by_move, 10, 0), usual_ms);
    assert_in_range(soft_stop_ms(by_move, 50, 0), 1, usual_ms / 5);
    for (int sign = -1; sign <= 1; sign += 2) {
        assert_int_equal(soft_stop_ms(by_move, 50, sign * 400), usual_ms);
        assert_in_range(soft_stop_ms(by_move, 10, sign * 700), usual_ms / 3, 2 * usual_ms / 3);
        assert_in_range(soft_stop_ms(by_move, 10, sign * 5000), 1, usual_ms / 5);
        assert_int_equal(soft_stop_ms(by_clock, 10, sign * 5000), soft_stop_ms(by_clock, 0, 0));
    }
    assert_int_equal(soft_stop_ms(by_clock, 50, 0), soft_stop_ms(by_clock, 0, 0));
    qs_request ample_clock = {.time_ms = 1000, .clock_ms = 1000000};
    assert_int_equal(soft_stop_ms(ample_clock, 50, 0), soft_stop_ms(by_move, 50, 0));
}

TEST(bad_options_and_requests_are_refused)
{
    qs_board *unmade;
    assert_int_equal(qs_board_create(&(qs_board_options){0}, &unmade), QS_ERROR_ARGUMENT);
    qs_board_options wide = {sizeof wide, .width = 26},
                     renju_four = {sizeof wide, QS_RENJU, .k = 4};
    assert_int_equal(qs_board_create(&wide, &unmade), QS_ERROR_BOARD_SIZE);
    assert_int_equal(qs_board_create(&renju_four, &unmade), QS_ERROR_UNSUPPORTED);
    qs_engine *engine;
    assert_int_equal(qs_engine_create(qs_engine_size(NULL) - 1, NULL, &engine), QS_ERROR_MEMORY);
    assert_int_equal(qs_engine_create(SIZE_MAX, NULL, &engine), QS_ERROR_MEMORY);

    engine = fresh_engine();
    const qs_report *report;
    qs_board board = board_after(QS_FREESTYLE, "h8");
    qs_request bad[] = {{.depth = -1},
                        {.lines = QS_MAX_LINES + 1},
                        {.level = QS_MAX_LEVEL + 1},
                        {.excluded_count = 1},
                        {.time_ms = -1}};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        bad[i].struct_size = sizeof *bad;
        assert_int_equal(qs_engine_search(engine, &board, &bad[i], &report), QS_ERROR_ARGUMENT);
    }
    board = board_with(QS_FREESTYLE, "a1 a2 a3 a4 a5", "", QS_WHITE);
    assert_int_equal(qs_engine_search(engine, &board, NULL, &report), QS_ERROR_GAME_OVER);
    board = empty_board(QS_FREESTYLE, 3, 3, 3);
    assert_int_equal(qs_engine_solve(engine, &board, QS_VCF, NULL, &report), QS_ERROR_UNSUPPORTED);
}

TEST(options_from_older_and_newer_programs_are_understood)
{
    qs_board *board;
    qs_board_options older = {offsetof(qs_board_options, height), QS_RENJU, 9, -1, -1};
    assert_int_equal(qs_board_create(&older, &board), QS_OK);
    assert_int_equal(qs_board_describe(board)->height, 9);
    qs_board_destroy(board);
    struct {
        qs_board_options known;
        int32_t unknown;
    } newer = {{.struct_size = sizeof newer}, 0};
    assert_int_equal(qs_board_create(&newer.known, &board), QS_OK);
    qs_board_destroy(board);
    newer.unknown = 1;
    assert_int_equal(qs_board_create(&newer.known, &board), QS_ERROR_ARGUMENT);
}

static int swap2(qs_board *board, uint64_t seed)
{
    qs_point stones[3];
    int32_t count;
    qs_request request = {.struct_size = sizeof request, .nodes = 60000, .seed = seed};
    assert_int_equal(qs_engine_swap2(fresh_engine(), board, &request, stones, &count), QS_OK);
    for (int i = 0; i < count; i++)
        assert_int_equal(qs_board_play(board, stones[i]), QS_OK);
    return count;
}

TEST(swap2_opens_evenly_and_takes_the_better_colour)
{
    int leads = 0;
    for (uint64_t seed = 0; seed < 6; seed++) {
        qs_board board = board_after(QS_STANDARD, "");
        assert_int_equal(swap2(&board, seed), 3);
        leads += abs_int(best_line(board, (qs_request){.nodes = 30000})->score);
        qs_board tiny = empty_board(QS_STANDARD, 5, 5, 5);
        assert_int_equal(swap2(&tiny, seed), 3);
    }
    assert_in_range(leads / 6, 0, 150); /* a short search's score wanders by about a hundred */
    qs_board good_for_black = board_after(QS_STANDARD, "h8 a1 h9");
    assert_int_equal(swap2(&good_for_black, 0), 0);
    qs_board good_for_white = board_after(QS_STANDARD, "a1 h8 o15 h9 a15");
    assert_int_equal(swap2(&good_for_white, 0), 1);
}

TEST(a_seed_varies_a_low_level_and_repeats_it)
{
    qs_board board = board_after(QS_FREESTYLE, "h8");
    int different = 0;
    qs_point first = best_line(board, (qs_request){.level = 2})->moves[0];
    for (uint64_t seed = 1; seed <= 8; seed++)
        different += best_line(board, (qs_request){.level = 2, .seed = seed})->moves[0] != first;
    assert_true(different >= 2);
    assert_int_equal(best_line(board, (qs_request){.level = 2})->moves[0], first);
}

TEST(the_engine_is_never_incomplete_for_reaching_its_limit)
{
    for (int k = 4; k <= 6; k++) {
        qs_board board = empty_board(QS_FREESTYLE, 9, 9, k);
        assert_false(searched(fresh_engine(), &board, (qs_request){.nodes = 1000})->incomplete);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_skipped_win_is_taken_or_blocked_on_the_smallest_budget),
        cmocka_unit_test(
            when_the_only_block_is_forbidden_black_plays_elsewhere_and_knows_it_is_lost),
        cmocka_unit_test(a_lost_side_resists_for_as_long_as_it_can),
        cmocka_unit_test(without_its_winning_moves_the_engine_still_plays_well),
        cmocka_unit_test(lines_are_distinct_legal_and_in_order_wherever_the_search_stops),
        cmocka_unit_test(every_move_of_whole_games_is_legal_and_every_proof_comes_true),
        cmocka_unit_test(a_board_without_room_for_five_is_a_proven_draw),
        cmocka_unit_test(the_answer_depends_on_neither_the_kernels_nor_what_the_memory_held),
        cmocka_unit_test(the_callers_clock_and_callbacks_end_a_search),
        cmocka_unit_test(thinking_never_outruns_a_clock),
        cmocka_unit_test(only_a_game_whose_result_is_nearly_certain_is_played_quickly),
        cmocka_unit_test(bad_options_and_requests_are_refused),
        cmocka_unit_test(options_from_older_and_newer_programs_are_understood),
        cmocka_unit_test(swap2_opens_evenly_and_takes_the_better_colour),
        cmocka_unit_test(a_seed_varies_a_low_level_and_repeats_it),
        cmocka_unit_test(the_engine_is_never_incomplete_for_reaching_its_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
