/* PUCT with the caller's evaluator. */
#include <stdlib.h>
#include <string.h>

#include "tests/support/go.h"
#include "tests/support/oracle.h"
#include "tests/support/players.h"

typedef struct evaluator {
    qs_board root;
    bool knows_values, knows_moves, wants_states;
    int calls, leaves, largest;
    int failing_call; /* counted from 1 */
    int32_t bad_value, bad_prior;
} evaluator;

static bool have_same_path(const qs_leaf *a, const qs_leaf *b)
{
    return a->ply == b->ply && !memcmp(a->path, b->path, (size_t)a->ply * sizeof *a->path);
}

/* Checks that a leaf is what its path leads to, and gives that board. */
static qs_board board_of(const evaluator *self, const qs_leaf *leaf)
{
    qs_board board = self->root;
    for (int i = 0; i < leaf->ply; i++)
        assert_int_equal(qs_board_play(&board, leaf->path[i]), QS_OK);
    assert_int_equal(qs_board_result(&board), QS_PLAYING);
    const qs_game *game = qs_board_game(&board);
    qs_move moves[POINT_LIMIT + 1];
    assert_int_equal(leaf->state != NULL, self->wants_states);
    if (leaf->state) {
        assert_int_equal(game->turn(leaf->state), board.game.turn);
        assert_int_equal(game->moves(leaf->state, moves), board.game.empty_points);
    }
    assert_true(leaf->move_count == board.game.empty_points || !leaf->ply);
    for (int i = 0; i < leaf->move_count; i++)
        assert_int_equal(qs_board_stone(&board, leaf->moves[i]), QS_EMPTY);
    return board;
}

static qs_status evaluate(void *context, qs_leaf *const *leaves, int32_t count)
{
    evaluator *self = context;
    assert_true(count >= 1 && (self->calls || count == 1));
    self->leaves += count;
    self->largest = max_int(self->largest, count);
    for (int i = 0; i < count; i++) {
        qs_leaf *leaf = leaves[i];
        assert_int_equal(leaf->ply == 0, self->calls == 0);
        for (int other = 0; other < i; other++)
            assert_false(have_same_path(leaf, leaves[other]));
        qs_board board = board_of(self, leaf);
        int value = self->knows_values || self->knows_moves ? oracle_value(&board.game) : 0;
        if (self->knows_values)
            leaf->value = QS_MILLION / 2 * (1 + value);
        for (int j = 0; j < leaf->move_count && self->knows_moves; j++)
            leaf->priors[j] = value_of_move(board, leaf->moves[j]) == value ? INT32_MAX : 0;
    }
    if (++self->calls != self->failing_call)
        return QS_OK;
    leaves[count - 1]->value = self->bad_value;
    leaves[count - 1]->priors[0] = self->bad_prior;
    return self->bad_value || self->bad_prior ? QS_OK : QS_ERROR_CUT_OFF;
}

static qs_status search(qs_engine *engine, evaluator *self, int batch_size, qs_request request,
                        const qs_report **report)
{
    qs_player player = {sizeof player,
                        QS_MCTS,
                        .batch_size = batch_size,
                        .paths_only = !self->wants_states,
                        .evaluator = evaluate,
                        .evaluator_context = self};
    request.struct_size = sizeof request;
    request.player = &player;
    self->calls = self->leaves = self->largest = 0;
    return qs_engine_search(engine, &self->root, &request, report);
}

static const qs_report *searched_with(evaluator *self, int batch_size, qs_request request)
{
    const qs_report *report;
    assert_int_equal(search(fresh_engine(), self, batch_size, request, &report), QS_OK);
    return report;
}

/* Tries every reply to the player's moves, and counts the games. */
static int play_every_game(evaluator *self, qs_board board, qs_colour side, int batch_size,
                           uint64_t nodes)
{
    if (qs_board_result(&board) != QS_PLAYING)
        return 1;
    if (board.game.turn == side) {
        self->root = board;
        qs_move move =
            searched_with(self, batch_size, (qs_request){.nodes = nodes})->lines[0]->moves[0];
        int value = oracle_value(&board.game);
        /* PUCT averages its leaves, so values alone may miss a win. */
        assert_true(value_of_move(board, move) >= (self->knows_moves ? value : min_int(value, 0)));
        qs_board_play(&board, move);
        return play_every_game(self, board, side, batch_size, nodes);
    }
    int games = 0;
    for (int i = 0; i < 9; i++) {
        qs_board next = board;
        if (qs_board_play(&next, QS_POINT(i % 3, i / 3)) == QS_OK)
            games += play_every_game(self, next, side, batch_size, nodes);
    }
    return games;
}

