/* The scorer against exhaustive search, on enumerated eye spaces and capturing races, and against
 * itself on turned boards. It takes a sample, or with an argument N every Nth case. */
#include <stdlib.h>
#include <string.h>

#include "base/symmetry.h"
#include "tests/support/go.h"
#include "tests/support/life_oracle.h"

enum { SIDE = 13 };

static int stride;
static qs_scorer *scorers[2]; /* with the network, and without */

static const qs_score *final_score(qs_scorer *scorer, const qs_board *board)
{
    const qs_score *score;
    qs_score_request request = {sizeof request, .is_final = true};
    assert_int_equal(qs_scorer_score(scorer, board, &request, &score), QS_OK);
    return score;
}

/* Rows from the bottom. The safe walls are # for Black and @ for White, and a space is outside. */
typedef struct picture {
    char rows[SIDE][SIDE + 1];
} picture;

static void fill(picture *drawn, int left, int bottom, int right, int top, char symbol)
{
    for (int y = bottom; y <= top; y++)
        for (int x = max_int(left, 0); x <= right; x++)
            drawn->rows[y][x] = symbol;
}

static point_set points_with(const picture *drawn, const char *symbols)
{
    point_set found = {0};
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            if (drawn->rows[y][x] && strchr(symbols, drawn->rows[y][x]))
                set_add(&found, QS_POINT(x, y));
    return found;
}

typedef enum fate { DEAD, OPEN, SEKI, ALIVE, TOO_HARD, WRONG } fate;

/* Of White's chain on a point. A chain of Black's that is marked B is lost with the race. */
static fate fate_of(const picture *drawn, qs_point stone, bool counts_area)
{
    static region_graph graph;
    framed_region region = {SIDE,
                            SIDE,
                            {points_with(drawn, "O"), points_with(drawn, "XB")},
                            .region = points_with(drawn, ".XOB"),
                            .frame = {points_with(drawn, "@"), points_with(drawn, "#")},
                            .contracted = points_with(drawn, "B")};
    point_set seed = set_of(stone);
    region.targets = qs_set_flood(&seed, &region.stones[DEFENDER]);
    qs_graph_build(&graph, &region);
    local_position root = local_root(&graph, &region, DEFENDER);
    local_chains chains;
    qs_local_chains(&graph, &root, &chains);
    for (const local_chain *chain = chains.list; chain < chains.list + chains.count; chain++)
        if (!(chain->around & chains.empty))
            return TOO_HARD;

    int winners[4];
    for (int i = 0; i < 4; i++) {
        const solved_position *all;
        root.turn = (uint8_t)(i % 2);
        root.threats = i ? -3 : 3;
        root.needs_eyes = i >= 2;
        root.ends_threats = !counts_area;
        if (!oracle_life(&graph, &root, stride ? 40000 : 8000, &all))
            return TOO_HARD;
        winners[i] = all->winner;
    }
    if (winners[0] == ATTACKER || winners[1] == ATTACKER)
        return winners[0] == ATTACKER ? DEAD : OPEN;
    return winners[2] == ATTACKER ? SEKI : winners[3] == DEFENDER ? ALIVE : TOO_HARD;
}

