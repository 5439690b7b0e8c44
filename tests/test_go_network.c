/* tests/test_go_reference.py has the layers' numbers, against the reference. */
#include <string.h>

#include "base/random.h"
#include "base/regions.h"
#include "go/net/network.h"
#include "host/weights.h"
#include "tests/support/go.h"

enum { HEADER_BYTES = 12, CHECKSUM_BYTES = 4, SIZE_AT = 8 };

static uint8_t scratch[USUAL_GO_SCRATCH];
static go_workspace workspace = {scratch};
static go_inputs inputs;

static go_network network_of(const uint8_t *bytes, size_t size)
{
    network_file file;
    go_network network;
    assert_int_equal(qs_network_file_open(bytes, size, &file), QS_OK);
    assert_int_equal(qs_go_network_open(&file, &network), QS_OK);
    assert_true(qs_go_network_scratch(&network) <= sizeof scratch);
    return network;
}

static go_output output_of(const qs_board *board, const kernels *chosen, int symmetry)
{
    go_network network = network_of(qs_go_weights_file, qs_go_weights_file_size);
    go_position position = qs_go_position(board->go);
    return *qs_go_network_run(&workspace, &network, chosen, &position, symmetry);
}

static qs_board *random_game(uint64_t *random, int longest_side)
{
    int width = 2 + random_below(random, longest_side - 1);
    int height = 2 + random_below(random, longest_side - 1);
    qs_board *board = go_board_of(QS_CHINESE, width, height);
    for (int left = random_below(random, 2 * width * height); left > 0; left--) {
        int x = random_below(random, width), y = random_below(random, height);
        qs_board_play(board, QS_POINT(x, y));
    }
    return board;
}

TEST(any_kernels_give_one_output_whatever_came_before)
{
    uint64_t random = 1;
    for (int round = 0; round < 12; round++) {
        qs_board *board = random_game(&random, round % 6 ? 9 : QS_MAX_SIZE);
        go_output fast = output_of(board, qs_kernels_fastest(), round % SYMMETRIES);
        memset(scratch, round, sizeof scratch);
        go_output plain = output_of(board, qs_kernels_scalar(), round % SYMMETRIES);
        assert_memory_equal(&fast, &plain, sizeof fast);
        qs_board_destroy(board);
    }
}

TEST(swapping_the_colours_negates_the_output)
{
    uint64_t random = 2;
    for (int round = 0; round < 20; round++) {
        qs_board *board = random_game(&random, 13);
        qs_board *swapped = go_board_of(QS_CHINESE, board->options.width, board->options.height);
        qs_board_set_turn(swapped, QS_WHITE);
        for (int i = 0; i < qs_board_move_count(board); i++)
            assert_int_equal(qs_board_play(swapped, qs_board_move(board, i)), QS_OK);
        go_output one = output_of(board, qs_kernels_fastest(), 3);
        go_output other = output_of(swapped, qs_kernels_fastest(), 3);
        assert_int_equal(one.lead, -other.lead);
        assert_memory_equal(one.policy_logits, other.policy_logits, sizeof one.policy_logits);
        FOR_EACH_POINT (point, board)
            assert_int_equal(one.ownership[point], -other.ownership[point]);
        qs_board_destroy(board);
        qs_board_destroy(swapped);
    }
}

static void fill_inputs(const qs_board *board, int symmetry)
{
    go_position position = qs_go_position(board->go);
    qs_go_inputs_fill(&inputs, qs_kernels_fastest(), &position, symmetry);
}

static int region_at(int kind, qs_point point)
{
    return inputs.partitions[kind].region_of[inputs.pixels[point]];
}

