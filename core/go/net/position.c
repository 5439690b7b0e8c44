#include "go/net/position.h"

#include "base/random.h"
#include "base/regions.h"

#if QS_NETWORKS
static void read_changes(go_position *position, const go_game *game)
{
    int end = game->removed_count;
    for (int ago = 0; ago < min_int(EARLIER_BOARDS, game->move_count); ago++) {
        const go_move *move = &game->moves[game->move_count - 1 - ago];
        position->changes[ago].ko_cell_before = move->ko_cell_before;
        while (end > move->removed_before)
            set_add(&position->changes[ago].removed, game->removed[--end] / 2);
    }
}
#endif

static int button_age(const go_game *game)
{
    if (!game->parts.has_button || game->first_pass == BEFORE_SET_UP)
        return NO_BUTTON;
    return game->first_passer == QS_EMPTY
               ? BUTTON_UNTAKEN
               : min_int(game->move_count - 1 - game->first_pass, NO_BUTTON);
}

go_position qs_go_position(const go_game *game)
{
    go_position position = {
        .board = &game->board,
        .turn = game->turn,
        .rules = game->parts,
        .button_age = button_age(game),
        .komi = qs_go_area_komi(game),
        .bonus = game->parts.counts_area ? 0 : -go_half_point_for(game->turn),
    };
    for (int ago = 0, index = game->move_count - 1; ago < RECENT_MOVES; ago++, index--) {
        bool is_in_turn = index >= 0 && game->moves[index].colour == (game->turn ^ (~ago & 1));
        position.recent[ago] = is_in_turn ? game->moves[index].point : QS_NO_POINT;
    }
#if QS_NETWORKS
    read_changes(&position, game);
    position.banned = qs_go_banned_by_superko(game);
#endif
    return position;
}

/* Captured stones are the last to join the free list. */
static void place_stone(go_position *position, go_board *board, int cell)
{
    int first_removed = board->free_count - go_is_free(board, cell);
    qs_go_board_play(board, cell, position->turn);
    for (int i = first_removed; i < board->free_count; i++)
        set_add(&position->changes[0].removed, point_of(board->free_cells[i]));
    if (!position->rules.counts_area)
        position->bonus += 2 * go_half_point_for(position->turn);
}

void qs_go_position_play(go_position *position, go_board *board, int move)
{
    for (int ago = RECENT_MOVES - 1; ago; ago--)
        position->recent[ago] = position->recent[ago - 1];
    position->recent[0] = move;
    position->changes[1] = position->changes[0];
    position->changes[0] = (go_change){.ko_cell_before = board->ko_cell};
    position->banned = (point_set){0};
    if (position->button_age != BUTTON_UNTAKEN) {
        position->button_age = min_int(position->button_age + 1, NO_BUTTON);
    } else if (move == QS_PASS) {
        position->button_age = 0;
        position->bonus -= go_half_point_for(position->turn);
    }
    if (move == QS_PASS)
        go_pass(board);
    else
        place_stone(position, board, cell_of(move));
    position->board = board;
    position->turn = opponent(position->turn);
}

void qs_go_position_forget(go_position *position, int passes)
{
    for (int ago = 0; ago < RECENT_MOVES; ago++)
        position->recent[ago] = ago < passes ? QS_PASS : QS_NO_POINT;
    position->changes[0] = position->changes[1] = (go_change){0};
    if (position->button_age != BUTTON_UNTAKEN)
        position->button_age = NO_BUTTON;
}

static uint64_t with_number(uint64_t key, int number)
{
    return hash_of(key ^ (uint32_t)number);
}

static uint64_t with_set(uint64_t key, const point_set *set)
{
    for (int y = 0; y < QS_MAX_SIZE; y++)
        if (set->rows[y])
            key = hash_of(key ^ ((uint64_t)y << 32 | set->rows[y]));
    return hash_of(key);
}

uint64_t qs_go_position_key(const go_position *position, bool reads_komi)
{
    const go_board *board = position->board;
    point_set stones[2];
    qs_go_board_stones(board, stones);
    uint64_t key = hash_of((uint64_t)QS_POINT(board->width, board->height));
    key = with_set(with_set(key, &stones[QS_BLACK]), &stones[QS_WHITE]);
    key = with_number(key, position->turn);
    key = with_number(key, board->ko_cell == NO_CELL ? 0 : 2 * board->ko_cell + board->ko_colour);
    for (int ago = 0; ago < (reads_komi ? RECENT_MOVES : PLAIN_RECENT_MOVES); ago++)
        key = with_number(key, position->recent[ago]);
    if (!QS_NETWORKS || !reads_komi)
        return key;
    for (const go_change *each = position->changes; each < position->changes + EARLIER_BOARDS;
         each++)
        key = with_number(with_set(key, &each->removed), each->ko_cell_before);
    const int numbers[] = {go_rules_key(&position->rules), position->button_age,
                           position->advantage, position->komi, position->bonus};
    for (int i = 0; i < COUNT_OF(numbers); i++)
        key = with_number(key, numbers[i]);
    return with_set(key, &position->banned);
}
