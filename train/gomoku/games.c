#include "train/gomoku/games.h"

#include "base/checksum.h"
#include "train/memory.h"

enum { MIN_SIZE = 5, MOVE_BYTES = 6 };

void store_played(const played_game *game, stored_game *stored)
{
    static uint8_t body[MAX_POINTS * MOVE_BYTES];
    uint8_t *end = body;
    for (const searched_move *move = game->moves; move < game->moves + game->length; move++) {
        end = put_number(end, (uint16_t)move->played, 2);
        end = put_number(end, (uint16_t)move->best, 2);
        end = put_number(end, (uint16_t)move->score, 2);
    }
    *stored = (stored_game){game->seed, game->rules, game->size, game->result, game->length, body};
}

static bool is_legal(const played_game *played)
{
    if (played->rules > QS_CARO_EXACT || played->size < MIN_SIZE || played->size > QS_MAX_SIZE)
        return false;
    row_game game;
    replay_until(played, 0, &game);
    for (const searched_move *move = played->moves; move < played->moves + played->length; move++)
        if ((move->best != QS_NO_POINT && grid_at(&game.grid, move->best) != QS_EMPTY) ||
            qs_row_play(&game, move->played) != QS_OK)
            return false;
    return game.result == played->result;
}

static bool add_game(void *context, const stored_game *stored)
{
    game_set *set = context;
    played_game game = {stored->seed, stored->rules, stored->size, stored->result, stored->length};
    game.moves = grown(NULL, (size_t)(game.length + 1) * sizeof *game.moves);
    for (int i = 0; i < game.length; i++) {
        uint64_t move = little_endian(stored->body + i * MOVE_BYTES, MOVE_BYTES);
        game.moves[i] =
            (searched_move){(int16_t)move, (int16_t)(move >> 16), (int16_t)(move >> 32)};
    }
    if (!is_legal(&game)) {
        free(game.moves);
        return false;
    }
    set->games = with_room(set->games, set->count, sizeof game);
    set->games[set->count++] = game;
    return true;
}

static bool makes_sense(const stored_game *stored)
{
    game_set set = {0};
    bool is_added = add_game(&set, stored);
    game_set_free(&set);
    return is_added;
}

const shard_format self_play_shards = {"QSG",      1,          "self-play game",
                                       MOVE_BYTES, MAX_POINTS, makes_sense};

bool game_set_read(game_set *set, const char *path)
{
    return shard_read(&self_play_shards, path, add_game, set);
}

void game_set_free(game_set *set)
{
    for (size_t i = 0; i < set->count; i++)
        free(set->games[i].moves);
    free(set->games);
    *set = (game_set){0};
}

void replay_until(const played_game *played, int move, row_game *game)
{
    qs_row_init(game, played->rules, played->size, played->size, 5);
    for (int i = 0; i < move; i++)
        qs_row_play(game, played->moves[i].played);
}
