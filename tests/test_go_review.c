#include <stdlib.h>
#include <string.h>

#include "base/regions.h"
#include "review/fates.h"
#include "tests/support/go.h"
#include "tests/support/records.h"

/* Whoever plays B9 first decides the life of White's five stones. All else is settled.
 *
 *     . . . O X O . . .
 *     O O O O X O . . .
 *     X X X X X O . . .
 *     . . . . X O . . .      and so on down
 */
#define STRAIGHT_THREE "(;SZ[9]KM[7]RU[Chinese]AB[ea:ei][ac:dc][bf][cg]AW[da][ab:db][fa:fi][hc][hg]"

enum { VISITS_PER_MOVE = 60 };

typedef struct reviewed {
    reading read;
    const qs_review *review;
} reviewed;

static reviewed review_text(const char *text)
{
    reviewed done = {read_text(text)};
    assert_int_equal(done.read.status, QS_OK);
    int moves = qs_record_describe(done.read.record)->move_count;
    qs_review_request request = {sizeof request, .nodes = VISITS_PER_MOVE * (uint64_t)(moves + 1)};
    assert_int_equal(qs_review_create(fresh_engine(), done.read.record, &request, &done.review),
                     QS_OK);
    return done;
}

static void finish(reviewed done)
{
    qs_review_destroy(done.review);
    release(done.read);
}

/* A character for each move: x if stones die by it, + if they come to life, and otherwise a dot. */
static void assert_fates(const qs_review *review, const char *expected)
{
    char found[64] = "";
    for (int number = 1; number <= review->move_count; number++) {
        const qs_reviewed_move *move = review->moves[number];
        assert_in_range(move->fate_change_count, 0, 1);
        found[number - 1] = ".x+"[move->fate_change_count ? 1 + move->fate_changes[0]->lives : 0];
    }
    assert_string_equal(found, expected);
}

/* By area, the five stones and their three points change hands. */
static void assert_loses_the_corner(const qs_reviewed_move *move)
{
    assert_int_equal(move->verdict, QS_COSTLY);
    assert_in_range(move->points_lost, 1000, 2200);
    assert_int_equal(move->better->moves[0], vertex("B9"));
    assert_int_equal(move->refutation->moves[0], vertex("B9"));
    assert_ptr_equal(move->best, move->better);
}

TEST(a_group_dies_by_the_move_that_leaves_it_to_be_killed)
{
    reviewed done = review_text(STRAIGHT_THREE ";W[he];B[ba];W[hh];B[bh])");
    const qs_reviewed_move *const *moves = done.review->moves;
    assert_fates(done.review, "x...");
    assert_loses_the_corner(moves[1]);
    const qs_fate_change *change = moves[1]->fate_changes[0];
    assert_string_equal(
        change->text,
        "White's 5 stones at A8 can now be killed with B9, though B9 would have saved them");
    assert_true(change->exact && change->better == vertex("B9") && change->reply == vertex("B9"));
    assert_true(change->colour == QS_WHITE && change->before > 0 && change->after < 0);
    assert_int_equal(change->stones[4], vertex("D9"));
    assert_true(moves[2]->points_lost == 0 && moves[2]->best->moves[0] == vertex("B9"));

    const qs_reviewed_player *white = done.review->players[QS_WHITE];
    assert_true(white->move_count == 2 && white->mistake_count == 1);
    assert_int_equal(white->points_lost, moves[1]->points_lost + moves[3]->points_lost);
    assert_int_equal(white->loss_counts[4] + white->loss_counts[5], 1);
    assert_int_equal(done.review->players[QS_BLACK]->mistake_count, 0);
    finish(done);
}

TEST(a_missed_kill_brings_the_group_back_to_life)
{
    reviewed done = review_text(STRAIGHT_THREE ";W[he];B[bh];W[ba];B[de])");
    assert_fates(done.review, "x+..");
    assert_true(done.review->moves[2]->fate_changes[0]->exact);
    assert_loses_the_corner(done.review->moves[2]);
    finish(done);
}

