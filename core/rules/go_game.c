#include "rules/go_game.h"

#include "base/integer.h"
#include "base/memory.h"
#include "base/random.h"
#include "base/regions.h"

static void rebuild(go_game *game, const point_set stones[2])
{
    go_board *board = &game->board;
    int black = board->captures[QS_BLACK], white = board->captures[QS_WHITE];
    qs_go_board_init(board, board->width, board->height, stones);
    board->captures[QS_BLACK] = black;
    board->captures[QS_WHITE] = white;
    game->has_dead = false;
}

static void update_komi(go_game *game)
{
    if (!game->has_komi)
        game->komi = qs_go_default_komi(game->rules, game->parts.has_button, game->handicap);
}

void qs_go_init(go_game *game, qs_rules rules, int width, int height)
{
    game->handicap = game->move_count = game->removed_count = game->first_pass = 0;
    game->first_passer = QS_EMPTY;
    game->has_komi = game->has_dead = false;
    qs_go_set_rules(game, rules);
    game->turn = QS_BLACK;
    game->key = 0;
    game->emptied = (point_set){0};
    static const point_set no_stones[2];
    qs_go_board_init(&game->board, width, height, no_stones);
}

void qs_go_copy(go_game *to, const go_game *from)
{
    copy_bytes(to, from, offsetof(go_game, board));
    qs_go_board_copy(&to->board, &from->board);
    size_t start = offsetof(go_game, board) + sizeof from->board;
    size_t end = offsetof(go_game, removed) + (size_t)from->removed_count * sizeof *from->removed;
    copy_bytes((char *)to + start, (const char *)from + start, end - start);
    copy_bytes(to->moves, from->moves, (size_t)from->move_count * sizeof *from->moves);
}

static uint64_t position_key(const go_game *game)
{
    uint64_t key = 0;
    for (int point = 0; point < STRIDE * game->board.height; point++)
        if (go_is_stone(&game->board, cell_of(point)))
            key ^= zobrist_key(point, go_stone_at(game, point));
    return key;
}

static void forget_moves(go_game *game)
{
    game->move_count = game->removed_count = 0;
    if (game->first_passer != QS_EMPTY)
        game->first_pass = BEFORE_SET_UP;
}

void qs_go_set_stones(go_game *game, const point_set stones[2])
{
    rebuild(game, stones);
    forget_moves(game);
    game->key = position_key(game);
}

qs_status qs_go_set_stone(go_game *game, int point, int colour)
{
    if (go_stone_at(game, point) == OFF_BOARD)
        return QS_ERROR_OFF_BOARD;
    point_set stones[2];
    qs_go_board_stones(&game->board, stones);
    set_remove(&stones[QS_BLACK], point);
    set_remove(&stones[QS_WHITE], point);
    if (colour != QS_EMPTY)
        set_add(&stones[colour], point);
    qs_go_set_stones(game, stones);
    return QS_OK;
}

void qs_go_set_turn(go_game *game, int colour)
{
    game->turn = colour;
    forget_moves(game);
    go_pass(&game->board);
}

void qs_go_set_komi(go_game *game, int komi)
{
    game->komi = komi;
    game->has_komi = true;
}

void qs_go_set_handicap(go_game *game, int stones)
{
    game->handicap = stones < 2 ? 0 : stones;
    update_komi(game);
}

void qs_go_set_rules(go_game *game, qs_rules rules)
{
    game->rules = rules;
    game->parts = qs_go_rules(rules);
    update_komi(game);
}

void qs_go_set_rule_parts(go_game *game, const qs_rule_parts *parts)
{
    if (!go_is_named(parts, game->rules))
        game->rules = qs_go_nearest_rules(parts);
    game->parts = *parts;
    update_komi(game);
}

void qs_go_infer_handicap(go_game *game, int set_up)
{
    go_opening opening = {set_up};
    for (const go_move *move = game->moves; move < game->moves + game->move_count; move++)
        if (!qs_go_opening_follow(&opening, move->colour, move->point))
            break;
    qs_go_set_handicap(game, go_opening_handicap(&opening));
}