static void check_case(const picture *drawn, qs_point stone, int number, int counts[WRONG + 1])
{
    qs_rules rules = number / 2 % 2 ? QS_CHINESE : QS_JAPANESE;
    fate expected = fate_of(drawn, stone, rules == QS_CHINESE);
    counts[expected]++;
    if (expected == TOO_HARD)
        return;
    qs_board *board = go_board_of(rules, SIDE, SIDE);
    point_set stones[2] = {points_with(drawn, "XB#"), points_with(drawn, "O@")};
    qs_go_set_stones(board->go, stones);
    const qs_score *score = final_score(scorers[number % 2], board);
    int marks = score->marks[stone];
    bool agrees = expected == OPEN ? marks & QS_MARK_UNSETTLED
                                   : (marks & (QS_MARK_DEAD | QS_MARK_UNSETTLED)) ==
                                         (expected == DEAD ? QS_MARK_DEAD : 0);
    /* The stones that it fights with share its seki, or else have the other fate. */
    point_set rivals = qs_set_largest_component(points_with(drawn, "XB"));
    bool is_rival_dead =
        !set_is_empty(&rivals) && score->marks[qs_set_first(&rivals)] & QS_MARK_DEAD;
    bool may_both_live = expected == ALIVE && strchr(drawn->rows[1], 'B');
    if (qs_set_count(&rivals) >= 3 && expected != OPEN && !may_both_live)
        agrees &= is_rival_dead == (expected == ALIVE);
    agrees &= expected != SEKI || marks & QS_MARK_SEKI;
    for (int y = 5; y >= 0 && !agrees; y--)
        print_message("%s\n", drawn->rows[y]);
    if (!agrees)
        print_message("case %d: fate %d, marks %d, rival dead %d\n\n", number, expected, marks,
                      is_rival_dead);
    counts[WRONG] += !agrees;
    qs_board_destroy(board);
}

static picture blank(void)
{
    picture drawn = {0};
    fill(&drawn, 0, 0, SIDE - 1, SIDE - 1, ' ');
    return drawn;
}

static void report(const int counts[WRONG + 1])
{
    print_message("%d dead, %d open, %d seki, %d alive\n", counts[DEAD], counts[OPEN], counts[SEKI],
                  counts[ALIVE]);
    assert_int_equal(counts[WRONG], 0);
    for (int each = DEAD; each < TOO_HARD; each++)
        assert_true(counts[each] > 0);
}

/* Every filling of two rows of four points, in the corner or on the side, inside a white shell with
 * no outside liberty or with two. */
TEST(the_scorer_agrees_on_every_small_eye_space)
{
    enum { FILLINGS = 6561 };
    int counts[WRONG + 1] = {0};
    for (int number = 0; number < 4 * FILLINGS; number += stride ? stride : 97) {
        int left = number / FILLINGS % 2 ? 3 : 0, right = left + 3;
        picture drawn = blank();
        fill(&drawn, left - 2, 0, right + 3, 4, '#');
        fill(&drawn, left - 1, 0, right + 1, 2, 'O');
        if (number >= 2 * FILLINGS)
            fill(&drawn, left + 1, 3, left + 2, 3, '.');
        for (int i = 0, digits = number % FILLINGS; i < 8; i++, digits /= 3)
            drawn.rows[i / 4][left + i % 4] = ".XO"[digits % 3];
        check_case(&drawn, QS_POINT(left, 2), number, counts);
    }
    report(counts);
}

/* Two chains side by side, each with up to three outside liberties and an eye of up to three
 * points, and with up to three liberties between them. */
TEST(the_scorer_agrees_on_every_small_race)
{
    static const char *const eyes[] = {"", ".", "..", "...", ".!."};
    int counts[WRONG + 1] = {0};
    for (int number = 0; number < 4 * 4 * 4 * 5 * 5; number += stride ? stride : 23) {
        picture drawn = blank();
        fill(&drawn, 0, 0, 5, 5, '#');
        fill(&drawn, 6, 0, 12, 5, '@');
        fill(&drawn, 5, 6, 5, 12, '#');
        fill(&drawn, 6, 6, 6, 12, '@');
        fill(&drawn, 1, 0, 5, 3, 'O');
        fill(&drawn, 6, 0, 11, 3, 'B');
        fill(&drawn, 6, 0, 6, number % 4 - 1, '.');
        for (int side = 0, rest = number / 4; side < 2; side++, rest /= 20) {
            fill(&drawn, 2 + 6 * side, 4, 1 + 6 * side + rest % 4, 4, '.');
            const char *eye = eyes[rest / 4 % 5];
            for (int i = 0; eye[i]; i++)
                drawn.rows[0][2 + 6 * side + i] = (eye[i] == '.' ? ".." : "XO")[side];
        }
        check_case(&drawn, QS_POINT(1, 2), number, counts);
    }
    report(counts);
}

