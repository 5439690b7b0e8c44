/* One conformance suite for every game, with its board as the oracle. */
#include <math.h>
#include <stdlib.h>

#include "base/generators.h"
#include "mnk/word_state.h"
#include "tests/support/games.h"

typedef struct subject {
    qs_board *board;
    const qs_game *game;
    void *state;
} subject;

static void *state_of(const qs_board *board)
{
    void *state = malloc(qs_board_game(board)->state_size);
    assert_int_equal(qs_board_state(board, NULL, state), QS_OK);
    return state;
}

/* The same game as MCTS plays it, if it is small enough. */
static bool shrink_to_word(subject *on)
{
    if (on->board->go || !qs_word_state_fits(&on->board->game.grid))
        return false;
    on->game = qs_word_interface();
    qs_word_state_init(on->state, &on->board->game);
    return true;
}

static int32_t value_of(subject on)
{
    return on.game->evaluate ? on.game->evaluate(on.state) : 0;
}

static subject subject_of(qs_board_options options)
{
    subject made;
    options.struct_size = sizeof options;
    assert_int_equal(qs_board_create(&options, &made.board), QS_OK);
    made.game = qs_board_game(made.board);
    made.state = state_of(made.board);
    return made;
}

static void release(subject done)
{
    qs_board_destroy(done.board);
    free(done.state);
}

static int legal_moves(qs_board *board, qs_move *moves)
{
    int count = 0;
    for (int forgives_fouls = 0; !count; forgives_fouls++) {
        for (qs_point point = 0; point <= QS_POINT_LIMIT; point++) {
            qs_move move = point < QS_POINT_LIMIT ? point : QS_PASS;
            bool is_foul = qs_board_turn(board) == QS_BLACK && qs_board_foul(board, move);
            if ((forgives_fouls || !is_foul) && qs_board_play(board, move) == QS_OK) {
                qs_board_undo(board);
                moves[count++] = move;
            }
        }
    }
    return count;
}

static void assert_ranks_keep_their_promises(subject on, const qs_move *moves, int count)
{
    const qs_game *game = on.game;
    int32_t ranks[QS_POINT_LIMIT + 1], highest = INT32_MIN;
    qs_move replies[QS_POINT_LIMIT + 1];
    qs_result win = win_for(game->turn(on.state)), loss = win_for(!game->turn(on.state));
    game->rank(on.state, moves, count, ranks);
    for (int i = 0; i < count; i++)
        highest = max_int(highest, ranks[i]);
    for (int i = 0; i < count; i++) {
        game->play(on.state, moves[i]);
        assert_int_equal(game->result(on.state) == win, ranks[i] >= QS_RANK_WIN);
        bool is_lost = game->result(on.state) == loss;
        bool must_lose = highest == QS_RANK_FORCED && ranks[i] < highest;
        for (int j = must_lose && !is_lost ? game->moves(on.state, replies) : 0; j-- && !is_lost;) {
            game->play(on.state, replies[j]);
            is_lost = game->result(on.state) == loss;
            game->undo(on.state, replies[j]);
        }
        assert_true(is_lost || !must_lose);
        game->undo(on.state, moves[i]);
    }
}

typedef struct snapshot {
    uint64_t hash;
    int32_t value;
    qs_move move;
} snapshot;

