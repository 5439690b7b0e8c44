#include "go/player/search_state.h"

#include "base/assert.h"
#include "base/generators.h"
#include "base/memory.h"
#include "base/random.h"
#include "go/player/tuning.h"
#include "go/playout/playout.h"
#include "go/playout/weights.h"

void qs_go_search_init(go_search_state *state, const go_game *game, const go_scorer *scorer,
                       const qs_request *request)
{
    zero_bytes(state, offsetof(go_search_state, finder));
    state->game = game;
    state->scorer = scorer;
    state->position = qs_go_position(game);
    if (request->ignores_history)
        go_forget_stones_played(&state->position);
    state->komi = state->dynamic_komi = state->position.komi;
    state->plies_on_board = -1;
    for (int i = 0; i < request->avoided_count; i++) {
        const qs_avoided_move *avoided = &request->avoided[i];
        uint16_t *plies = &state->avoided_plies[avoided->colour][avoided->move - QS_PASS];
        *plies = (uint16_t)clamp_int(avoided->plies, *plies, UINT16_MAX);
    }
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

static int recent_move(const go_search_state *state, int ago)
{
    return ago < state->length ? state->path[state->length - 1 - ago]
                               : state->position.recent[ago - state->length];
}

static int recent_cell(const go_search_state *state, int ago)
{
    return recent_move(state, ago) < 0 ? NO_CELL : cell_of(recent_move(state, ago));
}

/* An eye may be filled to save a chain in atari, as in a ko. */
static bool is_worth_trying(const go_board *board, int cell, int colour)
{
    if (go_retakes_ko(board, cell, colour) || qs_go_is_suicide(board, cell, colour))
        return false;
    return !go_is_eye(board, cell, colour) || go_touches_atari(board, cell);
}

int qs_go_sensible_moves(const go_board *board, qs_colour colour, qs_move *moves)
{
    int count = 0;
    for (int i = 0; i < board->free_count; i++)
        if (is_worth_trying(board, board->free_cells[i], colour))
            moves[count++] = point_of(board->free_cells[i]);
    moves[count] = QS_PASS;
    return count + 1;
}

static int32_t list_moves(void *data, qs_move *moves)
{
    go_search_state *state = data;
    const go_board *board = board_of(state);
    int count = state->length ? qs_go_sensible_moves(board, turn(state), moves)
                              : qs_go_legal_moves(state->game, moves);
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (!is_avoided(state, turn(state), moves[i], state->length) &&
            (state->length || moves[i] == QS_PASS ||
             is_worth_trying(board, cell_of(moves[i]), turn(state))))
            moves[kept++] = moves[i];
    if (!kept && state->length)
        moves[kept++] = QS_PASS;
    return kept;
}

/* Used only for tree reuse. It covers the position, the komi, and whether a pass would end the
 * game. */
static uint64_t hash(const void *data)
{
    go_search_state *state = (go_search_state *)data;
    const go_board *board = board_of(state);
    const go_game *game = state->game;
    int ko_cell = board->ko_colour == turn(state) ? board->ko_cell : NO_CELL;
    uint64_t komi = (uint64_t)qs_go_area_komi(game); /* prisoners are part of it */
    uint64_t key = hash_of(komi << 32 | (uint64_t)(game->handicap << 8 | game->rules));
    key = hash_of(key ^ (uint64_t)(((2 * ko_cell + turn(state)) * STRIDE + board->width) * STRIDE +
                                   board->height));
    for (int cell = FIRST_CELL; cell < STRIDE * (board->height + 1); cell++)
        key ^= go_is_stone(board, cell) ? zobrist_key(cell, board->stones[cell]) : 0;
    return key + (recent_move(state, 0) == QS_PASS);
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
    const go_board *board = board_of(state);
    const int8_t *weights = qs_go_weights()->features;
    qs_features_start(&state->finder, state->scorer->kernels, board, turn(state),
                      (int[]){recent_cell(state, 0), recent_cell(state, 1)});
    int highest = INT16_MIN / 2;
    for (int i = 0; i < count; i++) {
        priors[i] = highest + PASS_LOGIT;
        if (moves[i] == QS_PASS)
            continue;
        uint16_t features[MAX_MOVE_FEATURES];
        priors[i] = go_pattern_logit(patterns_of(state),
                                     go_pattern_at(board, cell_of(moves[i]), turn(state)));
        for (int left = qs_features_of(&state->finder, cell_of(moves[i]), features); left--;)
            priors[i] += weights[features[left]];
        highest = max_int(highest, priors[i]);
    }
    softmax(priors, count);
}

static qs_result listed_playout(void *data, qs_random *random, qs_move *moves, int32_t *count)
{
    go_search_state *state = data;
    go_board *board = board_of(state);
    state->plies_on_board = -1;
    uint64_t seed = (uint64_t)random_draw(random) << 32;
    seed |= random_draw(random);
    go_playout playout = {board, patterns_of(state), PLAYING_CHANCES, &seed, QS_EMPTY, moves};
    *count = qs_go_playout(&playout, turn(state), recent_cell(state, 0));

    int lead = 0;
    for (int y = 0; y < board->height; y++) {
        for (int point = QS_POINT(0, y); point < QS_POINT(board->width, y); point++) {
            int owner = playout_owner(board, cell_of(point));
            state->ownership_sums[point] += QS_SURE * owner;
            lead += 100 * owner;
        }
    }
    state->last_lead = lead;
    state->sums.count++;
    state->sums.lead += lead;
    state->sums.lead_squares += (int64_t)lead * lead;
    return go_result_of(lead - state->dynamic_komi);
}

int32_t qs_go_playout_lead(const void *state)
{
    return ((const go_search_state *)state)->last_lead;
}

int32_t qs_go_spread_policy(const qs_move *moves, const int32_t *priors, int count,
                            int32_t policy[QS_POINT_LIMIT])
{
    QS_ASSERT(moves[count - 1] == QS_PASS);
    for (int point = 0; point < QS_POINT_LIMIT; point++)
        policy[point] = -1;
    for (int i = 0; i < count - 1; i++)
        policy[moves[i]] = priors[i];
    return priors[count - 1];
}

int32_t qs_go_feature_policy(const search_job *job, int32_t policy[QS_POINT_LIMIT])
{
    const go_search_state *state = job->state;
    int count = qs_go_legal_moves(state->game, job->spare_moves);
    feature_priors(job->state, job->spare_moves, count, job->spare_ranks);
    return qs_go_spread_policy(job->spare_moves, job->spare_ranks, count, policy);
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
