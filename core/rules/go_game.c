#include "rules/go_game.h"

#include "base/random.h"

static void rebuild(go_game *game, const point_set stones[2])
{
    go_board *board = &game->board;
    int black = board->captures[QS_BLACK], white = board->captures[QS_WHITE];
    qs_go_board_init(board, board->width, board->height, stones);
    board->captures[QS_BLACK] = black;
    board->captures[QS_WHITE] = white;
}

void qs_go_init(go_game *game, qs_rules rules, int width, int height)
{
    game->rules = rules;
    game->komi = qs_go_rules(rules)->usual_komi;
    game->handicap = game->move_count = game->removed_count = 0;
    game->turn = QS_BLACK;
    game->key = 0;
    qs_go_board_init(&game->board, width, height, (point_set[2]){0});
}

void qs_go_set_stones(go_game *game, const point_set stones[2])
{
    rebuild(game, stones);
    game->move_count = game->removed_count = 0;
    game->key = 0;
    for (int point = 0; point < STRIDE * game->board.height; point++)
        if (go_is_stone(&game->board, cell_of(point)))
            game->key ^= stone_key(point, go_stone_at(game, point));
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
    game->move_count = game->removed_count = 0;
    go_pass(&game->board);
}

qs_status qs_go_place_handicap(go_game *game, int stones)
{
    const go_board *board = &game->board;
    int points[9];
    if (!qs_go_handicap_points(board->width, board->height, stones, points))
        return QS_ERROR_HANDICAP;
    if (board->open_count != board->width * board->height)
        return QS_ERROR_OCCUPIED;
    point_set placed[2] = {0};
    for (int i = 0; i < stones; i++)
        set_add(&placed[QS_BLACK], points[i]);
    qs_go_set_stones(game, placed);
    game->handicap = stones;
    game->turn = QS_WHITE;
    return QS_OK;
}

static bool repeats(const go_game *game)
{
    bool any_turn = qs_go_rules(game->rules)->repetition == POSITIONAL_SUPERKO;
    for (const go_move *move = game->moves; move < game->moves + game->move_count; move++)
        if (move->key_before == game->key && (any_turn || move->colour == game->turn))
            return true;
    return false;
}

/* Captured stones are the last to join the open list. */
static void place(go_game *game, int point, int colour)
{
    go_board *board = &game->board;
    int first_removed = board->open_count - 1;
    qs_go_board_play(board, cell_of(point), colour);
    game->key ^= stone_key(point, colour);
    int loser = go_stone_at(game, point) == QS_EMPTY ? colour : opponent(colour);
    for (int i = first_removed; i < board->open_count; i++) {
        game->key ^= stone_key(point_of(board->open[i]), loser);
        game->removed[game->removed_count++] = (uint16_t)(2 * point_of(board->open[i]) + loser);
    }
}

static qs_status check_point(const go_game *game, int colour, int point, bool lenient)
{
    if (go_stone_at(game, point) == OFF_BOARD)
        return QS_ERROR_OFF_BOARD;
    if (go_stone_at(game, point) != QS_EMPTY)
        return QS_ERROR_OCCUPIED;
    if (lenient)
        return QS_OK;
    if (go_retakes_ko(&game->board, cell_of(point), colour))
        return QS_ERROR_KO;
    if (!qs_go_rules(game->rules)->allows_suicide &&
        qs_go_is_suicide(&game->board, cell_of(point), colour))
        return QS_ERROR_SUICIDE;
    return QS_OK;
}

qs_status qs_go_play_as(go_game *game, int colour, int point, bool lenient)
{
    qs_status status = point == QS_PASS ? QS_OK : check_point(game, colour, point, lenient);
    if (status != QS_OK)
        return status;
    if (game->move_count == MAX_GO_MOVES)
        return QS_ERROR_TOO_MANY_MOVES;
    game->moves[game->move_count++] = (go_move){
        .key_before = game->key,
        .point = (int16_t)point,
        .ko_cell_before = (int16_t)game->board.ko_cell,
        .removed_before = (uint16_t)game->removed_count,
        .colour = (uint8_t)colour,
        .turn_before = (uint8_t)game->turn,
        .ko_colour_before = (uint8_t)game->board.ko_colour,
    };
    game->turn = opponent(colour);
    if (point == QS_PASS) {
        go_pass(&game->board);
        return QS_OK;
    }
    place(game, point, colour);
    if (lenient || qs_go_rules(game->rules)->repetition == SIMPLE_KO || !repeats(game))
        return QS_OK;
    qs_go_undo(game);
    return QS_ERROR_SUPERKO;
}

qs_status qs_go_undo(go_game *game)
{
    if (game->move_count == 0)
        return QS_ERROR_NOTHING_TO_UNDO;
    const go_move *move = &game->moves[--game->move_count];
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
    return QS_OK;
}
