/* MCTS is given the board's game with `play` and `undo` watched, and with no playout of its own. So
 * each round shows as one run of moves from the root to the end of a game, and back. */
#include "support/traces/rounds.h"

#include "base/integer.h"

typedef struct watcher {
    const qs_game *game;
    round_listener *listener;
    void *context;
    uint64_t
        rounds_left; /* afterwards the search walks its tree again, to find what it could keep */
    bool is_descending;
    int ply;
    qs_move moves[2 * QS_MAX_PLAYOUT];
} watcher;

typedef struct watched_state {
    watcher *watcher;
    max_align_t inner[];
} watched_state;

typedef struct rounds_memory {
    watcher watcher;
    max_align_t state[];
} rounds_memory;

static const qs_game *game_of(const void *state)
{
    return ((const watched_state *)state)->watcher->game;
}

static void *inner_of(const void *state)
{
    return ((watched_state *)state)->inner;
}

static qs_colour turn(const void *state)
{
    return game_of(state)->turn(inner_of(state));
}

static qs_result result(const void *state)
{
    return game_of(state)->result(inner_of(state));
}

static int32_t moves(void *state, qs_move *listed)
{
    return game_of(state)->moves(inner_of(state), listed);
}

static uint64_t hash(const void *state)
{
    return game_of(state)->hash(inner_of(state));
}

static int32_t evaluate(void *state)
{
    return game_of(state)->evaluate(inner_of(state));
}

static void play(void *state, qs_move move)
{
    watcher *self = ((watched_state *)state)->watcher;
    self->is_descending |= self->ply == 0;
    self->moves[self->ply++] = move;
    self->game->play(inner_of(state), move);
}

static void undo(void *state, qs_move move)
{
    watcher *self = ((watched_state *)state)->watcher;
    if (self->is_descending && self->rounds_left) {
        self->rounds_left--;
        self->listener(self->context, self->moves, self->ply, result(state));
    }
    self->is_descending = false;
    self->ply--;
    self->game->undo(inner_of(state), move);
}

size_t rounds_memory_size(const qs_board *board)
{
    return sizeof(rounds_memory) + sizeof(watched_state) + qs_board_game(board)->state_size;
}

qs_status trace_rounds(qs_engine *engine, const qs_board *board, const qs_request *request,
                       void *memory, round_listener *listener, const qs_report **report)
{
    const qs_game *game = qs_board_game(board);
    watcher *self = &((rounds_memory *)memory)->watcher;
    watched_state *state = (watched_state *)((rounds_memory *)memory)->state;
    *self = (watcher){game, listener, request->context, request->nodes};
    state->watcher = self;
    qs_game watched = {sizeof watched,
                       game->move_limit,
                       sizeof *state + game->state_size,
                       turn,
                       result,
                       moves,
                       play,
                       undo,
                       hash,
                       evaluate,
                       .context = self};
    qs_player player = *request->player;
    player.kind = QS_MCTS;
    player.no_solver = true;
    player.rave = false;
    qs_request own = *request;
    own.player = &player;
    qs_status status = qs_board_state(board, NULL, state->inner);
    return status == QS_OK ? qs_engine_search_game(engine, &watched, state, &own, report) : status;
}
