/* Does the quality of its generator matter to MCTS? Each generator, with each way of reducing its
 * range, is measured against exact values on 4x4 with k = 3, and in play against the default. */
#include <stdlib.h>

#include "api/checks.h"
#include "base/generators.h"
#include "base/integer.h"
#include "base/random.h"
#include "mnk/word_state.h"
#include "search/job.h"
#include "support/boards.h"
#include "support/fail.h"
#include "support/study/trials.h"
#include "support/verdicts.h"

enum {
    SIZE = 4,
    K = 3,
    POINTS = SIZE * SIZE,
    DEFAULT_GAMES = 60,
    DEFAULT_PLAYOUTS = 1000,
    MIN_PLAYOUTS = 100,
    PLAYOUTS_PER_SEED = 5000,
    MIN_SEEDS = 60, /* for the normal interval to hold */
    POSITIONS_PER_GAME = 5,
    MAX_OPENING_PLIES = 6,
};

static const measure expectation = {"expectation",
                                    "Black's expected score in random play (4x4, k = 3)", true};
static const measure bias = {"bias", "Bias of the mean playout (4x4, k = 3)"};
static const measure blunders = {"blunders", "Share of moves that are blunders (4x4, k = 3)"};
static const measure elo = {"elo", "Elo against unbiased xoshiro256 (9x9, k = 5)"};

/* A generator of the user's is studied beside a good one and a bad one. */
enum { GOOD_SOURCE, BAD_SOURCE, OWN_SCALED, OWN_MODULO, SOURCES_WITH_OWN };

static int count_sources(const study *self)
{
    return self->own_generator ? SOURCES_WITH_OWN : 2 * GENERATORS;
}

static uint32_t draw_own(void *context)
{
    const study *self = context;
    return self->own_generator(self->context);
}

static uint32_t draw_own_scaled(void *context)
{
    return draw_own(context) << (32 - ((study *)context)->own_bits);
}

static qs_player player_of(study *self, int source)
{
    qs_player player = {sizeof player,           QS_MCTS,
                        .no_solver = true,       .modulo = source % 2,
                        .generator = source / 2, .context = self};
    if (self->own_generator) {
        player.generator = source == BAD_SOURCE ? QS_RANDU : QS_XOSHIRO256;
        player.random_source = source == OWN_SCALED   ? draw_own_scaled
                               : source == OWN_MODULO ? draw_own
                                                      : NULL;
    }
    return player;
}

static measurement measurement_of(const measure *what, qs_player source, uint64_t playouts)
{
    measurement found = {what, .playouts = playouts};
    snprintf(found.subject, sizeof found.subject, "%s",
             source.random_source ? "yours" : generator_name(source.generator));
    snprintf(found.variant, sizeof found.variant, "%s",
             source.modulo          ? "modulo"
             : source.random_source ? "scaled"
                                    : "unbiased");
    return found;
}

/* The empty board: in the form that MCTS plays on, or in one with a hash under symmetry. */
static void *empty_state(const qs_game **game, bool for_mcts)
{
    qs_board *board = new_board(QS_FREESTYLE, SIZE, K);
    *game = for_mcts ? qs_word_interface() : qs_board_game(board);
    void *state = allocated(malloc((*game)->state_size));
    if (for_mcts)
        qs_word_state_init(state, &board->game);
    else
        qs_board_state(board, NULL, state);
    qs_board_destroy(board);
    return state;
}

enum { MEMO_SLOTS = 1 << 20 /* well above the positions that there are, up to symmetry */ };

typedef struct memo {
    uint64_t key;
    double value;
} memo;

/* Black's expected score under uniformly random play. */
static double exact_mean(const qs_game *game, void *state, memo *known)
{
    qs_result result = game->result(state);
    if (result != QS_PLAYING)
        return (1 + result_for(result, QS_BLACK)) / 2.0;
    uint64_t key = game->canonical_hash(state), slot = key % MEMO_SLOTS;
    while (known[slot].key && known[slot].key != key)
        slot = (slot + 1) % MEMO_SLOTS;
    if (known[slot].key)
        return known[slot].value;
    known[slot].key = key;
    qs_move moves[POINTS + 1];
    int count = game->moves(state, moves);
    for (int i = 0; i < count; i++) {
        game->play(state, moves[i]);
        known[slot].value += exact_mean(game, state, known) / count;
        game->undo(state, moves[i]);
    }
    return known[slot].value;
}

/* Black's half points in playouts from one seed. */
static int run_playouts(const void *context, qs_engine *engine, int index, uint64_t seed)
{
    (void)engine, (void)index;
    const qs_player *source = context;
    const qs_game *game;
    void *state = empty_state(&game, true);
    qs_random random;
    qs_random_start_for(&random, source, seed);
    int half_points = 0;
    for (int i = 0; i < PLAYOUTS_PER_SEED; i++)
        half_points += 1 + result_for(game->playout(state, &random), QS_BLACK);
    free(state);
    return half_points;
}

