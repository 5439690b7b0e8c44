/* Light playouts are replayed on a plain grid, which finds each turn's choices by flood fill. */
#include <math.h>
#include <string.h>

#include "go/playout/light.h"
#include "go/playout/tuning.h"
#include "tests/support/go.h"

enum { MAX_MOVES = PLAYOUT_MOVES_PER_POINT * MAX_POINTS };

typedef struct grid {
    uint8_t stones[CELL_LIMIT];
} grid;

typedef struct plain_game {
    grid now, before; /* a move may not bring back the position before the last one */
    int turn;
} plain_game;

static const int steps[] = {1,          -1,         STRIDE,     -STRIDE,
                            STRIDE + 1, STRIDE - 1, 1 - STRIDE, -1 - STRIDE};

static int count_around(const grid *on, int cell, int first_step, int stone)
{
    int count = 0;
    for (int i = first_step; i < first_step + 4; i++)
        count += on->stones[cell + steps[i]] == stone;
    return count;
}

/* Marks a chain as off the board, and tells whether it had a liberty. */
static bool flood(grid *on, int cell, int colour)
{
    if (on->stones[cell] != colour)
        return on->stones[cell] == QS_EMPTY;
    on->stones[cell] = OFF_BOARD;
    for (int i = 0; i < 4; i++)
        if (flood(on, cell + steps[i], colour))
            return true;
    return false;
}

static bool is_smothered(grid on, int cell, int colour)
{
    return on.stones[cell] == colour && !flood(&on, cell, colour);
}

static void take_off(grid *on, int cell, int colour)
{
    if (on->stones[cell] != colour)
        return;
    on->stones[cell] = QS_EMPTY;
    for (int i = 0; i < 4; i++)
        take_off(on, cell + steps[i], colour);
}

static grid after(grid on, int cell, int colour)
{
    on.stones[cell] = (uint8_t)colour;
    for (int i = 0; i < 4; i++)
        if (is_smothered(on, cell + steps[i], opponent(colour)))
            take_off(&on, cell + steps[i], opponent(colour));
    return on;
}

/* The ways in which a cell can be a choice. The playout treats each differently. */
enum { NO_CHOICE, OPEN, WALLED_IN, WALLED_IN_BY_OPPONENT, KINDS };

static int kind_of(const plain_game *game, int cell)
{
    const grid *now = &game->now;
    if (now->stones[cell] != QS_EMPTY)
        return NO_CHOICE;
    if (count_around(now, cell, 0, QS_EMPTY))
        return OPEN;
    int other = opponent(game->turn), on_edge = count_around(now, cell, 0, OFF_BOARD) > 0;
    if (!count_around(now, cell, 0, other) && count_around(now, cell, 4, other) + on_edge < 2)
        return NO_CHOICE;
    grid next = after(*now, cell, game->turn);
    if (is_smothered(next, cell, game->turn) || !memcmp(&next, &game->before, sizeof next))
        return NO_CHOICE;
    return count_around(now, cell, 0, game->turn) ? WALLED_IN : WALLED_IN_BY_OPPONENT;
}

static int count_choices(const plain_game *game, int counts[KINDS])
{
    for (int cell = 0; cell < CELL_LIMIT; cell++)
        counts[kind_of(game, cell)]++;
    return CELL_LIMIT - counts[NO_CHOICE];
}

static void play_plainly(plain_game *game, qs_point move)
{
    game->before = game->now;
    if (move != QS_PASS)
        game->now = after(game->now, cell_of(move), game->turn);
    game->turn = opponent(game->turn);
}

static int plain_lead(const grid *on)
{
    int lead = 0;
    for (int cell = 0; cell < CELL_LIMIT; cell++)
        if (on->stones[cell] == QS_EMPTY)
            lead += !!count_around(on, cell, 0, QS_BLACK) - !!count_around(on, cell, 0, QS_WHITE);
        else
            lead += (on->stones[cell] == QS_BLACK) - (on->stones[cell] == QS_WHITE);
    return lead;
}

