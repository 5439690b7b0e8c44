#include "go/player/classic_state.h"

#include "base/random.h"
#include "go/life/marked_board.h"
#include "go/playout/light.h"
#include "go/playout/playout.h"

static qs_colour turn(const void *state)
{
    return ((const go_game *)state)->turn;
}

/* In hundredths. */
static int lead_of(const go_game *game, int area_lead)
{
    return 100 * (area_lead - qs_go_compensation(game)) - game->komi +
           go_button_for(game, QS_BLACK) - go_button_for(game, QS_WHITE);
}

int qs_go_area_lead(const go_board *board)
{
    point_set stones[2];
    marked_board marked;
    qs_go_board_stones(board, stones);
    qs_marked_init(&marked, board->width, board->height, stones);
    int area[2];
    for (int colour = QS_BLACK; colour <= QS_WHITE; colour++)
        area[colour] = qs_set_count(&stones[colour]) + qs_set_count(&marked.enclosed[colour]);
    return area[QS_BLACK] - area[QS_WHITE];
}

qs_result qs_go_area_result(const go_game *game)
{
    return go_result_of(lead_of(game, qs_go_area_lead(&game->board)));
}

static qs_result result(const void *state)
{
    const go_game *game = state;
    if (!go_is_passed_out(game) && game->move_count < MAX_GO_MOVES)
        return QS_PLAYING;
    return qs_go_area_result(game);
}

static int32_t list_moves(void *state, qs_move *moves)
{
    return qs_go_legal_moves(state, moves);
}

static void play(void *state, qs_move move)
{
    qs_go_play_as(state, turn(state), move, true);
}

static void undo(void *state, qs_move move)
{
    (void)move;
    qs_go_undo(state);
}

/* What may be played depends on what has been, so the past is part of the position. */
static uint64_t hash(const void *state)
{
    const go_game *game = state;
    int settings =
        ((go_rules_key(&game->parts) * STRIDE + game->board.width) * STRIDE + game->board.height) *
        2;
    uint64_t key = hash_of((uint64_t)(settings + game->turn) << 32 | (uint32_t)lead_of(game, 0));
    for (int i = 0; i < game->move_count; i++)
        key = hash_of(key ^ game->moves[i].key_before);
    return hash_of(key) ^ game->key;
}

/* Stones, and the empty points that touch one colour alone. */
static int nearby_lead(const go_board *board)
{
    int lead = 0;
    for (int y = 0; y < board->height; y++)
        for (int x = 0; x < board->width; x++)
            lead += playout_owner(board, cell_of(QS_POINT(x, y)));
    return lead;
}

static int32_t evaluate(void *state)
{
    const go_game *game = state;
    int lead = clamp_int(lead_of(game, nearby_lead(&game->board)), -QS_MAX_VALUE, QS_MAX_VALUE);
    return game->turn == QS_BLACK ? lead : -lead;
}

void qs_go_list_terms(const go_game *game, qs_term_listener *listener, void *context)
{
    int sign = game->turn == QS_BLACK ? 1 : -1;
    for (int y = 0; y < game->board.height; y++) {
        for (int point = QS_POINT(0, y); point < QS_POINT(game->board.width, y); point++) {
            int owner = playout_owner(&game->board, cell_of(point));
            const char *name = go_stone_at(game, point) == QS_EMPTY ? "territory" : "stone";
            if (owner)
                listener(context, &(qs_term){name, owner > 0 ? QS_BLACK : QS_WHITE, point, point,
                                             100 * sign * owner});
        }
    }
    listener(context,
             &(qs_term){"komi", QS_WHITE, QS_NO_POINT, QS_NO_POINT, sign * lead_of(game, 0)});
}

static int32_t keep_near(void *state, int32_t radius, qs_move *moves, int32_t count)
{
    const go_board *board = &((const go_game *)state)->board;
    point_set stones[2];
    qs_go_board_stones(board, stones);
    point_set all = qs_set_or(&stones[QS_BLACK], &stones[QS_WHITE]);
    return qs_set_keep_near(&all, QS_POINT(board->width / 2, board->height / 2), radius, moves,
                            count);
}

static qs_result playout(void *state, qs_random *random)
{
    const go_game *game = state;
    return go_result_of(
        lead_of(game, qs_go_light_playout(&game->board, game->turn, random, NULL).lead));
}

const qs_game *qs_go_interface(void)
{
    static const qs_game game = {
        .struct_size = sizeof game,
        .move_limit = POINT_LIMIT,
        .state_size = sizeof(go_game),
        .turn = turn,
        .result = result,
        .moves = list_moves,
        .play = play,
        .undo = undo,
        .hash = hash,
        .evaluate = evaluate,
        .keep_near = keep_near,
        .playout = playout,
        .rules_key = 1, /* the hash covers the rules and komi */
    };
    return &game;
}
