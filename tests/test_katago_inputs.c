/* The inputs of KataGo's networks: diagrams, and random games against slow oracles. */
#include <stdlib.h>

#include "base/random.h"
#include "base/regions.h"
#include "go/net/katago_inputs.h"
#include "go/reading/tactics.h"
#include "rules/board.h"
#include "tests/support/go.h"
#include "tests/support/testing.h"

static katago_inputs inputs_of(const qs_board *board)
{
    katago_inputs inputs;
    go_position position = qs_go_position(board->go);
    qs_katago_inputs_fill(&inputs, &position);
    return inputs;
}

/* The plane must hold exactly the points at which the diagram has one of the signs. */
static void assert_plane(const qs_board *board, int plane, const char *diagram, const char *signs)
{
    katago_inputs inputs = inputs_of(board);
    FOR_EACH_POINT (point, board) {
        bool is_marked = false;
        for (const char *sign = signs; *sign; sign++)
            is_marked |= diagram_at(board, diagram, point) == *sign;
        if (set_has(&inputs.spatial[plane], point) != is_marked)
            fail_msg("plane %d at %d,%d of %s", plane, point_x(point), point_y(point), diagram);
    }
}

static void assert_global(const qs_board *board, int feature, double value)
{
    assert_float_equal(inputs_of(board).global[feature], value * GLOBAL_ONE, 1);
}

TEST(ladders_are_marked_with_the_ataris_that_start_them)
{
    static const char *const diagrams[] = {
        "....... ..XX... .Xo.... ..*.... ....... ....... .......",
        "....... ..XX... .XO.... ....... .....O. ....O.. .......", /* with ladder breakers */
    };
    for (int i = 0; i < COUNT_OF(diagrams); i++) {
        const char *diagram = diagrams[i];
        qs_board *board = go_diagram(QS_CHINESE, diagram);
        assert_plane(board, SPATIAL_LADDERED, diagram, "o");
        assert_plane(board, SPATIAL_LADDER_START, diagram, "*");
        qs_board_set_turn(board, QS_WHITE);
        assert_plane(board, SPATIAL_LADDERED, diagram, "o");
        assert_plane(board, SPATIAL_LADDER_START, diagram, "");
        qs_board_destroy(board);
    }
}

TEST(areas_follow_the_tax_and_the_scoring)
{
    /* The stone at the top left is in a pass-alive eye. */
    const char *diagram = "obXXOwO.XeX XXbXOOOOXXX bXXXOwO.XXX";
    const char *seki = "eX.OfO XXXOOO";
    qs_board *board = go_diagram(QS_CHINESE, diagram);
    assert_plane(board, SPATIAL_AREA, diagram, "Xobe");
    assert_plane(board, SPATIAL_AREA + 1, diagram, "Ow");
    qs_board_set_rules(board, QS_JAPANESE);
    assert_plane(board, SPATIAL_AREA, diagram, "");
    qs_board_destroy(board);

    board = go_diagram(QS_CHINESE, seki);
    assert_plane(board, SPATIAL_AREA, seki, "Xe");
    board->go->parts.tax = QS_SEKI_TAX;
    assert_plane(board, SPATIAL_AREA, seki, "X");
    assert_plane(board, SPATIAL_AREA + 1, seki, "O");
    qs_board_destroy(board);
}

TEST(the_komi_is_the_movers_and_territory_rules_add_the_stones_played)
{
    qs_board *board = go_board_of(QS_CHINESE, 9, 9);
    const double parities[] = {-0.5, 0, 0.5, 0}; /* of 7.5, 8, 8.5 and 9 against Black */
    for (int i = 0; i < 4; i++) {
        qs_board_set_komi(board, 750 + 50 * i);
        assert_global(board, GLOBAL_KOMI, -(7.5 + i / 2.0) / 20);
        assert_global(board, GLOBAL_KOMI_PARITY, parities[i]);
    }
    qs_board_set_komi(board, 50);
    qs_board_place_handicap(board, 3);
    assert_global(board, GLOBAL_KOMI, 3.5 / 20);
    qs_board_set_rules(board, QS_JAPANESE);
    play_go(board, "E5 E6 pass E4");
    assert_global(board, GLOBAL_KOMI, (0.5 + 5 - 1) / 20);
    assert_global(board, GLOBAL_KOMI_PARITY, 0);
    qs_board_destroy(board);
}