TEST(pooling_regions_are_the_chains_and_empty_areas_under_every_symmetry)
{
    uint64_t random = 3;
    for (int round = 0; round < 80; round++) {
        qs_board *board = random_game(&random, 11);
        fill_inputs(board, round % SYMMETRIES);
        point_set kinds[3] = {0}, part;
        FOR_EACH_POINT (point, board)
            set_add(&kinds[qs_board_stone(board, point)], point);
        int count = 0;
        for (int kind = 0; kind < 3; kind++) {
            for (; qs_set_pop_component(&kinds[kind], &part); count++) {
                int number = region_at(BY_CHAINS, qs_set_first(&part));
                FOR_EACH_POINT (point, board)
                    assert_int_equal(region_at(BY_CHAINS, point) == number, set_has(&part, point));
            }
        }
        assert_int_equal(inputs.partitions[BY_CHAINS].count, count);
        assert_int_equal(inputs.partitions[BY_BOARD].count, 1);
        qs_board_destroy(board);
    }
}

static bool shows(const char *name, int plane)
{
    return inputs.planes[inputs.pixels[vertex(name)]][plane];
}

TEST(the_input_planes_show_a_ladder_unless_it_is_broken)
{
    qs_board *board =
        go_diagram(QS_CHINESE, "....... ..X.... .XO.... .X..... ....... ....... .......");
    play_go(board, "D5 pass");
    fill_inputs(board, 5);
    assert_true(shows("C5", PLANE_LADDERED + 1) && shows("C5", PLANE_LIBERTIES + 1));
    assert_true(shows("C4", PLANE_LADDER_START) && shows("A1", PLANE_PASSES));
    assert_true(shows("D5", PLANE_STONE) && shows("D5", PLANE_RECENT + 1));
    assert_false(shows("D5", PLANE_LADDERED) || shows("A1", PLANE_PASSES + 1));
    qs_board_set_stone(board, vertex("E2"), QS_WHITE);
    fill_inputs(board, 0);
    assert_false(shows("C5", PLANE_LADDERED + 1));
    qs_board_destroy(board);
}

TEST(it_knows_territory_dead_stones_and_an_urgent_capture)
{
    qs_board *board = go_diagram(QS_CHINESE, "...XO.... ...XO.... .O.XO.... ...XO.X.. ...XO.... "
                                             "...XO.... ...XO.... ...XO.... ...XO....");
    go_output output = output_of(board, qs_kernels_fastest(), 0);
    assert_true(output.ownership[vertex("B7")] > 500 && output.ownership[vertex("E5")] < -500);
    qs_board_destroy(board);

    board = go_diagram(QS_CHINESE, "....... ..XXXO. .XOOOXO .XO.OXO ..XOOXO ...XXO. .......");
    output = output_of(board, qs_kernels_fastest(), 0);
    FOR_EACH_POINT (point, board)
        if (qs_board_stone(board, point) == QS_EMPTY)
            assert_true(output.policy_logits[point] <= output.policy_logits[vertex("D4")]);
    qs_board_destroy(board);
}

static size_t sealed(uint8_t *file, size_t body)
{
    for (int i = 0; i < 4; i++)
        file[SIZE_AT + i] = (uint8_t)(body >> 8 * i);
    uint32_t checksum = adler32_of(file, HEADER_BYTES + body);
    for (size_t i = 0; i < CHECKSUM_BYTES; i++)
        file[HEADER_BYTES + body + i] = (uint8_t)(checksum >> 8 * i);
    return HEADER_BYTES + body + CHECKSUM_BYTES;
}