point_set qs_go_chains_at(const go_game *game, const point_set *points)
{
    point_set stones[2];
    qs_go_board_stones(&game->board, stones);
    point_set black = qs_set_flood(points, &stones[QS_BLACK]),
              white = qs_set_flood(points, &stones[QS_WHITE]);
    return qs_set_or(&black, &white);
}

void qs_go_set_dead(go_game *game, const point_set *points)
{
    game->dead = qs_go_chains_at(game, points);
    game->has_dead = true;
}

void qs_go_lift(go_game *game, const point_set *points)
{
    int passes = go_is_passed_out(game) ? 2 : 0;
    point_set stones[2];
    qs_go_board_stones(&game->board, stones);
    for (int colour = QS_BLACK; colour <= QS_WHITE; colour++) {
        point_set lifted = qs_set_and(&stones[colour], points);
        game->board.captures[opponent(colour)] += qs_set_count(&lifted);
        stones[colour] = qs_set_minus(&stones[colour], points);
    }
    qs_go_set_stones(game, stones);
    while (passes--)
        qs_go_play_as(game, game->turn, QS_PASS, false);
}

qs_status qs_go_place_handicap(go_game *game, int stones)
{
    const go_board *board = &game->board;
    qs_point points[9];
    if (!qs_go_handicap_points(board->width, board->height, stones, points))
        return QS_ERROR_HANDICAP;
    if (board->free_count != board->width * board->height)
        return QS_ERROR_OCCUPIED;
    point_set placed[2] = {0};
    for (int i = 0; i < stones; i++)
        set_add(&placed[QS_BLACK], points[i]);
    qs_go_set_stones(game, placed);
    qs_go_set_handicap(game, stones);
    game->turn = QS_WHITE;
    return QS_OK;
}

static uint64_t chain_key(const go_board *board, int first)
{
    uint64_t key = 0;
    for (int stone = first, left = go_chain_size(board, first); left--; stone = board->next[stone])
        key ^= zobrist_key(point_of(stone), board->stones[first]);
    return key;
}

static uint64_t key_after(const go_game *game, int colour, int point)
{
    const go_board *board = &game->board;
    int cell = cell_of(point), heads[4];
    bool is_suicide = qs_go_is_suicide(board, cell, colour);
    uint64_t key = is_suicide ? game->key : game->key ^ zobrist_key(point, colour);
    for (int side = 0; side < 4; side++) {
        int neighbour = adjacent(cell, side);
        bool is_taken = board->stones[neighbour] == (is_suicide ? colour : opponent(colour)) &&
                        go_in_atari(board, neighbour);
        heads[side] = board->head[neighbour];
        for (int earlier = 0; earlier < side; earlier++)
            is_taken &= heads[earlier] != heads[side];
        key ^= is_taken ? chain_key(board, neighbour) : 0;
    }
    return key;
}

static bool breaks_superko(const go_game *game, int colour, int point)
{
    bool any_turn = game->parts.ko == QS_POSITIONAL_SUPERKO;
    uint64_t key = key_after(game, colour, point);
    for (const go_move *move = game->moves + go_first_counted(game);
         move < game->moves + game->move_count; move++)
        if (move->key_before == key && (any_turn || move->colour != colour))
            return true;
    return any_turn && key == game->key;
}

/* Captured stones are the last to join the free list. */
static void place(go_game *game, int point, int colour)
{
    go_board *board = &game->board;
    int first_removed = board->free_count - 1;
    qs_go_board_play(board, cell_of(point), colour);
    game->key ^= zobrist_key(point, colour);
    int loser = go_stone_at(game, point) == QS_EMPTY ? colour : opponent(colour);
    QS_ASSERT(loser == colour || qs_go_chain_is_consistent(board, cell_of(point)));
    for (int i = first_removed; i < board->free_count; i++) {
        game->key ^= zobrist_key(point_of(board->free_cells[i]), loser);
        set_add(&game->emptied, point_of(board->free_cells[i]));
        game->removed[game->removed_count++] =
            (uint16_t)(2 * point_of(board->free_cells[i]) + loser);
    }
}