TEST(a_pass_is_shown_unless_it_would_have_dead_stones_counted)
{
    static const struct {
        qs_rules rules;
        bool has_button;
        const char *moves;
        int passes, stones, pass_ends; /* that are shown */
    } cases[] = {
        {QS_CHINESE, false, "C3 pass", 0, 0, 0},
        {QS_CHINESE, false, "C3 pass D4", 1, 2, 0},
        {QS_CHINESE, false, "C3 pass pass", 0, 0, 0},
        {QS_CHINESE, true, "C3 pass", 1, 1, 0},
        {QS_TROMP_TAYLOR, false, "C3 pass", 1, 1, 1},
        {QS_TROMP_TAYLOR, true, "C3 pass pass", 2, 1, 1},
        {QS_JAPANESE, false, "C3 pass pass", 1, 0, 1},
        {QS_JAPANESE, false, "C3 pass pass D4", 1, 1, 0},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        qs_board *board = go_board_of(cases[i].rules, 5, 5);
        board->go->parts.has_button = cases[i].has_button;
        play_go(board, cases[i].moves);
        katago_inputs inputs = inputs_of(board);
        int passes = 0, stones = 0;
        for (int ago = 0; ago < RECENT_MOVES; ago++) {
            passes += inputs.global[GLOBAL_PASSED + ago] / GLOBAL_ONE;
            stones += qs_set_count(&inputs.spatial[SPATIAL_RECENT + ago]);
        }
        assert_int_equal(passes, cases[i].passes);
        assert_int_equal(stones, cases[i].stones);
        assert_global(board, GLOBAL_PASS_ENDS, cases[i].pass_ends);
        qs_board_destroy(board);
    }
}

/* The oracle for ladders tries every move on a copy of the board, and prunes nothing. */
static bool play_on_copy(go_board *next, const go_board *board, int cell, int colour)
{
    if (qs_go_is_suicide(board, cell, colour))
        return false;
    qs_go_board_copy(next, board);
    qs_go_board_play(next, cell, colour);
    return true;
}

static bool is_double_ko(const go_board *board, int prey, const int liberties[2])
{
    go_board next;
    int found[3], defender = board->stones[prey];
    for (int i = 0; i < 2; i++) {
        if (!play_on_copy(&next, board, liberties[i], opponent(defender)) || !next.ko_cell)
            return false;
        if (play_on_copy(&next, board, liberties[i], defender) &&
            qs_go_liberties(&next, prey, found, 0, 3) == 3)
            return false;
    }
    return !qs_go_can_capture(board, prey);
}

static bool oracle_catches(const go_board *board, int prey, int cell, int depth);

static bool oracle_escapes(const go_board *board, int prey, int depth)
{
    int defender = board->stones[prey], liberties[3];
    for (int i = 0; i < board->free_count; i++) {
        int cell = board->free_cells[i];
        bool helps = cell == go_last_liberty(board, prey);
        for (int stone = prey, left = go_chain_size(board, prey); left--;
             stone = board->next[stone])
            for (int side = 0; side < 4; side++)
                helps |= board->stones[adjacent(stone, side)] == opponent(defender) &&
                         go_in_atari(board, adjacent(stone, side)) &&
                         go_last_liberty(board, adjacent(stone, side)) == cell;
        go_board next;
        if (!helps || !play_on_copy(&next, board, cell, defender))
            continue;
        int count = qs_go_liberties(&next, prey, liberties, 0, 3);
        if (count == 3 || (count == 2 && !is_double_ko(&next, prey, liberties) &&
                           !oracle_catches(&next, prey, liberties[0], depth + 1) &&
                           !oracle_catches(&next, prey, liberties[1], depth + 1)))
            return true;
    }
    return false;
}

static bool oracle_catches(const go_board *board, int prey, int cell, int depth)
{
    go_board next;
    return depth < 60 && cell != board->ko_cell &&
           play_on_copy(&next, board, cell, opponent(board->stones[prey])) &&
           (!depth || !next.ko_cell) && go_in_atari(&next, prey) &&
           !oracle_escapes(&next, prey, depth);
}

static void check_chains(const go_game *game, const katago_inputs *inputs)
{
    const go_board *board = &game->board;
    point_set starts = {0};
    for (int point = 0; point < QS_POINT(0, board->height); point++) {
        int cell = cell_of(point), liberties[4];
        int count = go_is_stone(board, cell) ? qs_go_liberties(board, cell, liberties, 0, 4) : 0;
        bool is_laddered = count == 1 && !oracle_escapes(board, cell, 0);
        for (int i = 0; i < 2 && count == 2; i++) {
            bool catches = oracle_catches(board, cell, liberties[i], 0);
            is_laddered |= catches;
            if (catches && board->stones[cell] != game->turn)
                set_add(&starts, point_of(liberties[i]));
        }
        assert_int_equal(set_has(&inputs->spatial[SPATIAL_LADDERED], point), is_laddered);
        for (int i = 0; i < 3; i++)
            assert_int_equal(set_has(&inputs->spatial[SPATIAL_LIBERTIES + i], point),
                             count == i + 1);
    }
    assert_true(qs_set_equals(&starts, &inputs->spatial[SPATIAL_LADDER_START]));
}

