#include "go/player/search_state.h"

#include "base/assert.h"
#include "base/generators.h"
#include "base/memory.h"
#include "base/random.h"
#include "go/player/tuning.h"
#include "go/playout/playout.h"
#include "go/playout/weights.h"

enum { DEVIATION_PERCENT = 181 }; /* a logistic distribution's standard deviation, by its scale */

void qs_go_search_init(go_search_state *state, const go_game *game, const go_scorer *scorer)
{
    zero_bytes(state, offsetof(go_search_state, finder));
    state->game = game;
    state->scorer = scorer;
    state->komi = state->dynamic_komi = qs_go_area_komi(game);
    go_position root = qs_go_position(game);
    for (int ago = 0; ago < RECENT_MOVES; ago++)
        state->recent[ago] = root.recent[ago];
    state->plies_on_board = -1;
    qs_go_start_thread(state, 0);
}

void qs_go_start_thread(void *data, int index)
{
    go_search_state *state = data;
    state->workspace.scratch = (char *)state->scorer->workspace.scratch +
                               (size_t)index * qs_go_network_scratch(&state->scorer->network);
}

static qs_colour turn(const void *data)
{
    const go_search_state *state = data;
    return state->game->turn ^ (state->length & 1);
}

static qs_result result(const void *state)
{
    (void)state;
    return QS_PLAYING;
}

static void play(void *data, qs_move move)
{
    go_search_state *state = data;
    QS_ASSERT(state->length < MAX_GO_PATH);
    state->path[state->length++] = (int16_t)move;
}

static void undo(void *data, qs_move move)
{
    go_search_state *state = data;
    QS_ASSERT(state->length > 0 && state->path[state->length - 1] == move);
    if (--state->length < state->plies_on_board)
        state->plies_on_board = -1;
}

static go_board *board_of(go_search_state *state)
{
    if (state->plies_on_board < 0) {
        qs_go_board_copy(&state->board, &state->game->board);
        state->plies_on_board = 0;
    }
    for (; state->plies_on_board < state->length; state->plies_on_board++) {
        int move = state->path[state->plies_on_board];
        if (move == QS_PASS)
            go_pass(&state->board);
        else
            qs_go_board_play(&state->board, cell_of(move),
                             state->game->turn ^ (state->plies_on_board & 1));
    }
    return &state->board;
}

static go_position position_of(go_search_state *state)
{
    go_position position = {board_of(state), turn(state)};
    for (int ago = 0; ago < RECENT_MOVES; ago++)
        position.recent[ago] = ago < state->length ? state->path[state->length - 1 - ago]
                                                   : state->recent[ago - state->length];
    return position;
}

static int recent_cell(const go_position *position, int ago)
{
    return position->recent[ago] < 0 ? NO_CELL : cell_of(position->recent[ago]);
}

/* An eye may be filled to save a chain in atari, as in a ko. */
static bool is_worth_trying(const go_board *board, int cell, int colour)
{
    if (go_retakes_ko(board, cell, colour) || qs_go_is_suicide(board, cell, colour))
        return false;
    return !go_is_eye(board, cell, colour) || go_touches_atari(board, cell);
}

static int32_t list_moves(void *data, qs_move *moves)
{
    go_search_state *state = data;
    const go_board *board = board_of(state);
    int count = state->length ? board->free_count : qs_go_legal_moves(state->game, moves) - 1,
        kept = 0;
    for (int i = 0; i < count; i++) {
        int cell = state->length ? board->free_cells[i] : cell_of(moves[i]);
        if (is_worth_trying(board, cell, turn(state)))
            moves[kept++] = point_of(cell);
    }
    moves[kept] = QS_PASS;
    return kept + 1;
}

/* Used only for tree reuse. It covers the position, the komi, and whether a pass would end the
 * game. */
static uint64_t hash(const void *data)
{
    go_search_state *state = (go_search_state *)data;
    go_position now = position_of(state);
    const go_board *board = now.board;
    const go_game *game = state->game;
    int ko_cell = board->ko_colour == turn(state) ? board->ko_cell : NO_CELL;
    uint64_t komi = (uint64_t)qs_go_area_komi(game); /* prisoners are part of it */
    uint64_t key = hash_of(komi << 32 | (uint64_t)(game->handicap << 8 | game->rules));
    key = hash_of(key ^ (uint64_t)(((2 * ko_cell + turn(state)) * STRIDE + board->width) * STRIDE +
                                   board->height));
    for (int cell = FIRST_CELL; cell < STRIDE * (board->height + 1); cell++)
        key ^= go_is_stone(board, cell) ? zobrist_key(cell, board->stones[cell]) : 0;
    return key + (now.recent[0] == QS_PASS);
}

/* Turns logits into millionths, in place. */
static void softmax(int32_t *priors, int count)
{
    int highest = INT16_MIN;
    for (int i = 0; i < count; i++)
        highest = max_int(highest, priors[i]);
    int64_t total = 1;
    for (int i = 0; i < count; i++)
        total += priors[i] = (int32_t)odds_q16(priors[i] - highest);
    for (int i = 0; i < count; i++)
        priors[i] = (int32_t)((int64_t)priors[i] * QS_MILLION / total);
}

static const go_pattern_table *patterns_of(const go_search_state *state)
{
    return &state->scorer->estimate.patterns;
}