/* Unless a move is suicide, it can repeat a position only where its colour has lost a stone. */
static qs_status check_ko_and_suicide(const go_game *game, int colour, int point,
                                      bool has_lost_here)
{
    const qs_rule_parts *rules = &game->parts;
    if (go_retakes_ko(&game->board, cell_of(point), colour))
        return QS_ERROR_KO;
    bool is_suicide = qs_go_is_suicide(&game->board, cell_of(point), colour);
    if (is_suicide && !rules->allows_suicide)
        return QS_ERROR_SUICIDE;
    bool is_suspect = rules->ko != QS_SIMPLE_KO && (is_suicide || has_lost_here);
    return is_suspect && breaks_superko(game, colour, point) ? QS_ERROR_SUPERKO : QS_OK;
}

/* Whether a move that is no suicide might repeat a position. If the last stone is the first ever on
 * its point, no earlier position has it, so such a move must capture it. */
static bool may_repeat(const go_game *game)
{
    int last = game->move_count ? game->moves[game->move_count - 1].point : QS_PASS;
    return game->parts.ko != QS_SIMPLE_KO && (last == QS_PASS || set_has(&game->emptied, last) ||
                                              go_in_atari(&game->board, cell_of(last)));
}

/* A Bloom filter of the earlier positions, which spares most moves a search through them. */
typedef struct key_filter {
    uint32_t words[64];
} key_filter;

static uint32_t *filter_word(key_filter *filter, uint64_t key)
{
    return &filter->words[key / 32 % COUNT_OF(filter->words)];
}

static bool is_legal(const go_game *game, int point, key_filter *earlier)
{
    bool is_suspect = earlier && set_has(&game->emptied, point);
    if (is_suspect) {
        uint64_t key = key_after(game, game->turn, point);
        is_suspect = *filter_word(earlier, key) >> key % 32 & 1;
    }
    return check_ko_and_suicide(game, game->turn, point, is_suspect) == QS_OK;
}

int qs_go_legal_moves(const go_game *game, qs_point *moves)
{
    const go_board *board = &game->board;
    uint32_t padded[QS_MAX_SIZE + 2] = {0}, *empty = padded + 1;
    for (int i = 0; i < board->free_count; i++) {
        int point = point_of(board->free_cells[i]);
        empty[point_y(point)] |= 1U << point_x(point);
    }
    key_filter filter = {{0}}, *earlier = may_repeat(game) ? &filter : NULL;
    for (int i = 0; earlier && i < game->move_count; i++)
        *filter_word(earlier, game->moves[i].key_before) |= 1U << game->moves[i].key_before % 32;
    int count = 0;
    for (int y = 0; y < board->height; y++) {
        /* A point with an empty neighbour is neither a suicide nor a ko. */
        uint32_t legal = empty[y], open = legal << 1 | legal >> 1 | empty[y - 1] | empty[y + 1];
        uint32_t doubtful = legal & (~open | (earlier ? game->emptied.rows[y] : 0));
        for (; doubtful; doubtful &= doubtful - 1) {
            int x = lowest_bit(doubtful);
            legal ^= (uint32_t)!is_legal(game, QS_POINT(x, y), earlier) << x;
        }
        for (; legal; legal &= legal - 1)
            moves[count++] = QS_POINT(lowest_bit(legal), y);
    }
    moves[count] = QS_PASS;
    return count + 1;
}

#if QS_NETWORKS
point_set qs_go_banned_by_superko(const go_game *game)
{
    const go_board *board = &game->board;
    point_set banned = {0};
    for (int i = 0; i < board->free_count && game->parts.ko != QS_SIMPLE_KO; i++) {
        int cell = board->free_cells[i], point = point_of(cell);
        bool has_lost_here = set_has(&game->emptied, point);
        if ((has_lost_here || !go_empty_sides(board, cell)) &&
            check_ko_and_suicide(game, game->turn, point, has_lost_here) == QS_ERROR_SUPERKO &&
            !go_is_lone_suicide(board, cell, game->turn))
            set_add(&banned, point);
    }
    return banned;
}
#endif

