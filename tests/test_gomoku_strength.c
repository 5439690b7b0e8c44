/* A guard on the strength of the five-in-a-row engine, at fixed nodes and so repeatable.
 *
 * The first two tests score it on positions with proven answers. Their limits are one-sided, and
 * lie further below the results than retuning moves those, so a stronger engine passes. Raise them
 * when it does. For scale, half the nodes prove 18 percentage points fewer wins.
 *
 * Many faults cost strength in games and yet hardly show there. So the other tests check that each
 * rule of the search acts, and in the right direction. Give each new rule a row. */
#include <math.h>

#include "engine/engine.h"
#include "gomoku/search/engine.h"
#include "gomoku/search/move_picker.h"
#include "gomoku/search/pvs.h"
#include "gomoku/search/tt.h"
#include "host/weights.h"
#include "tests/support/games.h"

static const struct {
    qs_rules rules;
    const char *moves;
} wins[] = {
#include "tests/gomoku_wins.inc"
};
enum { WINS = COUNT_OF(wins) };

static qs_board before_win(int index, int plies)
{
    qs_board board = board_after(wins[index].rules, wins[index].moves);
    while (plies--)
        assert_int_equal(qs_board_undo(&board), QS_OK);
    return board;
}

static qs_engine *engine_with(bool has_network)
{
    qs_engine *engine = fresh_engine();
    assert_int_equal(has_network ? qs_host_set_own_weights(engine)
                                 : qs_engine_set_weights(engine, NULL, 0),
                     QS_OK);
    return engine;
}

/* As in a game, where the VCT solver does not help. */
static const qs_report *played(qs_engine *engine, qs_board board, uint64_t nodes, int depth)
{
    qs_engine_clear(engine);
    return searched(engine, &board, (qs_request){.nodes = nodes, .depth = depth, .thrifty = true});
}

static double percent_proven(bool has_network)
{
    qs_engine *engine = engine_with(has_network);
    int proven = 0;
    for (int i = 0; i < WINS; i++) {
        qs_proof proof = played(engine, before_win(i, 0), 6000, 0)->lines[0]->proven;
        assert_true(proof == QS_PROVEN_WIN || proof == QS_UNPROVEN);
        proven += proof == QS_PROVEN_WIN;
    }
    return 100.0 * proven / WINS;
}

TEST(the_search_proves_most_wins_by_threats)
{
    double network = percent_proven(true), tables = percent_proven(false);
    print_message("proven: %.1f%%, by the tables %.1f%%\n", network, tables);
    assert_true(network >= 78);
    assert_true(tables >= 55);
}

/* The mean log loss of the static evaluation as a forecast of who goes on to win. */
static double value_loss(bool has_network)
{
    enum { PLIES = 12 };
    qs_engine *engine = engine_with(has_network);
    double loss = 0;
    for (int i = 0; i < WINS; i++) {
        for (int plies = 0; plies < PLIES; plies++) {
            qs_board board = before_win(i, plies);
            int for_winner = qs_gomoku_evaluate(engine->gomoku, &board.game) * (plies % 2 ? -1 : 1);
            loss += log1p(exp(-(double)for_winner / QS_SCORE_PER_LOGIT));
        }
    }
    return loss / (WINS * PLIES);
}

TEST(the_network_evaluates_better_than_the_tables_and_they_than_chance)
{
    double network = value_loss(true), tables = value_loss(false);
    print_message("log loss: %.3f by the network, %.3f by the tables\n", network, tables);
    assert_true(network < 0.9 * tables);
    assert_true(tables < 0.95 * log(2));
}

typedef struct knob {
    const char *name;
    size_t offset;
    int narrow, wide; /* two extreme settings, of which the second must search more nodes */
} knob;

#define KNOB(name, narrow, wide)                                                                   \
    {                                                                                              \
#name, offsetof(search_tuning, name), narrow, wide                                         \
    }

/* The four smaller terms of LMR move the count too little to be told from chance. */
static const knob knobs[] = {
    KNOB(four_cost, 48, 2),
    KNOB(defence_cost, 48, 2),
    KNOB(futility_margin, -200, 300),
    KNOB(futility_slope, -100, 50),
    KNOB(futility_threatened, -1000, 400),
    KNOB(futility_growth, -300, 300),
    KNOB(futility_risk, -300, 300),
    KNOB(razor_margin, -1000, 600),
    KNOB(razor_slope, -600, 100),
    KNOB(lmp_count, -32, 48),
    KNOB(lmp_slope, -16, 24),
    KNOB(policy_margin, -200, 200),
    KNOB(policy_slope, -80, 60),
    KNOB(lmr_scale, 400, 0),
    KNOB(lmr_policy, 200, 0),
    KNOB(lmr_cutoffs, 100, 0),
    KNOB(raised_alpha_reduction, 32, -16),
    KNOB(iir_reduction, 48, -12),
    KNOB(singular_extension, -16, 24),
    KNOB(singular_margin, 400, 0),
    KNOB(leaf_vcf_nodes, 0, 200),
};