/* Checks a position against its board, and against a state made afresh. Returns a move. */
static snapshot check_position(subject on, qs_random *random)
{
    const qs_game *game = on.game;
    qs_move moves[QS_POINT_LIMIT + 1], expected[QS_POINT_LIMIT + 1];
    int count = game->moves(on.state, moves);
    assert_int_equal(count, legal_moves(on.board, expected));
    assert_memory_equal(moves, expected, (size_t)count * sizeof *moves);
    assert_int_equal(game->turn(on.state), qs_board_turn(on.board));
    assert_int_equal(game->result(on.state), QS_PLAYING);
    snapshot now = {game->hash(on.state), value_of(on), moves[draw_below(random, count)]};

    subject fresh = {on.board, game, state_of(on.board)};
    if (game == qs_word_interface())
        shrink_to_word(&fresh);
    assert_int_equal(game->hash(fresh.state), now.hash);
    assert_int_equal(value_of(fresh), now.value);
    free(fresh.state);
    assert_in_range(game->playout(on.state, random), QS_BLACK_WON, QS_DRAWN);
    if (game->rank)
        assert_ranks_keep_their_promises(on, moves, count);
    if (game->keep_near)
        assert_in_range(game->keep_near(on.state, 1, moves, count), 1, count);
    assert_int_equal(game->hash(on.state), now.hash);
    return now;
}

static void check_a_random_game(subject on, qs_random *random)
{
    static snapshot past[QS_MAX_GO_MOVES];
    const qs_game *game = on.game;
    int plies = 0;
    for (; qs_board_result(on.board) == QS_PLAYING && plies < 300; plies++) {
        past[plies] = check_position(on, random);
        for (int i = 0; i < plies; i++)
            assert_int_not_equal(past[i].hash, past[plies].hash);
        assert_int_equal(qs_board_play(on.board, past[plies].move), QS_OK);
        game->play(on.state, past[plies].move);
    }
    if (qs_board_result(on.board) == QS_PASSED_OUT)
        assert_in_range(game->result(on.state), QS_BLACK_WON, QS_DRAWN);
    else
        assert_int_equal(game->result(on.state), qs_board_result(on.board));
    while (plies--) {
        game->undo(on.state, past[plies].move);
        qs_board_undo(on.board);
        assert_int_equal(game->result(on.state), QS_PLAYING);
        assert_int_equal(game->hash(on.state), past[plies].hash);
        if (plies % 3 == 0)
            assert_int_equal(value_of(on), past[plies].value);
    }
}

TEST(every_game_conforms)
{
    const qs_board_options games[] = {
        {0, QS_FREESTYLE, 3, 3, 3},  {0, QS_FREESTYLE, 7, 6, 4},  {0, QS_FREESTYLE, 1, 9, 2},
        {0, QS_FREESTYLE, 2, 2, 1},  {0, QS_FREESTYLE, 25, 3, 6}, {0, QS_FREESTYLE, 9, 9, 5},
        {0, QS_STANDARD, 8, 9, 5},   {0, QS_RENJU, 8, 8, 5},      {0, QS_CARO, 8, 8, 5},
        {0, QS_CARO_EXACT, 8, 7, 5}, {0, QS_CARO, 6, 6, 3},       {0, QS_JAPANESE, 3, 3},
        {0, QS_CHINESE, 2, 2},       {0, QS_CHINESE, 5, 4},       {0, QS_AGA, 3, 2},
        {0, QS_NEW_ZEALAND, 3, 3},   {0, QS_TROMP_TAYLOR, 3, 2},
    };
    qs_random random;
    qs_random_start(&random, QS_XOSHIRO256, false, 1);
    for (int i = 0; i < COUNT_OF(games); i++) {
        subject on = subject_of(games[i]);
        for (int round = 0; round < 12; round++)
            check_a_random_game(on, &random);
        for (int round = 0; round < 12 && shrink_to_word(&on); round++)
            check_a_random_game(on, &random);
        release(on);
    }
}

typedef struct census {
    int nodes, results[QS_DRAWN + 1];
    int counts[2];
    uint64_t keys[2][1 << 14]; /* the plain hashes, and the canonical ones */
} census;

static void note(census *all, int kind, uint64_t key)
{
    size_t slot = key % (1 << 14);
    while (all->keys[kind][slot] && all->keys[kind][slot] != key)
        slot = (slot + 1) % (1 << 14);
    all->counts[kind] += !all->keys[kind][slot];
    all->keys[kind][slot] = key;
}