/* A poor generator's playouts are not independent, so the interval comes from the seeds' means. */
static void measure_bias(study *self, int source, int seeds, double exact)
{
    qs_player drawer = player_of(self, source);
    int *outcomes = run_trials(self, seeds, run_playouts, &drawer);
    if (!outcomes)
        return;
    double sum = 0, squares = 0;
    for (int i = 0; i < seeds; i++) {
        double error = outcomes[i] / (2.0 * PLAYOUTS_PER_SEED) - exact;
        sum += error;
        squares += error * error;
    }
    free(outcomes);
    measurement found = measurement_of(&bias, drawer, 0);
    found.samples = (uint64_t)seeds * PLAYOUTS_PER_SEED;
    found.figure = mean_estimate(sum, squares, seeds);
    add_result(self, found);
}

/* A position, and the moves that keep its value. */
typedef struct puzzle {
    uint64_t seed;
    int plies;
    bool is_right[QS_POINT(0, SIZE)];
} puzzle;

static qs_board *board_of(const puzzle *set)
{
    qs_board *board = new_board(QS_FREESTYLE, SIZE, K);
    play_random_opening(board, set->plies, set->seed);
    return board;
}

/* 1, 0 or -1 for the side that has just moved. */
static int value_after(qs_engine *engine, const qs_board *board)
{
    qs_request request = {sizeof request, .player = &(qs_player){sizeof(qs_player), QS_SOLVER}};
    const qs_report *report;
    if (qs_engine_search(engine, board, &request, &report) != QS_OK)
        return result_for(qs_board_result(board), !qs_board_turn(board));
    return -result_of_proof(report->lines[0]->proven);
}

/* Draws positions until one has a wrong move in it. */
static int make_puzzle(const void *context, qs_engine *engine, int index, uint64_t seed)
{
    puzzle *set = (puzzle *)context + index;
    for (int best = -1, worst = -1; best == worst;) {
        *set = (puzzle){random_next(&seed)};
        set->plies = random_below(&seed, MAX_OPENING_PLIES + 1);
        qs_board *board = board_of(set);
        int values[QS_POINT(0, SIZE)];
        best = -1, worst = 1;
        for (qs_point point = 0; point < QS_POINT(0, SIZE); point++) {
            values[point] = -2;
            if (qs_board_play(board, point) != QS_OK)
                continue;
            values[point] = value_after(engine, board);
            qs_board_undo(board);
            best = max_int(best, values[point]);
            worst = min_int(worst, values[point]);
        }
        for (qs_point point = 0; point < QS_POINT(0, SIZE); point++)
            set->is_right[point] = values[point] == best;
        qs_board_destroy(board);
    }
    return 0;
}

typedef struct blunder_test {
    const puzzle *puzzles;
    qs_player player;
    uint64_t playouts;
} blunder_test;

static int is_blunder(const void *context, qs_engine *engine, int index, uint64_t seed)
{
    const blunder_test *test = context;
    qs_board *board = board_of(&test->puzzles[index]);
    qs_move move = study_move(engine, board, &test->player, test->playouts, seed);
    qs_board_destroy(board);
    return !test->puzzles[index].is_right[move];
}

static void measure_blunders(study *self, int source, uint64_t playouts, const puzzle *puzzles,
                             int count)
{
    int *outcomes = run_trials(self, count, is_blunder,
                               &(blunder_test){puzzles, player_of(self, source), playouts});
    if (!outcomes)
        return;
    int wrong = 0;
    for (int i = 0; i < count; i++)
        wrong += outcomes[i];
    free(outcomes);
    measurement found = measurement_of(&blunders, player_of(self, source), playouts);
    found.samples = (uint64_t)count;
    found.figure = proportion_estimate(wrong, count);
    add_result(self, found);
}

static void measure_exactly(study *self, int games, const uint64_t *budgets, int budget_count)
{
    int positions = POSITIONS_PER_GAME * games;
    memo *known = allocated(calloc(MEMO_SLOTS, sizeof *known));
    puzzle *puzzles = allocated(calloc((size_t)positions, sizeof *puzzles));
    const qs_game *game;
    void *state = empty_state(&game, false);
    double exact = exact_mean(game, state, known);
    measurement truth = {&expectation, "exact", .figure = {exact, exact, exact}};
    add_result(self, truth);
    for (int source = 0; source < count_sources(self); source++)
        measure_bias(self, source, max_int(games, MIN_SEEDS), exact);
    free(run_trials(self, positions, make_puzzle, puzzles));
    for (int i = 0; i < count_sources(self) * budget_count; i++)
        measure_blunders(self, i / budget_count, budgets[i % budget_count], puzzles, positions);
    free(state);
    free(puzzles);
    free(known);
}

void study_prng(study *self)
{
    int games = self->games ? self->games : DEFAULT_GAMES, count = 0;
    uint64_t max = self->playouts ? self->playouts : DEFAULT_PLAYOUTS, budgets[3];
    for (uint64_t divisor = 100; divisor; divisor /= 10)
        if (divisor == 1 || max / divisor >= MIN_PLAYOUTS)
            budgets[count++] = max / divisor;
    self->results =
        (results){"Generators and MCTS, with 95% intervals", self->own_generator ? 1 : 3};
    self->steps = count_sources(self) * (1 + 2 * count) + 1;
    measure_exactly(self, games, budgets, count);
    /* The first source plays itself: the control. */
    for (int i = 0; i < count_sources(self) * count; i++) {
        qs_player first = player_of(self, i / count), second = player_of(self, 0);
        study_match(self, measurement_of(&elo, first, budgets[i % count]), &first, &second, games);
    }
}