/* The geometric mean of the nodes that a fixed depth takes. */
static double nodes_to_depth(qs_engine *engine, const knob *which, int setting)
{
    enum { POSITIONS = 12, DEPTH = 5, MAX_NODES = 10000 };
    search_tuning *tuning = &engine->gomoku->tuning;
    /* The other rules are loosened, so that they leave the one in question something to do. */
    *tuning = default_tuning(true);
    tuning->futility_margin = 200;
    tuning->razor_margin = 600;
    tuning->lmp_count = 48;
    tuning->policy_margin = 200;
    tuning->lmr_scale = tuning->lmr_policy = tuning->lmr_non_pv = 0;
    tuning->singular_depth = 3 * ONE_PLY;
    *(int *)((char *)tuning + which->offset) = setting;
    double logs = 0;
    for (int i = 0; i < POSITIONS; i++) {
        qs_board board = before_win(i * WINS / POSITIONS, 7);
        logs += log((double)played(engine, board, MAX_NODES, DEPTH)->nodes);
    }
    return exp(logs / POSITIONS);
}

TEST(every_pruning_reduction_and_extension_acts_the_right_way)
{
    qs_engine *engine = engine_with(true);
    int wrong = 0;
    for (const knob *each = knobs; each < knobs + COUNT_OF(knobs); each++) {
        double narrow = nodes_to_depth(engine, each, each->narrow);
        double wide = nodes_to_depth(engine, each, each->wide);
        print_message("%s: %.0f nodes, then %.0f\n", each->name, narrow, wide);
        wrong += wide < 1.05 * narrow;
    }
    assert_int_equal(wrong, 0);

    /* Second searches cost about what a narrow window saves here, so any change will do. */
    const knob aspiration = KNOB(aspiration_window, 30, MAX_EVAL);
    assert_true(nodes_to_depth(engine, &aspiration, aspiration.narrow) !=
                nodes_to_depth(engine, &aspiration, aspiration.wide));
}

/* In an opening, with Black to move. */
static search_worker *started_worker(void)
{
    static const qs_request request;
    static qs_board board;
    board = board_after(QS_FREESTYLE, "h8 i9 j8 i8");
    return qs_gomoku_begin(engine_with(true)->gomoku, &board.game, &request, (search_style){0});
}

/* Plants a false entry in the table for the position after a move, and sees if the move's score
 * comes from it. */
TEST(a_shallow_result_is_trusted_only_where_it_may_be)
{
    enum { FALSE_SCORE = 5000, DEPTH = 6, FIRST = 0, LATE = 9 };
    static const struct {
        int score, depth; /* of the entry, for the opponent */
        unsigned bound;
        int tried;
        bool is_trusted;
    } cases[] = {
        {FALSE_SCORE, 5, BOUND_LOWER, FIRST, true},
        {FALSE_SCORE, 5, BOUND_UPPER, FIRST, false},  /* on the wrong side of the window */
        {FALSE_SCORE, 3, BOUND_LOWER, FIRST, false},  /* too shallow */
        {FALSE_SCORE, 3, BOUND_LOWER, LATE, true},    /* enough for a search reduced by two plies */
        {FALSE_SCORE, 2, BOUND_LOWER, LATE, false},   /* and it is reduced by no more */
        {-FALSE_SCORE, 3, BOUND_UPPER, LATE, false},  /* and is repeated if it beats alpha */
        {-FALSE_SCORE, 4, BOUND_LOWER, FIRST, false}, /* no multi-cut below beta */
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        search_worker *worker = started_worker();
        search_tuning *tuning = &worker->tuning;
        tuning->futility_margin = tuning->razor_margin = 2 * FALSE_SCORE;
        tuning->quiet_cost = ONE_PLY;
        tuning->lmr_scale = tuning->lmr_threat = 0;
        tuning->lmr_non_pv = 2 * ONE_PLY;
        tuning->singular_depth = 3 * ONE_PLY;
        qs_point move = point_named("i7");
        qs_position_play(&worker->pos, move);
        tt_store(worker, (tt_entry){point_named("k9"), cases[i].score, cases[i].depth * ONE_PLY,
                                    cases[i].bound});
        qs_position_undo(&worker->pos);
        int score =
            qs_pvs_root_move(worker, move, (window){0, 1}, DEPTH * ONE_PLY, cases[i].tried, 0);
        assert_int_equal(abs_int(score) > FALSE_SCORE / 2, cases[i].is_trusted);
    }
}

static int place_in_order(search_worker *worker, int tt_move, int move)
{
    move_picker picker;
    qs_picker_open(&picker, worker, tt_move);
    int place = 0;
    for (int next; (next = qs_picker_next(&picker, worker)) != move; place++)
        assert_int_not_equal(next, QS_NO_POINT);
    picker_close(&picker, worker);
    return place;
}

TEST(each_ordering_heuristic_brings_a_good_move_forward)
{
    qs_point move = point_named("g6");
    for (int heuristic = 0; heuristic < 3; heuristic++) {
        search_worker *worker = started_worker();
        worker->tuning.history_weight = heuristic == 0 ? 500 : 0;
        worker->tuning.killer_bonus = heuristic == 1 ? 200 : 0;
        worker->tuning.countermove_bonus = heuristic == 2 ? 200 : 0;
        int before = place_in_order(worker, QS_NO_POINT, move);
        assert_int_equal(place_in_order(worker, move, move), 0);
        qs_update_histories(worker, MAX_DEPTH * ONE_PLY, move, NULL, 0);
        assert_true(place_in_order(worker, QS_NO_POINT, move) < before);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_search_proves_most_wins_by_threats),
        cmocka_unit_test(the_network_evaluates_better_than_the_tables_and_they_than_chance),
        cmocka_unit_test(every_pruning_reduction_and_extension_acts_the_right_way),
        cmocka_unit_test(a_shallow_result_is_trusted_only_where_it_may_be),
        cmocka_unit_test(each_ordering_heuristic_brings_a_good_move_forward),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
