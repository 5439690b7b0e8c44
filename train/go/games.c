#include "train/go/games.h"

#include <string.h>

#include "base/checksum.h"
#include "base/regions.h"
#include "train/memory.h"

enum { VERSION = 2, MAX_WORDS = 1 << 15, MIN_SIZE = 2 };

/* One list of fields serves both directions. */
typedef struct serialiser {
    const uint8_t *from;
    uint8_t *to;      /* null when reading */
    int used, length; /* in words. Reading goes on past the end, and finds zeros */
} serialiser;

static int word(serialiser *self, int value)
{
    int at = self->used++;
    if (!self->to)
        return at < self->length ? (int16_t)little_endian(self->from + 2 * at, 2) : 0;
    put_number(self->to + 2 * at, (uint16_t)value, 2);
    return value;
}

static void words(serialiser *self, int16_t *values, int count)
{
    for (int i = 0; i < count; i++)
        values[i] = (int16_t)word(self, values[i]);
}

/* An odd count takes in one byte more. */
static void byte_pairs(serialiser *self, uint8_t *values, int count)
{
    for (uint8_t *pair = values; pair < values + count; pair += 2)
        put_number(pair, (uint16_t)word(self, pair[0] | pair[1] << 8), 2);
}

static void serialise_start(serialiser *self, labelled_game *game)
{
    game->komi = word(self, game->komi);
    game->handicap = word(self, game->handicap);
    game->first_turn = word(self, game->first_turn) & 1;
    game->is_by_people = word(self, game->is_by_people);
    game->move_count = word(self, game->move_count);
    game->label_count = word(self, game->label_count);
    for (int colour = QS_BLACK; colour <= QS_WHITE; colour++) {
        for (int y = 0; y < game->size; y++) {
            uint32_t *row = &game->stones[colour].rows[y];
            uint32_t low = (uint16_t)word(self, (uint16_t)*row);
            *row = (low | (uint32_t)word(self, (int)(*row >> 16)) << 16) & ((1U << game->size) - 1);
        }
    }
}

static void serialise_rest(serialiser *self, const labelled_game *game, int version)
{
    int area = game->size * game->size;
    words(self, game->moves, game->move_count);
    for (go_label *label = game->labels; label < game->labels + game->label_count; label++) {
        label->after = (int16_t)word(self, label->after);
        label->is_count = (int16_t)word(self, label->is_count);
        label->lead = (int16_t)word(self, label->lead);
        label->win_rate = (int16_t)word(self, label->win_rate);
        words(self, label->moves, LABELLED_MOVES);
        words(self, label->shares, LABELLED_MOVES);
        byte_pairs(self, (uint8_t *)label->ownership, area);
        if (version == 1)
            continue;
        label->has_surprisals = (int16_t)word(self, label->has_surprisals);
        label->extra_komi = (int16_t)word(self, label->extra_komi);
        byte_pairs(self, label->surprisals, label->has_surprisals ? area + 1 : 0);
    }
}

void store_game(const labelled_game *game, stored_game *stored)
{
    static uint8_t body[2 * MAX_WORDS];
    serialiser storing = {.to = body};
    labelled_game copy = *game;
    serialise_start(&storing, &copy);
    serialise_rest(&storing, &copy, VERSION);
    *stored = (stored_game){game->seed, game->rules, game->size, game->result, storing.used, body};
}

static bool are_labels_in_place(const labelled_game *game)
{
    point_set board = qs_set_rectangle(game->size, game->size);
    int earliest = 0;
    for (const go_label *label = game->labels; label < game->labels + game->label_count; label++) {
        if (label->after < earliest || label->after > game->move_count)
            return false;
        earliest = label->after + 1;
        for (const int16_t *move = label->moves; move < label->moves + LABELLED_MOVES; move++)
            if (*move != QS_PASS && !(*move >= 0 && *move < POINT_LIMIT && set_has(&board, *move)))
                return false;
    }
    return true;
}

bool restore_game(const stored_game *stored, labelled_game *game)
{
    static go_game played;
    *game = (labelled_game){stored->seed, stored->rules, stored->size, stored->result};
    if (game->size < MIN_SIZE || game->size > QS_MAX_SIZE || game->rules < QS_JAPANESE ||
        game->rules > QS_TROMP_TAYLOR)
        return false;
    serialiser reading = {stored->body, .length = stored->length};
    serialise_start(&reading, game);
    if ((unsigned)game->move_count > MAX_LABELLED_MOVES || (unsigned)game->label_count > MAX_LABELS)
        return false;
    game->moves = zeroed((size_t)game->move_count * sizeof *game->moves);
    game->labels = zeroed((size_t)game->label_count * sizeof *game->labels);
    serialise_rest(&reading, game, stored->version);
    if (reading.used == reading.length && are_labels_in_place(game) &&
        !qs_set_intersects(&game->stones[QS_BLACK], &game->stones[QS_WHITE]) &&
        replay_go(game, game->move_count, &played))
        return true;
    free_game(game);
    return false;
}

void free_game(const labelled_game *game)
{
    free(game->moves);
    free(game->labels);
}

static bool is_valid(const stored_game *stored)
{
    labelled_game game;
    if (!restore_game(stored, &game))
        return false;
    free_game(&game);
    return true;
}

const shard_format go_shards = {"QSL", VERSION, "labelled game of Go", 2, MAX_WORDS, is_valid};

bool replay_go(const labelled_game *game, int moves, go_game *played)
{
    qs_go_init(played, game->rules, game->size, game->size);
    qs_go_set_stones(played, game->stones);
    qs_go_set_turn(played, game->first_turn);
    played->komi = game->komi;
    played->handicap = game->handicap;
    for (int i = 0; i < moves; i++)
        if (qs_go_play_as(played, played->turn, game->moves[i], true) != QS_OK)
            return false;
    return true;
}
