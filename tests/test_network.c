#include <string.h>

#include "base/symmetry.h"
#include "gomoku/board/movegen.h"
#include "gomoku/nnue/evaluate.h"
#include "host/weights.h"
#include "net/network_file.h"
#include "tests/support/games.h"

enum { HEADER_BYTES = 12, FILE_BYTES = 1243586 };

static uint8_t storage[FILE_BYTES + 2], *const file = storage + 1; /* not aligned */
static pattern_tables tables, scalar_tables;
static nnue_tables network;

typedef struct outputs {
    int value, risk;
    int32_t logits[POINT_LIMIT];
} outputs;

static void seal(void)
{
    uint32_t checksum = adler32_of(file, FILE_BYTES - 4);
    for (int i = 0; i < 4; i++)
        file[FILE_BYTES - 4 + i] = (uint8_t)(checksum >> 8 * i);
}

static void take_own_weights(void)
{
    assert_int_equal(qs_gomoku_weights_file_size, FILE_BYTES);
    memcpy(file, qs_gomoku_weights_file, FILE_BYTES);
}

static void take_random_weights(uint64_t *random)
{
    take_own_weights();
    for (int i = HEADER_BYTES; i < FILE_BYTES; i++)
        file[i] = (uint8_t)random_next(random);
    seal();
}

static void derive(qs_rules rules)
{
    nnue_weights weights;
    network_file opened;
    assert_int_equal(qs_network_file_open(file, FILE_BYTES, &opened), QS_OK);
    assert_int_equal(qs_nnue_open(&opened, &weights), QS_OK);
    qs_patterns_derive(&tables, rules, qs_kernels_fastest());
    qs_patterns_derive(&scalar_tables, rules, qs_kernels_scalar());
    qs_nnue_derive(&network, weights, &tables);
}

static outputs outputs_of(nnue_state *nnue, const position *pos)
{
    outputs found = {qs_nnue_evaluate(nnue, pos), qs_nnue_risk(nnue, pos)};
    int16_t points[MAX_POINTS];
    int32_t logits[MAX_POINTS];
    int count = qs_moves_all(pos, points);
    qs_nnue_policy(nnue, pos, points, count, logits);
    for (int i = 0; i < count; i++)
        found.logits[points[i]] = logits[i];
    return found;
}

static outputs fresh_outputs(const row_game *game)
{
    static position pos;
    static nnue_state nnue;
    qs_position_init(&pos, &scalar_tables, game);
    qs_nnue_start(&nnue, &network, &pos);
    return outputs_of(&nnue, &pos);
}

TEST(every_rule_has_room_for_its_features)
{
    static feature_table features;
    for (qs_rules rules = 0; rules < RULE_SETS; rules++) {
        qs_patterns_derive(&tables, rules, qs_kernels_scalar());
        qs_features_derive(&features, &tables.shapes);
        assert_in_range(features.count, JOINT_PATTERNS, MAX_FEATURES);
    }
}

/* Evaluates only now and then, so that the accumulator has to catch up over moves and undos. */
static void random_walk(uint64_t *random, row_game game)
{
    static position pos;
    static nnue_state nnue;
    qs_position_init(&pos, &tables, &game);
    qs_nnue_start(&nnue, &network, &pos);
    for (int step = 0; step < 60; step++) {
        if (game.result != QS_PLAYING || (pos.ply && random_below(random, 3) == 0)) {
            qs_row_undo(&game);
            qs_position_undo(&pos);
        } else {
            int point = random_empty_point(random, &game.grid);
            qs_row_play(&game, point);
            qs_position_play(&pos, point);
        }
        if (random_below(random, 3) == 0) {
            outputs found = outputs_of(&nnue, &pos), expected = fresh_outputs(&game);
            assert_memory_equal(&found, &expected, sizeof found);
        }
    }
}

TEST(moves_and_undos_give_what_a_fresh_scalar_network_does)
{
    uint64_t random = 1;
    for (int round = 0; round < 2 * RULE_SETS; round++) {
        qs_rules rules = round / 2;
        if (round % 2)
            take_random_weights(&random);
        else
            take_own_weights();
        derive(rules);
        for (int i = 0; i < 6; i++) {
            int width = i ? 5 + random_below(&random, 21) : 25;
            int height = i ? 5 + random_below(&random, 21) : 25;
            int stones = width * height * i / 16;
            random_walk(&random,
                        random_board(&random, rules, width, height, stones, 50, false).game);
        }
    }
}

TEST(a_full_evaluation_cache_gives_no_other_positions_value)
{
    static position pos;
    static nnue_state nnue;
    take_own_weights();
    derive(QS_FREESTYLE);
    row_game game = board_after(QS_FREESTYLE, "h8 i9").game;
    qs_position_init(&pos, &tables, &game);
    qs_nnue_start(&nnue, &network, &pos);
    uint64_t random = 4;
    for (int i = 0; i < EVAL_CACHE_SIZE + 100; i++) {
        for (int ply = 0; ply < 2; ply++)
            qs_position_play(&pos, random_empty_point(&random, &pos.board.grid));
        int value = qs_nnue_evaluate(&nnue, &pos);
        if (i >= EVAL_CACHE_SIZE) {
            row_game after = game;
            for (int ply = 1; ply <= 2; ply++)
                qs_row_play(&after, pos.states[ply].recent[0]);
            assert_int_equal(value, fresh_outputs(&after).value);
        }
        while (pos.ply)
            qs_position_undo(&pos);
    }
}

