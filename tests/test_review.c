#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/fixed.h"
#include "base/random.h"
#include "tests/support/records.h"
#include "tests/support/testing.h"

typedef struct reviewed {
    reading read;
    void *memory;
    const qs_review *review;
} reviewed;

/* A clock on which each look takes a millisecond. */
static int64_t ticks;

static int64_t tick(void)
{
    return ticks++;
}

static qs_engine *new_engine(void)
{
    qs_engine *engine;
    qs_engine_options options = {sizeof options, .now_ms = tick};
    assert_int_equal(qs_engine_create(8 << 20, &options, &engine), QS_OK);
    return engine;
}

static reviewed review_text(const char *text, qs_review_request request)
{
    reviewed done = {read_text(text)};
    assert_int_equal(done.read.status, QS_OK);
    qs_engine *engine = new_engine();
    request.struct_size = sizeof request;
    size_t size = qs_review_size(done.read.record, &request);
    done.memory = malloc(size);
    assert_int_equal(qs_engine_review(engine, done.read.record, done.read.board, &request,
                                      done.memory, size, &done.review),
                     QS_OK);
    qs_engine_destroy(engine);
    return done;
}

static void finish(reviewed done)
{
    free(done.memory);
    release(done.read);
}

/* Judges a game's last move alone. The copy has no lines or text. */
static qs_reviewed_move last_move_of(const char *text, uint64_t nodes)
{
    reviewed done = {read_text(text)};
    qs_review_request request = {sizeof request, .nodes = nodes};
    int moves = qs_record_describe(done.read.record)->move_count;
    request.node = qs_record_node_after(done.read.record, moves);
    qs_engine *engine = new_engine();
    size_t size = qs_review_size(done.read.record, &request);
    done.memory = malloc(size);
    const qs_reviewed_move *move;
    assert_int_equal(qs_engine_review_move(engine, done.read.record, done.read.board, &request,
                                           done.memory, size, &move),
                     QS_OK);
    qs_reviewed_move copy = *move;
    qs_engine_destroy(engine);
    finish(done);
    return copy;
}

/* 1, 0 or -1 for the side to move, by trying everything. */
static int exact_value(qs_board *board)
{
    if (qs_board_result(board) != QS_PLAYING)
        return qs_board_result(board) == QS_DRAWN ? 0 : -1;
    int best = -1;
    for (int cell = 0; cell < 9 && best < 1; cell++) {
        if (qs_board_play(board, QS_POINT(cell % 3, cell / 3)) == QS_OK) {
            best = max_int(best, -exact_value(board));
            qs_board_undo(board);
        }
    }
    return best;
}

TEST(verdicts_in_tic_tac_toe_are_those_of_perfect_play)
{
    static char memory[1 << 14];
    uint64_t random = 1;
    for (int game = 0; game < 40; game++) {
        qs_board *board;
        qs_board_create(&(qs_board_options){sizeof(qs_board_options), .width = 3, .k = 3}, &board);
        int values[10] = {0}, count = 0, last_chance[2] = {0};
        while (qs_board_result(board) == QS_PLAYING) {
            int cell = random_below(&random, 9);
            if (qs_board_play(board, QS_POINT(cell % 3, cell / 3)) == QS_OK)
                values[++count] = exact_value(board);
        }
        qs_record *record;
        qs_record_init(memory, sizeof memory, board, &record);
        char *text = written(record, QS_SGF);
        reviewed done = review_text(text, (qs_review_request){.nodes = 2000000});
        assert_int_equal(done.review->move_count, count);
        for (int number = 1; number <= count; number++) {
            int before = values[number - 1], after = -values[number];
            last_chance[number % 2] = before >= 0 ? number : last_chance[number % 2];
            assert_int_equal(done.review->moves[number]->verdict, after == before ? QS_NO_MISTAKE
                                                                  : after < 0 ? QS_LOSES_BY_FORCE
                                                                              : QS_MISSES_WIN);
        }
        assert_int_equal(done.review->last_chance,
                         values[count] ? last_chance[(count + 1) % 2] : 0);
        finish(done);
        free(text);
        qs_board_destroy(board);
    }
}

#define IGNORED_THREE "h8 h9 i8 g9 j8 a1 k8 l8 g8"

TEST(a_losing_move_comes_with_its_refutation)
{
    reviewed done = review_text(IGNORED_THREE, (qs_review_request){.nodes = 100000});
    const qs_reviewed_move *move = done.review->moves[done.review->mistakes[0]];
    assert_string_equal(move->text, "move 6 (White a1) loses by force in 3");
    assert_int_equal(done.review->last_chance, 6);
    assert_int_not_equal(move->better->proven, QS_PROVEN_LOSS);
    qs_record_replay(done.read.record, move->node, done.read.board, NULL, NULL);
    for (int i = 0; i < move->refutation->length; i++)
        assert_int_equal(qs_board_play(done.read.board, move->refutation->moves[i]), QS_OK);
    assert_int_equal(qs_board_result(done.read.board), QS_BLACK_WON);
    finish(done);
}

