/* The life-and-death search against the rules of the board, and against exhaustive search. With an
 * argument, it tries so many times as many regions. */
#include <stdlib.h>

#include "go/solve/dfpn.h"
#include "tests/support/go.h"
#include "tests/support/life_oracle.h"

static int effort = 1;
static life_search search;
static unsigned char tables[1 << 20];

static bool chance(uint64_t *random, int percent)
{
    return random_below(random, 100) < percent;
}

TEST(the_graph_has_the_rules_of_the_board)
{
    uint64_t random = 1;
    int kos = 0, suicides = 0;
    for (int game = 0; game < 40; game++) {
        int width = 2 + random_below(&random, 6), height = 2 + random_below(&random, 7);
        framed_region region = {width, height, .region = qs_set_rectangle(width, height)};
        qs_graph_build(&search.graph, &region);
        local_position position = local_root(&search.graph, &region, DEFENDER);
        position.allows_suicide = game % 2;
        go_board board;
        qs_go_board_init(&board, width, height, region.stones);
        for (int i = 0; i < 400; i++) {
            int point = QS_POINT(random_below(&random, width), random_below(&random, height));
            int cell = cell_of(point), turn = position.turn;
            if (board.stones[cell] != QS_EMPTY)
                continue;
            bool is_suicide = qs_go_is_suicide(&board, cell, turn),
                 is_ko = go_retakes_ko(&board, cell, turn);
            bool is_legal =
                !is_ko && !(game % 2 ? go_is_lone_suicide(&board, cell, turn) : is_suicide);
            local_position after = position;
            assert_int_equal(qs_local_play(&search.graph, &after, search.graph.vertex_at[point]),
                             is_legal);
            kos += is_ko;
            suicides += is_suicide && is_legal;
            if (!is_legal)
                continue;
            position = after;
            qs_go_board_play(&board, cell, turn);
            qs_go_board_stones(&board, region.stones);
            for (int side = DEFENDER; side <= ATTACKER; side++)
                assert_true(position.stones[side] ==
                            qs_graph_vertices(&search.graph, &region.stones[side]));
        }
    }
    assert_true(kos > 5 && suicides > 5);
}

/* A ragged ring of the defender's in a corner or on a side, with anything inside. */
static framed_region random_region(uint64_t *random)
{
    int columns = 3 + random_below(random, 5), rows = 2 + random_below(random, 3),
        left = chance(random, 25);
    int attackers = random_below(random, 25), defenders = 10 + random_below(random, 40);
    framed_region region = {left + columns + 1, rows + 1};
    for (int y = 0; y < region.height; y++) {
        for (int x = 0; x < region.width; x++) {
            int point = QS_POINT(x, y);
            bool is_ring = y == rows - 1 || x == left + columns - 1 || (left && x == 1);
            if (y == rows || x < left || x == left + columns || (is_ring && chance(random, 14))) {
                set_add(&region.frame[chance(random, 98)], point);
                continue;
            }
            set_add(&region.region, point);
            if ((is_ring && chance(random, 66)) || chance(random, defenders))
                set_add(&region.stones[DEFENDER], point);
            else if (chance(random, 2 * attackers))
                set_add(&region.stones[ATTACKER], point);
        }
    }
    region.targets = chance(random, 50) ? region.stones[DEFENDER]
                                        : qs_set_largest_component(region.stones[DEFENDER]);
    return region;
}

static bool is_playable(const local_position *position)
{
    local_chains chains;
    qs_local_chains(&search.graph, position, &chains);
    for (const local_chain *chain = chains.list; chain < chains.list + chains.count; chain++)
        if (!chain->is_anchored && !(chain->around & chains.empty))
            return false;
    return position->targets && popcount(chains.empty) <= 8;
}

static void check_positions(uint64_t *random, const solved_position *all, int count, int wins[2])
{
    for (int i = 0; i < count; i++) {
        vertex_set zone;
        const local_position *position = &all[i].position;
        qs_safety_find(&search.safety, &search.graph, position);
        if (position->targets && qs_safety_decides(&search.safety, &search.shapes, &search.graph,
                                                   position, position->turn ^ 1, &zone))
            assert_int_equal(all[i].winner, position->turn ^ 1);
    }
    /* They share the tables, so that a proof is reused on other paths and in other positions. */
    for (int i = 0; i < 40; i++) {
        const solved_position *each = &all[i ? random_below(random, count) : 0];
        node_meter meter = unlimited_meter();
        proof_node node = qs_life_search(&search, &each->position, &meter, 200000);
        assert_true(is_solved(&node));
        assert_int_equal(each->position.turn ^ !node.delta, each->winner);
        wins[each->winner]++;
    }
}

TEST(every_result_is_that_of_exhaustive_search)
{
    uint64_t random = 2;
    int wins[2] = {0};
    const kernels *fastest = qs_kernels_fastest();
    for (int regions = 0; regions < 600 * effort;) {
        framed_region region = random_region(&random);
        qs_life_search_init(&search, fastest,
                            (arena){tables, regions % 4 ? sizeof tables : LEAST_LIFE_TABLE_BYTES});
        qs_graph_build(&search.graph, &region);
        local_position root = local_root(&search.graph, &region, chance(&random, 50));
        root.threats = (int8_t)(random_below(&random, 3) - 1);
        root.needs_eyes = chance(&random, 25);
        root.allows_suicide = chance(&random, 15);
        root.ends_threats = chance(&random, 50);
        const solved_position *all;
        int count = is_playable(&root)
                        ? oracle_life(&search.graph, &root, effort > 1 ? 60000 : 6000, &all)
                        : 0;
        if (count)
            check_positions(&random, all, count, wins);
        regions += count > 0;
    }
    assert_true(wins[DEFENDER] > 1000 && wins[ATTACKER] > 1000);
}

TEST(every_kernel_gives_the_same_search)
{
    const kernels *all[MAX_KERNEL_SETS];
    proof_node first = {0};
    for (int i = 0, count = qs_kernels_available(all); i < count; i++) {
        framed_region region = {6, 5, .region = qs_set_rectangle(5, 4)};
        region.frame[ATTACKER] = qs_set_rectangle(6, 5);
        region.targets.rows[2] = region.stones[DEFENDER].rows[2] = 6;
        qs_life_search_init(&search, all[i], (arena){tables, sizeof tables});
        qs_graph_build(&search.graph, &region);
        local_position root = local_root(&search.graph, &region, DEFENDER);
        node_meter meter = unlimited_meter();
        proof_node node = qs_life_search(&search, &root, &meter, 300);
        first = i ? first : node;
        assert_true(node.work > 100 && node.work == first.work && node.phi == first.phi &&
                    node.delta == first.delta);
    }
}

int main(int argc, char **argv)
{
    effort = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 1;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_graph_has_the_rules_of_the_board),
        cmocka_unit_test(every_result_is_that_of_exhaustive_search),
        cmocka_unit_test(every_kernel_gives_the_same_search),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