TEST(only_whole_blocks_for_go_are_taken_and_senseless_ones_do_no_harm)
{
    enum { ENDS = 10 * 1024, BLOCK = 19 * 1024 + 32, BODY = ENDS + 2 * BLOCK };
    static uint8_t storage[1 + HEADER_BYTES + BODY + CHECKSUM_BYTES];
    uint8_t *file = storage + 1;
    uint64_t random = 4;
    memcpy(file, (const uint8_t[]){'Q', 'S', 'N', 'N', 1, 0, NETWORK_RESNET, 0}, SIZE_AT);
    for (int i = 0; i < BODY; i++)
        file[HEADER_BYTES + i] = (uint8_t)random_next(&random);
    qs_scorer *scorer;
    qs_engine *engine;
    assert_int_equal(qs_scorer_create(&scorer), QS_OK);
    assert_int_equal(qs_engine_create(0, NULL, &engine), QS_OK);
    const size_t wrong_sizes[] = {0, ENDS - 1, BODY - 1};
    for (int i = 0; i < COUNT_OF(wrong_sizes); i++)
        assert_int_equal(qs_scorer_set_weights(scorer, file, sealed(file, wrong_sizes[i])),
                         QS_ERROR_WEIGHTS_VERSION);
    assert_int_equal(
        qs_scorer_set_weights(scorer, qs_gomoku_weights_file, qs_gomoku_weights_file_size),
        QS_ERROR_WEIGHTS_VERSION);

    size_t size = sealed(file, BODY);
    assert_int_equal(qs_scorer_set_weights(scorer, file, size - 1), QS_ERROR_WEIGHTS_CUT_OFF);
    assert_int_equal(qs_scorer_set_weights(scorer, file, size), QS_OK);
    assert_int_equal(qs_engine_set_weights(engine, file, size), QS_OK);
    for (int round = 0; round < 8; round++) {
        qs_board *board = random_game(&random, round ? 9 : QS_MAX_SIZE);
        const qs_score *score;
        const qs_report *report;
        assert_int_equal(qs_scorer_score(scorer, board, NULL, &score), QS_OK);
        FOR_EACH_POINT (point, board)
            assert_true(abs_int(score->ownership[point]) <= QS_SURE);
        assert_int_equal(qs_engine_search(engine, board,
                                          &(qs_request){sizeof(qs_request), .nodes = 20}, &report),
                         QS_OK);
        assert_int_equal(qs_board_play(board, report->lines[0]->moves[0]), QS_OK);
        qs_board_destroy(board);
    }
    qs_scorer_destroy(scorer);
    qs_engine_destroy(engine);
}

/* An inner node has only its likeliest moves, and the next search may start from one. */
TEST(a_kept_tree_still_offers_every_move)
{
    qs_engine *engine;
    assert_int_equal(qs_engine_create(0, NULL, &engine), QS_OK);
    qs_board *board = go_board_of(QS_CHINESE, 9, 9);
    qs_request request = {sizeof request, .nodes = 200};
    const qs_report *report;
    assert_int_equal(qs_engine_search(engine, board, &request, &report), QS_OK);
    assert_int_equal(qs_board_play(board, report->lines[0]->moves[0]), QS_OK);
    request.nodes = 1;
    assert_int_equal(qs_engine_search(engine, board, &request, &report), QS_OK);
    assert_true(report->lines[0]->visits > 1);

    qs_point excluded[QS_POINT_LIMIT] = {QS_PASS};
    request.excluded = excluded;
    request.excluded_count = 1;
    FOR_EACH_POINT (point, board)
        if (point != vertex("A1"))
            excluded[request.excluded_count++] = point;
    assert_int_equal(qs_engine_search(engine, board, &request, &report), QS_OK);
    assert_int_equal(report->lines[0]->moves[0], vertex("A1"));
    qs_board_destroy(board);
    qs_engine_destroy(engine);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_kernels_give_one_output_whatever_came_before),
        cmocka_unit_test(swapping_the_colours_negates_the_output),
        cmocka_unit_test(pooling_regions_are_the_chains_and_empty_areas_under_every_symmetry),
        cmocka_unit_test(the_input_planes_show_a_ladder_unless_it_is_broken),
        cmocka_unit_test(it_knows_territory_dead_stones_and_an_urgent_capture),
        cmocka_unit_test(only_whole_blocks_for_go_are_taken_and_senseless_ones_do_no_harm),
        cmocka_unit_test(a_kept_tree_still_offers_every_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