static qs_board *turned_game(const qs_board *board, int transform)
{
    int width = board->options.width, height = board->options.height,
        symmetry = transform % SYMMETRIES;
    qs_board *turned = go_board_of(board->options.rules, symmetry & TRANSPOSE ? height : width,
                                   symmetry & TRANSPOSE ? width : height);
    qs_board_set_komi(turned, 0);
    qs_board_set_turn(turned, transform / SYMMETRIES);
    for (int i = 0; i < qs_board_move_count(board); i++) {
        qs_point move = qs_board_move(board, i);
        assert_int_equal(qs_board_play(turned, move == QS_PASS
                                                   ? move
                                                   : symmetry_apply(symmetry, move, width, height)),
                         QS_OK);
    }
    return turned;
}

static void assert_same_when_turned(const qs_board *board, qs_scorer *scorer, int transform)
{
    const qs_score *score;
    qs_board *plain = turned_game(board, 0), *turned = turned_game(board, transform);
    assert_int_equal(qs_scorer_score(scorer, plain, NULL, &score), QS_OK);
    size_t points = (size_t)QS_POINT(0, board->options.height);
    int lead = score->lead, sign = transform < SYMMETRIES ? 1 : -1;
    uint8_t marks[POINT_LIMIT];
    int16_t ownership[POINT_LIMIT];
    memcpy(marks, score->marks, points);
    memcpy(ownership, score->ownership, points * sizeof *ownership);
    assert_int_equal(qs_scorer_score(scorer, turned, NULL, &score), QS_OK);
    assert_int_equal(score->lead, sign * lead);
    FOR_EACH_POINT (point, board) {
        int image = symmetry_apply(transform % SYMMETRIES, point, board->options.width,
                                   board->options.height);
        int colourless = ~(QS_MARK_BLACK_TERRITORY | QS_MARK_WHITE_TERRITORY);
        assert_int_equal(score->marks[image] & colourless, marks[point] & colourless);
        assert_int_equal(score->ownership[image], sign * ownership[point]);
    }
    qs_board_destroy(plain);
    qs_board_destroy(turned);
}

TEST(a_score_is_the_same_in_every_orientation_and_with_the_colours_swapped)
{
    uint64_t random = 3;
    for (int game = 0; game < 32; game++) {
        qs_board *board =
            go_board_of(game % 3 ? QS_JAPANESE : QS_CHINESE, 5 + game % 3, 5 + game % 2);
        qs_point moves[QS_POINT_LIMIT];
        for (int left = random_below(&random, 50), count;
             left && (count = qs_board_legal_moves(board, moves)) > 1; left--)
            qs_board_play(board, moves[random_below(&random, count - 1)]);
        if (game % 4 < 2)
            play_go(board, "pass pass");
        assert_same_when_turned(board, scorers[game / 16], game % 15 + 1);
        qs_board_destroy(board);
    }
    qs_board *symmetric = go_board_of(QS_JAPANESE, 7, 7);
    play_go(symmetric, "B2 D4 F6 pass pass");
    for (int transform = 1; transform < 2 * SYMMETRIES; transform++)
        assert_same_when_turned(symmetric, scorers[0], transform);
    qs_board_destroy(symmetric);
}

int main(int argc, char **argv)
{
    stride = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 0;
    if (qs_scorer_create(&scorers[0]) || qs_scorer_create(&scorers[1]) ||
        qs_scorer_set_weights(scorers[1], NULL, 0))
        return 1;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_scorer_agrees_on_every_small_eye_space),
        cmocka_unit_test(the_scorer_agrees_on_every_small_race),
        cmocka_unit_test(a_score_is_the_same_in_every_orientation_and_with_the_colours_swapped),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    qs_scorer_destroy(scorers[0]);
    qs_scorer_destroy(scorers[1]);
    return failures;
}