TEST(exact_values_or_exact_priors_never_lose_tic_tac_toe)
{
    qs_board empty = empty_board(QS_FREESTYLE, 3, 3, 3);
    for (int round = 0; round < 4; round++) {
        qs_colour side = round % 2;
        evaluator values = {.knows_values = true}, priors = {.knows_moves = true};
        assert_true(play_every_game(&values, empty, side, round < 2 ? 1 : 4, 100) > 50);
        assert_true(play_every_game(&priors, empty, side, round < 2 ? 1 : 4, round < 2 ? 1 : 100) >
                    50);
    }
}

TEST(an_evaluator_that_knows_nothing_learns_from_finished_games)
{
    uint64_t random = 1;
    for (int round = 0; round < 30; round++) {
        evaluator blind = {played_board(&random, QS_FREESTYLE, 3, 3, 3, 6)};
        const qs_line *line =
            searched_with(&blind, 1 << round % 5, (qs_request){.nodes = 2000})->lines[0];
        int value = oracle_value(&blind.root.game);
        assert_int_equal(value_of_move(blind.root, line->moves[0]), value);
        assert_true(abs(line->mean - QS_MILLION / 2 * (1 + value)) < QS_MILLION / 4);
    }
}

static void count_progress(void *count, const qs_report *report)
{
    *(int *)count += report->line_count > 0;
}

TEST(batches_fill_up_and_every_leaf_is_one_visit)
{
    evaluator blind = {empty_board(QS_FREESTYLE, 7, 7, 7)}; /* no game ends within the tree */
    qs_engine *engine;
    assert_int_equal(qs_engine_create(0, NULL, &engine), QS_OK);
    for (int size = 1; size <= 64; size *= 4) {
        int reports = 0;
        const qs_report *report;
        qs_request request = {
            .nodes = 1201, .lines = 49, .on_progress = count_progress, .context = &reports};
        assert_int_equal(search(engine, &blind, size, request, &report), QS_OK);
        uint64_t visits = 0;
        for (int i = 0; i < report->line_count; i++) {
            visits += report->lines[i]->visits;
            assert_int_equal(report->lines[i]->mean, QS_MILLION / 2);
            assert_in_range(report->lines[i]->prior, QS_MILLION / 50, QS_MILLION / 48);
        }
        assert_int_equal(visits, 1201);
        assert_int_equal(report->nodes, 1201);
        assert_int_equal(blind.leaves, 1201 + 1);
        assert_int_equal(blind.largest, size);
        assert_true(blind.calls <= 1201 / size + 3 && reports > 0);
    }
    qs_engine_destroy(engine);
}

/* Sums of the values that it has given below each first move, for the side that makes it. */
typedef struct noisy_evaluator {
    uint64_t random;
    int64_t sums[POINT_LIMIT], counts[POINT_LIMIT];
} noisy_evaluator;

static qs_status evaluate_at_random(void *context, qs_leaf *const *leaves, int32_t count)
{
    noisy_evaluator *self = context;
    for (int i = 0; i < count; i++) {
        qs_leaf *leaf = leaves[i];
        leaf->value = random_below(&self->random, QS_MILLION);
        for (int j = 0; j < leaf->move_count; j++)
            leaf->priors[j] = 1 << random_below(&self->random, 8);
        if (leaf->ply) {
            self->sums[leaf->path[0]] += leaf->ply & 1 ? QS_MILLION - leaf->value : leaf->value;
            self->counts[leaf->path[0]]++;
        }
    }
    return QS_OK;
}

TEST(a_full_tree_is_pruned_and_loses_no_visit_or_value)
{
    enum { NODES = 20000, SPARE_BYTES = 512 << 10 };
    qs_board board = empty_board(QS_FREESTYLE, 8, 8, 8);
    qs_engine *engine;
    assert_int_equal(qs_engine_create(qs_engine_size(NULL) + SPARE_BYTES, NULL, &engine), QS_OK);
    for (int size = 1; size <= 16; size *= 16) {
        noisy_evaluator noisy = {1};
        qs_player player = {.kind = QS_MCTS,
                            .batch_size = size,
                            .paths_only = true,
                            .evaluator = evaluate_at_random,
                            .evaluator_context = &noisy};
        const qs_report *report =
            searched_by(engine, &board, player, (qs_request){.nodes = NODES, .lines = 64});
        assert_int_equal(report->visits, NODES + 1);
        assert_true(report->tree_bytes < 64 * NODES / 2 && report->lines[0]->length > 3);
        for (int i = 0; i < report->line_count; i++) {
            const qs_line *line = report->lines[i];
            assert_int_equal(line->visits, noisy.counts[line->moves[0]]);
            assert_true(llabs(line->mean - noisy.sums[line->moves[0]] / (int64_t)line->visits) <=
                        1);
        }
    }
    qs_engine_destroy(engine);
}