/* Sets both boards to the position some percent of the way through a playout. */
static plain_game start_at(go_board *board, int width, int height, int percent, qs_random *random)
{
    qs_go_board_init(board, width, height, (point_set[2]){0});
    plain_game game = {.turn = QS_BLACK};
    memcpy(game.now.stones, board->stones, sizeof game.now.stones);
    qs_point moves[MAX_MOVES];
    int count = qs_go_light_playout(board, QS_BLACK, random, moves).move_count;
    for (int i = 0; i < count * percent / 100; i++) {
        if (moves[i] == QS_PASS)
            go_pass(board);
        else
            qs_go_board_play(board, cell_of(moves[i]), game.turn);
        play_plainly(&game, moves[i]);
    }
    return game;
}

typedef struct surplus {
    double count, variance; /* of the moves of a kind, beyond what fair draws would give */
} surplus;

static void check_playout(const go_board *board, plain_game game, qs_random *random,
                          surplus kinds[KINDS])
{
    qs_point moves[MAX_MOVES];
    light_result result = qs_go_light_playout(board, game.turn, random, moves);
    int passes = 0;
    for (int i = 0; i < result.move_count; i++) {
        int counts[KINDS] = {0}, choices = count_choices(&game, counts);
        int played = moves[i] == QS_PASS ? NO_CHOICE : kind_of(&game, cell_of(moves[i]));
        assert_true(passes < 2 && (choices ? played != NO_CHOICE : moves[i] == QS_PASS));
        for (int kind = OPEN; kind < KINDS && choices; kind++) {
            double share = (double)counts[kind] / choices;
            kinds[kind].count += (kind == played) - share;
            kinds[kind].variance += share * (1 - share);
        }
        passes = choices ? 0 : passes + 1;
        play_plainly(&game, moves[i]);
    }
    assert_true(passes == 2 ||
                result.move_count == PLAYOUT_MOVES_PER_POINT * board->width * board->height);
    assert_int_equal(result.lead, plain_lead(&game.now));
}

TEST(every_move_is_a_fair_choice_and_the_count_is_right)
{
    static const struct {
        int width, height, playouts;
    } boards[] = {{2, 2, 40}, {2, 7, 100}, {5, 4, 300}, {9, 9, 100}, {19, 19, 4}, {25, 25, 2}};
    static go_board board;
    qs_random random;
    qs_random_start(&random, QS_XOSHIRO256, false, 1);
    surplus kinds[KINDS] = {0};
    for (int i = 0; i < COUNT_OF(boards); i++)
        for (int round = 0; round < boards[i].playouts; round++)
            check_playout(
                &board,
                start_at(&board, boards[i].width, boards[i].height, round * 37 % 100, &random),
                &random, kinds);
    for (int kind = OPEN; kind < KINDS; kind++)
        assert_true(kinds[kind].variance > 100 &&
                    fabs(kinds[kind].count) < 4 * sqrt(kinds[kind].variance));
}

/* Pearson's chi-squared test, late in a playout. A scan from a random cell to the first playable
 * one would fail it, as it favours the cells that follow eyes. */
TEST(the_choices_among_many_eyes_are_equally_likely)
{
    enum { POSITIONS = 20, PLAYOUTS = 600 };
    static go_board board;
    qs_random random;
    qs_random_start(&random, QS_XOSHIRO256, false, 2);
    double chi_squared = 0, freedom = 0;
    for (int i = 0; i < POSITIONS; i++) {
        plain_game game = start_at(&board, 9, 9, 70 + i, &random);
        int drawn[CELL_LIMIT] = {0}, choices = count_choices(&game, (int[KINDS]){0});
        for (int round = 0; round < PLAYOUTS && choices; round++) {
            qs_point moves[MAX_MOVES];
            qs_go_light_playout(&board, game.turn, &random, moves);
            drawn[cell_of(moves[0])]++;
        }
        for (int cell = 0; cell < CELL_LIMIT; cell++)
            if (kind_of(&game, cell))
                chi_squared +=
                    pow(drawn[cell] - (double)PLAYOUTS / choices, 2) * choices / PLAYOUTS;
        freedom += max_int(choices - 1, 0);
    }
    assert_true(freedom > 100 && fabs(chi_squared - freedom) < 4 * sqrt(2 * freedom));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_move_is_a_fair_choice_and_the_count_is_right),
        cmocka_unit_test(the_choices_among_many_eyes_are_equally_likely),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