TEST(the_eight_symmetries_hold_exactly)
{
    uint64_t random = 2;
    take_own_weights();
    for (qs_rules rules = 0; rules < RULE_SETS; rules++) {
        derive(rules);
        row_game game = empty_board(rules, 15, 15, 5).game;
        while (game.move_count < 30 + rules && game.result == QS_PLAYING)
            qs_row_play(&game, random_empty_point(&random, &game.grid));
        outputs expected = fresh_outputs(&game);
        for (int symmetry = 1; symmetry < 8; symmetry++) {
            row_game image = empty_board(rules, 15, 15, 5).game;
            for (int i = 0; i < game.move_count; i++)
                qs_row_play(&image, symmetry_apply(symmetry, game.moves[i], 15, 15));
            outputs found = fresh_outputs(&image);
            assert_int_equal(found.value, expected.value);
            assert_int_equal(found.risk, expected.risk);
            for (int i = 0; i < 15 * 15; i++) {
                int point = QS_POINT(i % 15, i / 15);
                assert_int_equal(found.logits[symmetry_apply(symmetry, point, 15, 15)],
                                 expected.logits[point]);
            }
        }
    }
}

static int value_in_a_corner(qs_rules rules, int size)
{
    static const int moves[] = {QS_POINT(3, 3), QS_POINT(4, 4), QS_POINT(4, 3), QS_POINT(2, 5)};
    row_game game = empty_board(rules, size, size, 5).game;
    for (int i = 0; i < COUNT_OF(moves); i++)
        qs_row_play(&game, moves[i]);
    return fresh_outputs(&game).value;
}

TEST(the_rules_count_and_a_distant_edge_does_not)
{
    take_own_weights();
    derive(QS_FREESTYLE);
    int free_value = value_in_a_corner(QS_FREESTYLE, 15);
    assert_int_equal(value_in_a_corner(QS_FREESTYLE, 25), free_value);
    derive(QS_RENJU);
    assert_true(value_in_a_corner(QS_RENJU, 15) < free_value);
}

static int score_after_search(qs_engine *engine)
{
    qs_board board = board_after(QS_FREESTYLE, "h8 i9 h9 h10");
    qs_engine_clear(engine);
    return searched(engine, &board, (qs_request){.nodes = 500})->lines[0]->score;
}

TEST(a_bad_file_is_refused_with_its_cause_and_changes_nothing)
{
    qs_engine *engine = fresh_engine();
    int score = score_after_search(engine);
    take_own_weights();
    for (size_t size = 0; size < FILE_BYTES;
         size += size < 40 || size > FILE_BYTES - 1040 ? 1 : 1000)
        assert_int_equal(qs_engine_set_weights(engine, file, size), QS_ERROR_WEIGHTS_CUT_OFF);
    assert_int_equal(qs_engine_set_weights(engine, file, FILE_BYTES + 1), QS_ERROR_WEIGHTS_DAMAGED);
    assert_int_equal(qs_engine_set_weights(engine, "(;GM[4])", 8), QS_ERROR_NOT_WEIGHTS);

    static const struct {
        int place;
        bool is_sealed;
        qs_status status;
    } changes[] = {
        {0, true, QS_ERROR_NOT_WEIGHTS},         {4, true, QS_ERROR_WEIGHTS_VERSION},
        {6, true, QS_ERROR_WEIGHTS_VERSION},     {11, true, QS_ERROR_WEIGHTS_CUT_OFF},
        {5000, false, QS_ERROR_WEIGHTS_DAMAGED}, {FILE_BYTES - 1, false, QS_ERROR_WEIGHTS_DAMAGED},
    };
    for (int i = 0; i < COUNT_OF(changes); i++) {
        take_own_weights();
        file[changes[i].place] ^= 0x80;
        if (changes[i].is_sealed)
            seal();
        assert_int_equal(qs_engine_set_weights(engine, file, FILE_BYTES), changes[i].status);
    }
    assert_int_equal(score_after_search(engine), score);

    assert_int_equal(qs_engine_set_weights(engine, NULL, 0), QS_OK);
    assert_int_not_equal(score_after_search(engine), score);
    take_own_weights();
    assert_int_equal(qs_engine_set_weights(engine, file, FILE_BYTES), QS_OK);
    assert_int_equal(score_after_search(engine), score);
}

TEST(random_weights_still_play_legally_and_prove_truly)
{
    uint64_t random = 3;
    qs_engine *engine = fresh_engine();
    for (qs_rules rules = 0; rules < RULE_SETS; rules++) {
        take_random_weights(&random);
        assert_int_equal(qs_engine_set_weights(engine, file, FILE_BYTES), QS_OK);
        qs_board board = empty_board(rules, 9, 9, 5);
        qs_result promised = QS_PLAYING;
        while (qs_board_result(&board) == QS_PLAYING) {
            const qs_line *line = searched(engine, &board, (qs_request){.nodes = 300})->lines[0];
            if (line->proven == QS_PROVEN_WIN && line->plies <= 3)
                promised = qs_board_turn(&board) == QS_BLACK ? QS_BLACK_WON : QS_WHITE_WON;
            assert_int_equal(qs_board_play(&board, line->moves[0]), QS_OK);
        }
        assert_int_equal(qs_board_result(&board), promised == QS_PLAYING ? QS_DRAWN : promised);
    }
    assert_int_equal(qs_host_set_own_weights(engine), QS_OK);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_rule_has_room_for_its_features),
        cmocka_unit_test(moves_and_undos_give_what_a_fresh_scalar_network_does),
        cmocka_unit_test(a_full_evaluation_cache_gives_no_other_positions_value),
        cmocka_unit_test(the_eight_symmetries_hold_exactly),
        cmocka_unit_test(the_rules_count_and_a_distant_edge_does_not),
        cmocka_unit_test(a_bad_file_is_refused_with_its_cause_and_changes_nothing),
        cmocka_unit_test(random_weights_still_play_legally_and_prove_truly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
