/* A tree or table that an engine keeps belongs to one game, rule set and komi. */
#include "tests/support/go.h"
#include "tests/support/players.h"

/* Nim with one heap, from which a move takes one stone or two. */
typedef struct heap {
    int32_t stones;
    qs_colour turn;
    bool is_misere; /* whoever takes the last stone loses */
} heap;

static qs_colour nim_turn(const void *state)
{
    return ((const heap *)state)->turn;
}

static qs_result nim_result(const void *state)
{
    const heap *nim = state;
    if (nim->stones)
        return QS_PLAYING;
    return (nim->turn == QS_BLACK) == nim->is_misere ? QS_BLACK_WON : QS_WHITE_WON;
}

static int32_t nim_moves(void *state, qs_move *moves)
{
    moves[0] = 1;
    moves[1] = 2;
    return ((heap *)state)->stones > 1 ? 2 : 1;
}

static void nim_play(void *state, qs_move move)
{
    heap *nim = state;
    nim->stones -= move;
    nim->turn ^= 1;
}

static void nim_undo(void *state, qs_move move)
{
    nim_play(state, -move);
}

static uint64_t nim_hash(const void *state)
{
    const heap *nim = state;
    return 2 * (uint64_t)nim->stones + (uint64_t)nim->turn;
}

static int32_t nim_evaluate(void *state)
{
    (void)state;
    return 0;
}

static const qs_report *nim_searched(qs_engine *engine, heap nim, uint64_t rules_key,
                                     qs_player player)
{
    qs_game game = {sizeof game, 3,        sizeof nim, nim_turn, nim_result,
                    nim_moves,   nim_play, nim_undo,   nim_hash, nim_evaluate};
    game.rules_key = rules_key;
    player.struct_size = sizeof player;
    qs_request request = {sizeof request, .nodes = 5000, .lines = 2, .player = &player};
    const qs_report *report;
    assert_int_equal(qs_engine_search_game(engine, &game, &nim, &request, &report), QS_OK);
    return report;
}

TEST(normal_and_misere_nim_share_no_proof)
{
    static const qs_player_kind kinds[] = {QS_ENGINE, QS_MCTS, QS_ALPHABETA, QS_SOLVER};
    qs_engine *engine = fresh_engine();
    for (int round = 0; round < 2 * COUNT_OF(kinds); round++)
        for (int stones = 1; stones < 10; stones++)
            for (int misere = 0; misere < 2; misere++) {
                uint64_t rules_key = round % 2 ? 1 + (uint64_t)misere : 0;
                const qs_report *report = nim_searched(engine, (heap){stones, QS_BLACK, misere},
                                                       rules_key, (qs_player){0, kinds[round / 2]});
                assert_int_equal(report->lines[0]->proven,
                                 stones % 3 == misere ? QS_PROVEN_LOSS : QS_PROVEN_WIN);
            }
}

TEST(a_game_with_a_key_keeps_its_tree)
{
    qs_engine *engine = fresh_engine();
    qs_player textbook = {.kind = QS_MCTS, .no_solver = true};
    nim_searched(engine, (heap){40}, 7, textbook);
    const qs_report *report = nim_searched(engine, (heap){40}, 7, textbook);
    assert_int_equal(report->lines[0]->visits + report->lines[1]->visits, 2 * report->nodes);
}

/* The second board must get the answer that it gets from a fresh engine. */
static void assert_nothing_carries_over(const qs_board *first, const qs_board *second,
                                        qs_player player, uint64_t nodes)
{
    qs_request request = {.nodes = nodes};
    qs_line alone = *searched_by(fresh_engine(), second, player, request)->lines[0];
    qs_engine *engine = fresh_engine();
    searched_by(engine, first, player, request);
    const qs_line *after = searched_by(engine, second, player, request)->lines[0];
    assert_int_equal(after->proven, alone.proven);
    assert_int_equal(after->score, alone.score);
    assert_int_equal(after->visits, alone.visits);
}

