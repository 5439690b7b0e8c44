/* The public functions of game.h and player.h. */
#include "api/checks.h"
#include "go/player/classic_state.h"
#include "mnk/state.h"

int32_t qs_random_below(qs_random *random, int32_t bound)
{
    return IS_USABLE(random) ? draw_below(random, clamp_int(bound, 1, UINT16_MAX + 1)) : 0;
}

void *qs_game_context(const void *state)
{
    return is_aligned_to(state, _Alignof(void *)) ? *(void *const *)state : NULL;
}

static bool is_within(int32_t value, int32_t most)
{
    return value >= 0 && value <= most;
}

bool qs_read_player(qs_player *player, const qs_player *given)
{
    if (!read_options(player, sizeof *player, given))
        return false;
    if (player->evaluator && player->kind == QS_ENGINE)
        player->kind = QS_MCTS;
    return is_within(player->kind, QS_SOLVER) && player->radius >= 0 && player->width >= 0 &&
           is_within(player->evaluation, QS_EVAL_RESULT) &&
           is_within(player->generator, GENERATORS - 1) &&
           is_within(player->exploration, QS_MAX_EXPLORATION) &&
           is_within(player->fraction_bits, QS_FRACTION_BITS) &&
           is_within(player->batch_size, QS_MAX_BATCH) && !(player->selection && player->rave) &&
           (!player->patterns || IS_USABLE(player->patterns));
}

const qs_game *qs_board_game(const qs_board *board)
{
    return !IS_USABLE(board) ? NULL : board->go ? qs_go_interface() : qs_row_interface();
}

qs_status qs_board_state(const qs_board *board, const qs_player *player, void *state)
{
    qs_player checked;
    if (!IS_USABLE(board) || !is_aligned_to(state, _Alignof(uint64_t)) ||
        !qs_read_player(&checked, player))
        return QS_ERROR_ARGUMENT;
    if (!board->go)
        return qs_row_state_init(state, &board->game, &checked) ? QS_OK : QS_ERROR_ARGUMENT;
    if (needs_rows(&checked))
        return QS_ERROR_UNSUPPORTED;
    copy_bytes(state, board->go, sizeof *board->go);
    return QS_OK;
}