/* Returns how many points superko bans. */
static int check_bans(qs_board *board, const katago_inputs *inputs)
{
    int count = 0;
    FOR_EACH_POINT (point, board) {
        qs_status status = qs_board_play(board, point);
        if (status == QS_OK)
            qs_board_undo(board);
        bool is_banned = status == QS_ERROR_SUPERKO &&
                         !go_is_lone_suicide(&board->go->board, cell_of(point), board->go->turn);
        assert_int_equal(set_has(&inputs->spatial[SPATIAL_KO], point),
                         is_banned || status == QS_ERROR_KO);
        count += is_banned;
    }
    return count;
}

static int random_move(const go_game *game, uint64_t *random)
{
    qs_point moves[MAX_POINTS + 1];
    return moves[random_below(random, qs_go_legal_moves(game, moves))];
}

/* A position that is played on beside the game must give the game's inputs, but for superko. */
TEST(random_games_agree_with_the_oracles)
{
    uint64_t random = 1;
    int bans = 0;
    for (int round = 0; round < 60; round++) {
        int most = round % 2 ? 3 : 8;
        qs_board *board = go_board_of(QS_JAPANESE + round / 2 % 6, 2 + random_below(&random, most),
                                      2 + random_below(&random, most));
        go_game *game = board->go;
        game->parts.has_button = game->parts.counts_area && round % 5 == 0;
        go_board own = game->board;
        go_position position = qs_go_position(game);
        point_set laddered[3] = {0};
        for (int ply = 0; ply < 100; ply++) {
            int move = random_move(game, &random);
            assert_int_equal(qs_board_play(board, move), QS_OK);
            qs_go_position_play(&position, &own, move);
            katago_inputs inputs = inputs_of(board), played;
            position.banned = qs_go_banned_by_superko(game);
            qs_katago_inputs_fill(&played, &position);
            assert_memory_equal(&inputs, &played, sizeof inputs);
            assert_int_equal(go_is_passed_out(game),
                             go_is_ending_pass(&position, 0) && go_is_ending_pass(&position, 1));
            check_chains(game, &inputs);
            bans += check_bans(board, &inputs);
            laddered[2] = laddered[1], laddered[1] = laddered[0];
            laddered[0] = inputs.spatial[SPATIAL_LADDERED];
            if (move != QS_PASS)
                assert_memory_equal(laddered, &inputs.spatial[SPATIAL_LADDERED], sizeof laddered);
        }
        qs_board_destroy(board);
    }
    assert_in_range(bans, 20, 100000);
}

/* On so small a board, the same positions come up again and again. */
TEST(positions_with_one_key_have_the_same_inputs)
{
    enum { POSITIONS = 1500 };
    katago_inputs *inputs = calloc(POSITIONS, sizeof *inputs);
    uint64_t random = 2, keys[POSITIONS];
    int repeats = 0;
    for (int i = 0; i < POSITIONS; i++) {
        qs_board *board = go_board_of(i % 2 ? QS_JAPANESE : QS_TROMP_TAYLOR, 2, 2);
        qs_board_set_komi(board, i % 3 ? 0 : 50);
        for (int left = random_below(&random, 9); left--;)
            qs_board_play(board, random_move(board->go, &random));
        go_position position = qs_go_position(board->go);
        position.advantage = i % 7 ? 0 : 100;
        qs_katago_inputs_fill(&inputs[i], &position);
        keys[i] = qs_go_position_key(&position, true);
        for (int earlier = 0; earlier < i; earlier++) {
            repeats += keys[earlier] == keys[i];
            if (keys[earlier] == keys[i])
                assert_memory_equal(&inputs[earlier], &inputs[i], sizeof *inputs);
        }
        uint64_t plain = qs_go_position_key(&position, false);
        position.komi++;
        assert_true(qs_go_position_key(&position, false) == plain);
        position.turn = opponent(position.turn);
        assert_true(qs_go_position_key(&position, false) != plain);
        qs_board_destroy(board);
    }
    assert_in_range(repeats, POSITIONS, POSITIONS * POSITIONS / 20);
    free(inputs);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ladders_are_marked_with_the_ataris_that_start_them),
        cmocka_unit_test(areas_follow_the_tax_and_the_scoring),
        cmocka_unit_test(the_komi_is_the_movers_and_territory_rules_add_the_stones_played),
        cmocka_unit_test(a_pass_is_shown_unless_it_would_have_dead_stones_counted),
        cmocka_unit_test(random_games_agree_with_the_oracles),
        cmocka_unit_test(positions_with_one_key_have_the_same_inputs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
