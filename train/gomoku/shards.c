#include "train/gomoku/shards.h"

#include <stdlib.h>
#include <string.h>

#include "base/checksum.h"
#include "cli/fail.h"
#include "cli/text.h"
#include "host/files.h"
#include "train/memory.h"

static const char magic[] = "QSG";

enum { VERSION = 1, LEAST_SIZE = 5 };
enum {
    AT_VERSION = 3,
    AT_RULES,
    AT_SIZE,
    AT_RESULT,
    AT_LENGTH,
    AT_SEED = AT_LENGTH + 2,
    HEADER_BYTES = AT_SEED + 8,
    MOVE_BYTES = 6,
    CHECKSUM_BYTES = 4,
};

static uint8_t *put(uint8_t *to, uint64_t number, int count)
{
    for (int i = 0; i < count; i++)
        *to++ = (uint8_t)(number >> 8 * i);
    return to;
}

bool shard_write(FILE *file, const played_game *game)
{
    uint8_t bytes[HEADER_BYTES + MAX_POINTS * MOVE_BYTES + CHECKSUM_BYTES] = {
        [AT_VERSION] = VERSION,
        [AT_RULES] = (uint8_t)game->rules,
        [AT_SIZE] = (uint8_t)game->size,
        [AT_RESULT] = (uint8_t)game->result,
    };
    memcpy(bytes, magic, AT_VERSION);
    uint8_t *end = put(put(bytes + AT_LENGTH, (uint64_t)game->length, 2), game->seed, 8);
    for (const judged_move *move = game->moves; move < game->moves + game->length; move++) {
        end = put(end, (uint16_t)move->played, 2);
        end = put(end, (uint16_t)move->best, 2);
        end = put(end, (uint16_t)move->score, 2);
    }
    end = put(end, checksum_of(bytes, (size_t)(end - bytes)), CHECKSUM_BYTES);
    return fwrite(bytes, (size_t)(end - bytes), 1, file) == 1 && fflush(file) == 0;
}

static bool is_legal(const played_game *played)
{
    if (played->rules > QS_CARO_EXACT || played->size < LEAST_SIZE || played->size > QS_MAX_SIZE)
        return false;
    row_game game;
    replay_until(played, 0, &game);
    for (const judged_move *move = played->moves; move < played->moves + played->length; move++)
        if ((move->best != QS_NO_POINT && grid_at(&game.grid, move->best) != QS_EMPTY) ||
            qs_row_play(&game, move->played) != QS_OK)
            return false;
    return game.result == played->result;
}

static bool add_game(game_set *set, const uint8_t *bytes)
{
    played_game game = {little_endian(bytes + AT_SEED, 8), bytes[AT_RULES], bytes[AT_SIZE],
                        bytes[AT_RESULT], (int)little_endian(bytes + AT_LENGTH, 2)};
    game.moves = grown(NULL, (size_t)(game.length + 1) * sizeof *game.moves);
    for (int i = 0; i < game.length; i++) {
        uint64_t move = little_endian(bytes + HEADER_BYTES + i * MOVE_BYTES, MOVE_BYTES);
        game.moves[i] = (judged_move){(int16_t)move, (int16_t)(move >> 16), (int16_t)(move >> 32)};
    }
    if (!is_legal(&game)) {
        free(game.moves);
        return false;
    }
    bool is_full = (set->count & (set->count - 1)) == 0;
    if (is_full)
        set->games = grown(set->games, (2 * set->count + 1) * sizeof game);
    set->games[set->count++] = game;
    return true;
}

/* The size of the game that starts here, or 0 with the cause in `reading`. */
static size_t parse_game(const uint8_t *bytes, size_t left, game_set *set, shard_reading *reading)
{
    size_t length = left < HEADER_BYTES ? 0 : little_endian(bytes + AT_LENGTH, 2);
    size_t body = HEADER_BYTES + length * MOVE_BYTES;
    if (memcmp(bytes, magic, left < AT_VERSION ? left : AT_VERSION) != 0)
        reading->problem = "this is not a self-play game";
    else if (left > AT_VERSION && bytes[AT_VERSION] != VERSION)
        reading->problem = "the game is in a later version of the format";
    else if (length <= MAX_POINTS && left < body + CHECKSUM_BYTES)
        reading->is_cut_off = true;
    else if (length > MAX_POINTS ||
             checksum_of(bytes, body) != little_endian(bytes + body, CHECKSUM_BYTES))
        reading->problem = "the game is damaged";
    else if (!add_game(set, bytes))
        reading->problem = "the game breaks its rules";
    else
        return body + CHECKSUM_BYTES;
    return 0;
}

shard_reading shard_parse(const uint8_t *bytes, size_t size, game_set *set)
{
    shard_reading reading = {0};
    while (reading.whole_bytes < size && !reading.is_cut_off && !reading.problem) {
        size_t at = reading.whole_bytes;
        reading.whole_bytes = at + parse_game(bytes + at, size - at, set, &reading);
    }
    return reading;
}

bool shard_read(const char *path, game_set *set, size_t *whole_bytes)
{
    char *bytes;
    size_t size;
    int error = qs_host_read_file(path, INT32_MAX, &bytes, &size);
    if (error)
        return !fail(BAD_INPUT, "%s: %s", excerpt_of(path).text, strerror(error));
    shard_reading reading = shard_parse((const uint8_t *)bytes, size, set);
    free(bytes);
    if (reading.is_cut_off)
        fail(DONE, "%s: the last game is cut off, and left out", excerpt_of(path).text);
    if (reading.problem)
        fail(BAD_INPUT, "%s: at byte %zu, %s", excerpt_of(path).text, reading.whole_bytes,
             reading.problem);
    if (whole_bytes)
        *whole_bytes = reading.whole_bytes;
    return !reading.problem;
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