TEST(the_same_stones_under_other_rules_start_afresh)
{
    static const qs_player_kind kinds[] = {QS_MCTS, QS_ALPHABETA, QS_ENGINE, QS_SOLVER};
    static const struct {
        qs_rules rules;
        int width, k;
    } games[] = {{QS_FREESTYLE, 7, 5}, {QS_STANDARD, 7, 5},  {QS_RENJU, 7, 5},
                 {QS_CARO, 7, 5},      {QS_CARO, 8, 5},      {QS_CARO, 8, 4},
                 {QS_FREESTYLE, 7, 4}, {QS_FREESTYLE, 7, 6}, {QS_FREESTYLE, 6, 6}};
    static const qs_point moves[] = {QS_POINT(3, 3), QS_POINT(2, 2), QS_POINT(3, 2),
                                     QS_POINT(3, 4)};
    qs_board boards[2];
    for (int i = 0; i < COUNT_OF(games); i++) {
        boards[i % 2] = empty_board(games[i].rules, games[i].width, 7, games[i].k);
        for (int ply = 0; ply < COUNT_OF(moves); ply++)
            assert_int_equal(qs_board_play(&boards[i % 2], moves[ply]), QS_OK);
        for (int kind = 0; i && kind < (games[i].k == 5 ? 2 : COUNT_OF(kinds)); kind++)
            assert_nothing_carries_over(&boards[1 - i % 2], &boards[i % 2],
                                        (qs_player){.kind = kinds[kind]}, 500);
    }
}

/* The engine for five in a row keeps its order of moves, so only its proofs are compared. */
TEST(a_win_by_six_is_no_win_where_six_do_not_count)
{
    qs_engine *engine = fresh_engine();
    for (int round = 0; round < 4; round++) {
        qs_rules rules = round % 2 ? QS_STANDARD : QS_FREESTYLE;
        qs_board board =
            board_with(rules, "e8 f8 g8 j8 h9 h10 h11", "d8 h12 a1 a15 o1 o15 k1", QS_BLACK);
        qs_request request = {sizeof request, .nodes = 2000};
        const qs_line *line = searched(engine, &board, request)->lines[0];
        assert_int_equal(line->proven && line->plies == 3, rules == QS_FREESTYLE);
        const qs_report *report;
        assert_int_equal(qs_engine_solve(engine, &board, QS_VCF, &request, &report), QS_OK);
        assert_int_equal(report->line_count, rules == QS_FREESTYLE);
    }
}

TEST(go_starts_afresh_with_another_komi_or_other_prisoners)
{
    enum { BOARDS = 4 };
    qs_board *boards[BOARDS] = {go_board_of(QS_JAPANESE, 5, 5), go_board_of(QS_JAPANESE, 5, 5),
                                go_board_of(QS_JAPANESE, 5, 5), go_board_of(QS_CHINESE, 5, 5)};
    play_go(boards[0], "A2 A1 B1 pass C3");
    for (int i = 1; i < BOARDS; i++) {
        play_go(boards[i], "A2 pass B1 pass C3");
        assert_int_equal(qs_board_set_komi(boards[i], i > 1 ? 50 : qs_board_komi(boards[0])),
                         QS_OK);
        assert_nothing_carries_over(boards[i - 1], boards[i], (qs_player){.kind = QS_ENGINE}, 20);
        assert_nothing_carries_over(boards[i - 1], boards[i], (qs_player){.kind = QS_MCTS}, 100);
    }
    for (int i = 0; i < BOARDS; i++)
        qs_board_destroy(boards[i]);
}

/* One game's network works in the memory of the other's. */
TEST(go_and_five_in_a_row_take_turns_in_a_small_engine)
{
    qs_engine *engine;
    assert_int_equal(qs_engine_create(qs_engine_size(NULL) + (1 << 20), NULL, &engine), QS_OK);
    qs_board five = board_after(QS_FREESTYLE, "h8 i9 h9"), *go = go_board_of(QS_CHINESE, 19, 19);
    const qs_board *boards[] = {&five, go};
    int scores[2];
    for (int round = 0; round < 4; round++) {
        qs_engine_clear(engine);
        qs_request request = {.nodes = round % 2 ? 5 : 2000};
        int score = searched(engine, boards[round % 2], request)->lines[0]->score;
        if (round >= 2)
            assert_int_equal(score, scores[round % 2]);
        scores[round % 2] = score;
    }
    qs_board_destroy(go);
    qs_engine_destroy(engine);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(normal_and_misere_nim_share_no_proof),
        cmocka_unit_test(a_game_with_a_key_keeps_its_tree),
        cmocka_unit_test(the_same_stones_under_other_rules_start_afresh),
        cmocka_unit_test(a_win_by_six_is_no_win_where_six_do_not_count),
        cmocka_unit_test(go_starts_afresh_with_another_komi_or_other_prisoners),
        cmocka_unit_test(go_and_five_in_a_row_take_turns_in_a_small_engine),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