TEST(annotating_keeps_the_game_and_adds_nothing_twice)
{
    reviewed done = review_text("(;GM[4]SZ[15];B[hh];W[hg];B[ih];W[gg];B[jh];W[ao]C[mine])",
                                (qs_review_request){.nodes = 100000});
    assert_int_equal(qs_review_annotate(done.review, done.read.record), QS_OK);
    char *once = written(done.read.record, QS_SGF);
    assert_non_null(strstr(once, "C[mine\n\nMove 6 (White a1) loses by force in 3.\nBetter: "));
    assert_non_null(strstr(once, "C[The refutation, proven.]"));
    qs_review_annotate(done.review, done.read.record);
    char *twice = written(done.read.record, QS_SGF);
    assert_string_equal(twice, once);
    reading again = read_text(once);
    assert_int_equal(qs_record_describe(again.record)->move_count, 6);
    release(again);
    free(once);
    free(twice);
    finish(done);
}

/* White can take five stones at E5. */
#define IN_ATARI "(;SZ[9]KM[7]RU[Chinese]AB[ae:de][dd][fa:fi]AW[ad:cd][dc][ed][af:ef][ea:ec][eg:ei]"

TEST(in_go_a_thrown_away_group_is_an_estimate_in_points)
{
    reviewed done = review_text(IN_ATARI ";W[ai];B[ee])", (qs_review_request){.nodes = 600});
    const qs_reviewed_move *move = done.review->moves[1];
    assert_int_equal(move->verdict, QS_COSTLY);
    assert_int_equal(move->outcome, QS_PLAYING);
    assert_int_equal(move->better->moves[0], QS_POINT(4, 4));
    assert_int_equal(move->refutation->moves[0], QS_POINT(4, 4));
    assert_in_range(move->points_lost, 600, 4000);
    finish(done);
}

TEST(a_tried_move_is_judged_as_a_review_would_judge_it)
{
    qs_reviewed_move move = last_move_of("h8 h9 i8 g9 j8 o15", 100000);
    assert_true(move.verdict == QS_LOSES_BY_FORCE && move.is_proven && !move.holds);
    move = last_move_of("h8 i9", 100000);
    assert_true(move.is_checked && !move.verdict);
    move = last_move_of(IN_ATARI ";W[bi])", 200);
    assert_true(move.verdict == QS_COSTLY && !move.is_proven && move.points_lost >= 600);
    move = last_move_of(IN_ATARI ";W[ee])", 500);
    assert_true(move.is_checked && !move.verdict);
}

/* Both lose, from positions that are bad already, and the proofs take millions of nodes. */
TEST(a_losing_move_does_not_hold_for_costing_little)
{
    assert_false(last_move_of("h8 i9 i8 g8 j8 k8 i7 k9", 300000).holds);
    assert_false(last_move_of("k7 a1\n", 100000).holds);
}

TEST(a_handicap_game_is_judged_at_its_real_komi)
{
    reviewed done = review_text("(;SZ[9]HA[4]KM[0.5]AB[cc][gc][cg][gg];W[ee];B[ec])",
                                (qs_review_request){.nodes = 60});
    assert_true(done.review->moves[0]->chance > QS_MILLION / 10 * 9);
    assert_true(done.review->moves[0]->lead > 2000);
    finish(done);
}

TEST(a_review_ends_on_time_and_says_what_it_left)
{
    static const char *const games[] = {
        "(;SZ[19];B[pd];W[dp];B[pp];W[dd];B[fq];W[cn];B[jp];W[qf];B[nc];W[rd];B[qc];W[qi])",
        "h8 i9 i8 g8 j8 k8 i7 g9 j6 k5 j7 h9"};
    for (int i = 0; i < COUNT_OF(games); i++) {
        ticks = 0;
        reviewed done = review_text(games[i], (qs_review_request){.time_ms = 40});
        assert_in_range(ticks, 40, 60);
        assert_true(done.review->incomplete);
        assert_false(done.review->moves[0]->is_searched);
        assert_non_null(strstr(done.review->summary, "of 13 positions were searched"));
        finish(done);
    }
}

static bool stop_at_once(void *context)
{
    (void)context;
    return true;
}

TEST(a_stopped_review_says_what_it_did_not_search)
{
    reviewed done = review_text(IGNORED_THREE,
                                (qs_review_request){.nodes = 100000, .should_stop = stop_at_once});
    assert_true(done.review->incomplete);
    assert_false(done.review->moves[0]->is_searched);
    assert_int_equal(done.review->mistake_count, 0);
    finish(done);
}

TEST(the_logistic_curve_has_four_digits)
{
    for (int score = -30000; score <= 30000; score += 7)
        assert_true(fabs((double)qs_fixed_logistic(score, 200) / FIXED_ONE -
                         1 / (1 + exp(-score / 200.0))) < 1e-4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(verdicts_in_tic_tac_toe_are_those_of_perfect_play),
        cmocka_unit_test(a_losing_move_comes_with_its_refutation),
        cmocka_unit_test(annotating_keeps_the_game_and_adds_nothing_twice),
        cmocka_unit_test(in_go_a_thrown_away_group_is_an_estimate_in_points),
        cmocka_unit_test(a_tried_move_is_judged_as_a_review_would_judge_it),
        cmocka_unit_test(a_losing_move_does_not_hold_for_costing_little),
        cmocka_unit_test(a_handicap_game_is_judged_at_its_real_komi),
        cmocka_unit_test(a_review_ends_on_time_and_says_what_it_left),
        cmocka_unit_test(a_stopped_review_says_what_it_did_not_search),
        cmocka_unit_test(the_logistic_curve_has_four_digits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