TEST(saving_a_group_in_time_changes_nothing_and_loses_nothing)
{
    reviewed done = review_text(STRAIGHT_THREE ";W[ba];B[bh];W[he];B[de])");
    assert_fates(done.review, "....");
    assert_int_equal(done.review->mistake_count, 0);
    assert_int_equal(done.review->moves[1]->points_lost, 0);
    finish(done);
}

TEST(the_record_gets_marks_and_keeps_its_own)
{
    reviewed done = review_text(STRAIGHT_THREE ";W[he]SQ[da];B[ba])");
    assert_int_equal(qs_review_annotate(done.review, done.read.record), QS_OK);
    char *once = written(done.read.record, QS_SGF);
    assert_non_null(strstr(once, "though B9 would have saved them.\nBetter: B9"));
    assert_non_null(strstr(once, "SQ[da]"));
    assert_non_null(strstr(once, "MA[ab][bb][cb][db]LB[ba:A]"));
    assert_non_null(strstr(once, "C[Move 2 seems best.]"));
    qs_review_annotate(done.review, done.read.record);
    char *twice = written(done.read.record, QS_SGF);
    assert_string_equal(twice, once);
    free(once);
    free(twice);
    finish(done);
}

/* Gives each of two white chains, side by side, an ownership in each position: a digit from 0,
 * dead, to 8, alive. White moves first, and a ? marks a mistake. */
static void check_chains(const char *left, const char *right, const char *mistakes,
                         const char *expected)
{
    enum { MAX_STEPS = 16 };
    static review_step steps[MAX_STEPS];
    static go_step go_steps[MAX_STEPS];
    const qs_reviewed_move *moves[MAX_STEPS];
    game_review review = {.info = {moves, (int)strlen(mistakes)}, .steps = steps};
    review.board = (qs_board_options){0, QS_CHINESE, 9, 9};
    for (int i = 0; left[i]; i++) {
        steps[i] =
            (review_step){.info = {.colour = i % 2, .is_searched = true}, .go = &go_steps[i]};
        steps[i].is_comparable = i > 0;
        steps[i].info.verdict = i && mistakes[i - 1] == '?' ? QS_COSTLY : QS_NO_MISTAKE;
        go_steps[i].stones[QS_WHITE].rows[1] = 0x77;
        for (int point = 0; point < POINT_LIMIT; point++)
            go_steps[i].ownership[point] =
                (int16_t)(('4' - (point_x(point) < 3 ? left : right)[i]) * QS_SURE / 4);
        moves[i] = &steps[i].info;
    }
    qs_find_fate_changes(&review);
    assert_fates(&review.info, expected);
}

static void check_fates(const char *both, const char *mistakes, const char *expected)
{
    check_chains(both, both, mistakes, expected);
}

TEST(a_chain_may_die_beside_one_that_wavers)
{
    check_chains("88111100", "88335333", ".......", ".x.....");
}

TEST(a_fate_does_not_flicker)
{
    check_fates("88000088888", "..........", ".x...+....");
    check_fates("53535353535", "..........", ".........."); /* never clear */
    check_fates("88808880088", "..........", ".........."); /* noise */
    check_fates("87654321000", "..........", "....x....."); /* a slow death */
    check_fates("88333330000", "..........", "......x..."); /* a long illness */
    check_fates("88808888888", "..??......", "..x+......"); /* a chance that is given and missed */
    check_fates("80808080000", "???????...", "x........."); /* a fight that both ignore */
    check_fates("80808088888", "??????....", "x....+....");
    check_fates("88088888888", ".?........", ".........."); /* Black's mistake kills nothing */
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_group_dies_by_the_move_that_leaves_it_to_be_killed),
        cmocka_unit_test(a_missed_kill_brings_the_group_back_to_life),
        cmocka_unit_test(saving_a_group_in_time_changes_nothing_and_loses_nothing),
        cmocka_unit_test(the_record_gets_marks_and_keeps_its_own),
        cmocka_unit_test(a_chain_may_die_beside_one_that_wavers),
        cmocka_unit_test(a_fate_does_not_flicker),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