static qs_status check_point(const go_game *game, int colour, int point, bool lenient)
{
    if (go_stone_at(game, point) == OFF_BOARD)
        return QS_ERROR_OFF_BOARD;
    if (go_stone_at(game, point) != QS_EMPTY)
        return QS_ERROR_OCCUPIED;
    /* The quick case: the move has a liberty, and no stone was ever captured here. */
    bool has_lost_here = set_has(&game->emptied, point);
    if (lenient || (!has_lost_here && go_empty_sides(&game->board, cell_of(point))))
        return QS_OK;
    return check_ko_and_suicide(game, colour, point, has_lost_here);
}

qs_status qs_go_play_as(go_game *game, int colour, int point, bool lenient)
{
    qs_status status = point == QS_PASS ? QS_OK : check_point(game, colour, point, lenient);
    if (status != QS_OK)
        return status;
    if (game->move_count == MAX_GO_MOVES)
        return QS_ERROR_TOO_MANY_MOVES;
    if (point == QS_PASS && game->first_passer == QS_EMPTY) {
        game->first_passer = colour;
        game->first_pass = game->move_count;
    }
    game->moves[game->move_count++] = (go_move){
        .key_before = game->key,
        .point = (int16_t)point,
        .ko_cell_before = (int16_t)game->board.ko_cell,
        .removed_before = (uint16_t)game->removed_count,
        .colour = (uint8_t)colour,
        .turn_before = game->turn,
        .ko_colour_before = game->board.ko_colour,
    };
    game->turn = opponent(colour);
    game->has_dead = false;
    if (point == QS_PASS)
        go_pass(&game->board);
    else
        place(game, point, colour);
    return QS_OK;
}

qs_status qs_go_undo(go_game *game)
{
    if (game->move_count == 0)
        return QS_ERROR_NOTHING_TO_UNDO;
    const go_move *move = &game->moves[--game->move_count];
    if (game->move_count == game->first_pass)
        game->first_passer = QS_EMPTY;
    point_set stones[2];
    qs_go_board_stones(&game->board, stones);
    while (game->removed_count > move->removed_before) {
        int removed = game->removed[--game->removed_count];
        set_add(&stones[removed % 2], removed / 2);
        game->board.captures[opponent(removed % 2)]--;
    }
    if (move->point != QS_PASS)
        set_remove(&stones[move->colour], move->point);
    rebuild(game, stones);
    game->board.ko_cell = move->ko_cell_before;
    game->board.ko_colour = move->ko_colour_before;
    game->key = move->key_before;
    game->turn = move->turn_before;
    QS_ASSERT(game->key == position_key(game));
    return QS_OK;
}

int qs_go_compensation(const go_game *game)
{
    if (!game->handicap || game->parts.compensation == QS_NO_COMPENSATION)
        return 0;
    return game->handicap - (game->parts.compensation == QS_ALL_BUT_ONE);
}

/* Black's lead in territory is the lead in area, less the number of stones by which Black has
 * played more than White. From here on the side to move plays as many as the other, or one more. */
int qs_go_area_komi(const go_game *game)
{
    int komi = game->komi + 100 * qs_go_compensation(game);
    if (game->parts.counts_area)
        return komi + go_button_for(game, QS_WHITE) - go_button_for(game, QS_BLACK);
    const go_board *board = &game->board;
    int excess = board->captures[QS_WHITE] - board->captures[QS_BLACK];
    for (int cell = 0; cell < CELL_LIMIT; cell++)
        excess += (board->stones[cell] == QS_BLACK) - (board->stones[cell] == QS_WHITE);
    return komi + 100 * excess + go_half_point_for(game->turn);
}
