#include "go/search_state.h"

#include "base/generators.h"
#include "base/memory.h"
#include "base/random.h"
#include "go/playout.h"
#include "go/tuning.h"
#include "go/weights.h"

/* A lead in territory is one in area, less the excess of Black's stones played. From here on the
 * side to move plays as many as the other, or one more. */
int qs_go_area_komi(const go_game *game)
{
    if (qs_go_rules(game->rules)->counts_area)
        return game->komi + 100 * qs_go_compensation(game->rules, game->handicap);
    const go_board *board = &game->board;
    int excess = board->captures[QS_WHITE] - board->captures[QS_BLACK];
    for (int cell = 0; cell < CELL_LIMIT; cell++)
        excess += (board->stones[cell] == QS_BLACK) - (board->stones[cell] == QS_WHITE);
    return game->komi + 100 * excess + (game->turn == QS_BLACK ? 50 : -50);
}

void qs_go_search_init(go_search_state *state, const go_game *game, const go_shape_table *shapes,
                       const kernels *chosen, int extra_komi)
{
    zero_bytes(state, sizeof *state);
    state->game = game;
    state->shapes = shapes;
    state->kernels = chosen;
    state->komi = qs_go_area_komi(game) + extra_komi;
    state->plies_on_board = -1;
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
    state->path[state->length++] = (int16_t)move;
}

static void undo(void *data, qs_move move)
{
    (void)move;
    go_search_state *state = data;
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

/* The cell of the move so long before the last, or NO_CELL. */
static int recent_cell(const go_search_state *state, int ago)
{
    int index = state->game->move_count + state->length - 1 - ago;
    int move = ago < state->length ? state->path[state->length - 1 - ago]
               : index >= 0        ? state->game->moves[index].point
                                   : QS_PASS;
    return move == QS_PASS ? NO_CELL : cell_of(move);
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
    int count = state->length ? board->open_count : qs_go_legal_moves(state->game, moves) - 1,
        kept = 0;
    for (int i = 0; i < count; i++) {
        int cell = state->length ? board->open[i] : cell_of(moves[i]);
        if (is_worth_trying(board, cell, turn(state)))
            moves[kept++] = point_of(cell);
    }
    moves[kept] = QS_PASS;
    return kept + 1;
}

/* Only to know a position again in the next search. */
static uint64_t hash(const void *data)
{
    go_search_state *state = (go_search_state *)data;
    const go_board *board = board_of(state);
    const go_game *game = state->game;
    int ko_cell = board->ko_colour == turn(state) ? board->ko_cell : NO_CELL;
    uint64_t key =
        hash_of((uint64_t)game->komi << 32 | (uint64_t)(game->handicap << 8 | game->rules));
    key = hash_of(key ^ (uint64_t)(((2 * ko_cell + turn(state)) * STRIDE + board->width) * STRIDE +
                                   board->height));
    for (int cell = FIRST_CELL; cell < STRIDE * (board->height + 1); cell++)
        key ^= go_is_stone(board, cell) ? stone_key(cell, board->stones[cell]) : 0;
    return key;
}

static void priors(void *data, const qs_move *moves, int32_t count, int32_t *shares)
{
    go_search_state *state = data;
    const go_board *board = board_of(state);
    const int8_t *weights = qs_go_weights()->features;
    qs_features_start(&state->finder, state->kernels, board, turn(state),
                      (int[]){recent_cell(state, 0), recent_cell(state, 1)});
    int highest = INT16_MIN;
    for (int i = 0; i < count; i++) {
        if (moves[i] == QS_PASS)
            continue;
        uint16_t features[MOST_MOVE_FEATURES];
        shares[i] =
            (int32_t)state->shapes->logits[shape_for(board, cell_of(moves[i]), turn(state))];
        for (int left = qs_features_of(&state->finder, cell_of(moves[i]), features); left--;)
            shares[i] += weights[features[left]];
        highest = max_int(highest, shares[i]);
    }
    int64_t total = 1;
    for (int i = 0; i < count; i++)
        total += shares[i] =
            (int32_t)odds_q16(moves[i] == QS_PASS ? PASS_LOGIT : shares[i] - highest);
    for (int i = 0; i < count; i++)
        shares[i] = (int32_t)((int64_t)shares[i] * QS_MILLION / total);
}

static qs_result listed_playout(void *data, qs_random *random, qs_move *moves, int32_t *count)
{
    go_search_state *state = data;
    go_board *board = board_of(state);
    state->plies_on_board = -1;
    uint64_t seed = (uint64_t)random_draw(random) << 32;
    seed |= random_draw(random);
    go_playout playout = {board, state->shapes, PLAYING_CHANCES, &seed, QS_EMPTY, moves};
    *count = qs_go_playout(&playout, turn(state), recent_cell(state, 0));

    playout_sums *sums = &state->sums;
    int lead = 0;
    for (int y = 0; y < board->height; y++) {
        for (int point = QS_POINT(0, y); point < QS_POINT(board->width, y); point++) {
            int owner = playout_owner(board, cell_of(point));
            sums->owned[point] += owner;
            lead += owner;
        }
    }
    sums->playouts++;
    sums->lead += lead;
    sums->lead_squares += lead * lead;
    return go_result_of(100 * lead - state->komi);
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
        .priors = priors,
        .listed_playout = listed_playout,
    };
    return &game;
}