/* The pass, if it is listed, comes last. */
static void feature_priors(void *data, const qs_move *moves, int32_t count, int32_t *priors)
{
    go_search_state *state = data;
    go_position now = position_of(state);
    const int8_t *weights = qs_go_weights()->features;
    qs_features_start(&state->finder, state->scorer->kernels, now.board, now.turn,
                      (int[]){recent_cell(&now, 0), recent_cell(&now, 1)});
    int highest = INT16_MIN / 2;
    for (int i = 0; i < count; i++) {
        priors[i] = highest + PASS_LOGIT;
        if (moves[i] == QS_PASS)
            continue;
        uint16_t features[MAX_MOVE_FEATURES];
        priors[i] = go_pattern_logit(patterns_of(state),
                                     go_pattern_at(now.board, cell_of(moves[i]), now.turn));
        for (int left = qs_features_of(&state->finder, cell_of(moves[i]), features); left--;)
            priors[i] += weights[features[left]];
        highest = max_int(highest, priors[i]);
    }
    softmax(priors, count);
}

static void add_lead(go_search_state *state, int lead, int deviation)
{
    leaf_sums *sums = &state->sums;
    state->last_lead = lead;
    sums->leaves++;
    sums->lead += lead;
    sums->lead_squares += (int64_t)lead * lead + (int64_t)deviation * deviation;
}

static qs_result listed_playout(void *data, qs_random *random, qs_move *moves, int32_t *count)
{
    go_search_state *state = data;
    go_position now = position_of(state);
    go_board *board = &state->board;
    state->plies_on_board = -1;
    uint64_t seed = (uint64_t)random_draw(random) << 32;
    seed |= random_draw(random);
    go_playout playout = {board, patterns_of(state), PLAYING_CHANCES, &seed, QS_EMPTY, moves};
    *count = qs_go_playout(&playout, now.turn, recent_cell(&now, 0));

    int lead = 0;
    for (int y = 0; y < board->height; y++) {
        for (int point = QS_POINT(0, y); point < QS_POINT(board->width, y); point++) {
            int owner = playout_owner(board, cell_of(point));
            state->ownership_sums[point] += QS_SURE * owner;
            lead += 100 * owner;
        }
    }
    add_lead(state, lead, 0);
    return go_result_of(lead - state->dynamic_komi);
}

/* The value of a margin, from 0 to 1. Its tails are long, so points still count when the game is
 * decided. */
static fixed score_utility(int margin, const go_board *board)
{
    int reach = abs_int(margin) + SCORE_SCALE_PERCENT * (board->width + board->height) / 2;
    return fixed_ratio((unsigned)(reach + margin), 2 * (uint64_t)reach);
}

leaf_value qs_go_evaluate_leaf(void *data, qs_random *random, const qs_move *moves, int count,
                               int32_t *priors)
{
    go_search_state *state = data;
    go_position now = position_of(state);
    const go_output *output =
        qs_go_network_run(&state->workspace, &state->scorer->network, state->scorer->kernels, &now,
                          draw_below(random, SYMMETRIES));
    for (int i = 0; i < count; i++)
        priors[i] = (moves[i] == QS_PASS ? output->pass_logit : output->policy_logits[moves[i]]) /
                    (POLICY_DOUBLING / LOGIT_PER_DOUBLING);
    softmax(priors, count);
    for (int point = 0; point < QS_POINT(0, now.board->height); point++)
        state->ownership_sums[point] += output->ownership[point];
    add_lead(state, output->lead, output->lead_scale * DEVIATION_PERCENT / 100);

    int margin = lead_for(now.turn, output->lead - state->dynamic_komi);
    fixed utility = ((100 - SCORE_UTILITY_PERCENT) * qs_fixed_logistic(margin, output->lead_scale) +
                     SCORE_UTILITY_PERCENT * score_utility(margin, now.board)) /
                    100;
    fixed win_rate =
        qs_fixed_logistic(lead_for(now.turn, output->lead - state->komi), output->lead_scale);
    return (leaf_value){win_rate, utility, now.recent[0] == QS_PASS && now.recent[1] == QS_PASS};
}

int32_t qs_go_leaf_lead(const void *state)
{
    return ((const go_search_state *)state)->last_lead;
}

int32_t qs_go_deviation(const leaf_sums *sums)
{
    int64_t leaves = sums->leaves + !sums->leaves, mean = sums->lead / leaves;
    int64_t variance = sums->lead_squares / leaves - mean * mean;
    return (int32_t)qs_isqrt(variance > 0 ? (uint64_t)variance : 0);
}

/* Playouts count their wins by the dynamic komi, so then the real win rate comes from their leads.
 */
void qs_go_restate_lines(const go_search_state *state, const search_job *job)
{
    int scale = max_int(100 * qs_go_deviation(&state->sums) / DEVIATION_PERCENT, 1);
    for (int i = 0; i < job->best->report.line_count; i++) {
        qs_line *line = &job->best->kept[i].line;
        line->lead -= state->komi;
        if (job->evaluate_leaf || state->dynamic_komi == state->komi)
            continue;
        int most = SCORE_LIKELY_WIN / QS_SCORE_PER_LOGIT * scale;
        int margin = clamp_int(lead_for(turn(state), line->lead), -most, most);
        line->mean = fixed_millionths(qs_fixed_logistic(margin, scale));
        line->score = margin * QS_SCORE_PER_LOGIT / scale;
    }
}

const qs_game *qs_go_search_interface(void)
{
    static const qs_game game = {
        .struct_size = sizeof game,
        .move_limit = POINT_LIMIT,
        .state_size = sizeof(go_search_state),
        .turn = turn,
        .result = result,
        .moves = list_moves,
        .play = play,
        .undo = undo,
        .hash = hash,
        .priors = feature_priors,
        .listed_playout = listed_playout,
    };
    return &game;
}