TEST(an_excluded_move_is_not_offered)
{
    evaluator exact = {empty_board(QS_FREESTYLE, 3, 3, 3), true, true, true};
    qs_board_play(&exact.root, QS_POINT(0, 0));
    qs_request request = {.nodes = 50, .excluded = &(qs_point){QS_POINT(1, 1)}};
    assert_int_equal(searched_with(&exact, 3, request)->lines[0]->moves[0], QS_POINT(1, 1));
    request.excluded_count = 1;
    const qs_line *line = searched_with(&exact, 3, request)->lines[0];
    assert_true(line->moves[0] != QS_POINT(1, 1) && line->mean < QS_MILLION / 10);
}

TEST(a_failure_ends_the_search_and_spoils_no_later_one)
{
    qs_board board = empty_board(QS_FREESTYLE, 4, 4, 3);
    qs_request request = {.nodes = 300};
    int32_t mean = searched_with(&(evaluator){board}, 8, request)->lines[0]->mean;
    const int32_t answers[][2] = {{0, 0}, {-1, 0}, {QS_MILLION + 1, 0}, {0, -1}};
    qs_engine *engine = fresh_engine();
    const qs_report *report;
    for (int i = 0; i < 2 * COUNT_OF(answers); i++) {
        evaluator faulty = {board, .failing_call = i % 2 ? 1 : 5, answers[i / 2][0],
                            answers[i / 2][1]};
        assert_int_equal(search(engine, &faulty, 8, request, &report),
                         i < 2 ? QS_ERROR_CUT_OFF : QS_ERROR_ARGUMENT);
        assert_int_equal(faulty.calls, faulty.failing_call);
        assert_int_equal(search(engine, &(evaluator){board}, 8, request, &report), QS_OK);
        assert_int_equal(report->lines[0]->mean, mean);
    }
    evaluator blind = {board};
    assert_int_equal(search(engine, &blind, -1, request, &report), QS_ERROR_ARGUMENT);
    assert_int_equal(search(engine, &blind, QS_MAX_BATCH + 1, request, &report), QS_ERROR_ARGUMENT);
    assert_int_equal(search(engine, &blind, QS_MAX_BATCH, request, &report), QS_ERROR_MEMORY);
}

static qs_status score_by_stones(void *game, qs_leaf *const *leaves, int32_t count)
{
    for (int i = 0; i < count; i++) {
        int lead = ((const qs_game *)game)->evaluate(leaves[i]->state);
        leaves[i]->value = QS_MILLION / 2 + clamp_int(100 * lead, -QS_MILLION / 2, QS_MILLION / 2);
    }
    return QS_OK;
}

/* Go has passes, and here comes in as a caller's own game would. */
TEST(it_serves_any_game)
{
    qs_board *board = go_diagram(QS_TROMP_TAYLOR, "..X.. XXXXX XOOO. XXXXX .....");
    qs_game game = *qs_board_game(board);
    void *position = malloc(game.state_size);
    assert_int_equal(qs_board_state(board, NULL, position), QS_OK);
    qs_player player = {sizeof player, QS_MCTS, .batch_size = 4, .evaluator = score_by_stones,
                        .evaluator_context = &game};
    const qs_report *report;
    assert_int_equal(
        qs_engine_search_game(fresh_engine(), &game, position,
                              &(qs_request){sizeof(qs_request), .nodes = 100, .player = &player},
                              &report),
        QS_OK);
    assert_int_equal(report->lines[0]->moves[0], vertex("E3"));
    free(position);
    qs_board_destroy(board);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(exact_values_or_exact_priors_never_lose_tic_tac_toe),
        cmocka_unit_test(an_evaluator_that_knows_nothing_learns_from_finished_games),
        cmocka_unit_test(batches_fill_up_and_every_leaf_is_one_visit),
        cmocka_unit_test(a_full_tree_is_pruned_and_loses_no_visit_or_value),
        cmocka_unit_test(an_excluded_move_is_not_offered),
        cmocka_unit_test(a_failure_ends_the_search_and_spoils_no_later_one),
        cmocka_unit_test(it_serves_any_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