static void count_tree(subject on, census *all)
{
    all->nodes++;
    all->results[on.game->result(on.state)]++;
    note(all, 0, on.game->hash(on.state));
    note(all, 1, on.game->canonical_hash(on.state));
    qs_move moves[10];
    for (int i = on.game->result(on.state) ? 0 : on.game->moves(on.state, moves); i--;) {
        on.game->play(on.state, moves[i]);
        count_tree(on, all);
        on.game->undo(on.state, moves[i]);
    }
}

TEST(tic_tac_toe_has_its_published_counts)
{
    static census all;
    subject on = subject_of((qs_board_options){.width = 3, .k = 3});
    count_tree(on, &all);
    assert_int_equal(all.nodes, 549946);
    assert_int_equal(all.results[QS_BLACK_WON], 131184);
    assert_int_equal(all.results[QS_WHITE_WON], 77904);
    assert_int_equal(all.results[QS_DRAWN], 46080);
    assert_int_equal(all.counts[0], 5478);
    assert_int_equal(all.counts[1], 765);
    release(on);
}

static int slow_playout(subject on, qs_random *random)
{
    qs_move moves[QS_POINT_LIMIT + 1];
    qs_result result = on.game->result(on.state);
    if (result != QS_PLAYING)
        return result;
    qs_move move = moves[draw_below(random, on.game->moves(on.state, moves))];
    on.game->play(on.state, move);
    result = slow_playout(on, random);
    on.game->undo(on.state, move);
    return result;
}

/* A corner of the board favours one side, so that a slip in who wins would show. */
TEST(fast_playouts_end_as_slow_ones_do)
{
    enum { PLAYOUTS = 4000 };
    const qs_board_options games[] = {
        {0, QS_FREESTYLE, 4, 4, 3},  {0, QS_FREESTYLE, 7, 8, 4}, {0, QS_FREESTYLE, 7, 7, 6},
        {0, QS_FREESTYLE, 8, 4, 3},  {0, QS_FREESTYLE, 8, 8, 2}, {0, QS_FREESTYLE, 9, 6, 5},
        {0, QS_FREESTYLE, 3, 25, 7}, {0, QS_RENJU, 6, 6, 5},     {0, QS_CARO_EXACT, 6, 6, 3},
    };
    qs_random random;
    qs_random_start(&random, QS_XOSHIRO256, false, 2);
    for (int i = 0; i < 2 * COUNT_OF(games); i++) {
        subject on = subject_of(games[i / 2]);
        if (i % 2)
            shrink_to_word(&on);
        on.game->play(on.state, QS_POINT(1, 1));
        int excess[QS_DRAWN + 1] = {0};
        for (int round = 0; round < PLAYOUTS; round++) {
            excess[on.game->playout(on.state, &random)]++;
            excess[slow_playout(on, &random)]--;
        }
        for (qs_result result = QS_PLAYING; result <= QS_DRAWN; result++)
            assert_true(abs(excess[result]) < 4 * sqrt(PLAYOUTS / 2.0));
        release(on);
    }
}

TEST(go_is_counted_by_area_with_komi)
{
    subject on = subject_of((qs_board_options){0, QS_CHINESE, 3, 3});
    const qs_move moves[] = {QS_POINT(1, 1), QS_PASS, QS_PASS};
    for (int i = 0; i < COUNT_OF(moves); i++)
        qs_board_play(on.board, moves[i]);
    for (int komi = 850; komi <= 950; komi += 50) {
        qs_board_set_komi(on.board, komi);
        qs_board_state(on.board, NULL, on.state);
        assert_int_equal(on.game->result(on.state), komi < 900   ? QS_BLACK_WON
                                                    : komi > 900 ? QS_WHITE_WON
                                                                 : QS_DRAWN);
    }
    release(on);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_game_conforms),
        cmocka_unit_test(tic_tac_toe_has_its_published_counts),
        cmocka_unit_test(fast_playouts_end_as_slow_ones_do),
        cmocka_unit_test(go_is_counted_by_area_with_komi),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
