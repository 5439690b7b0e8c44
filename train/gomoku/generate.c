/* Plays games of the engine against itself into a shard. Each game depends only on its own seed. */
#include "train/gomoku/games.h"
#include "train/gomoku/self_play.h"

static const char usage[] =
    "usage: generate [--rules freestyle] [--size 15] [--games 1000] [--nodes 3k] [--seed 1]\n"
    "                [--weights FILE|none] [--shard I/N] GAMES\n"
    "Plays into the file GAMES, and goes on from what it holds. Shards 1 to N, joined by cat,\n"
    "equal one whole run.\n";

/* Exploration. The search meets many bad moves, so training must too: near misses, and plain
 * blunders. */
enum { MOVES_PER_SECOND_BEST = 16, SECOND_BEST_CHOICES = 8, MOVES_PER_BLUNDER = 48 };

static int exploratory_move(const qs_engine *engine, const row_game *game, uint64_t *random)
{
    const root_search *root = &engine->gomoku->threads->root;
    if (random_below(random, MOVES_PER_SECOND_BEST) == 0) {
        int choice = 1 + random_below(random, SECOND_BEST_CHOICES);
        if (choice < root->move_count && !root->moves[choice].is_fallback)
            return root->moves[choice].point;
    }
    if (!is_threatened(&root->worker->pos) && random_below(random, MOVES_PER_BLUNDER) == 0)
        return random_move(game, NEAR_REACH, random);
    return QS_NO_POINT;
}

static void play_game(qs_engine *engine, const arguments *given, played_game *played)
{
    uint64_t random = played->seed;
    row_game game;
    random_opening(engine, given, TRAINING_LEAD, &random, &game);
    for (int i = 0; i < game.move_count; i++)
        played->moves[i] = (searched_move){game.moves[i], QS_NO_POINT};
    while (game.result == QS_PLAYING && game.move_count < MAX_GAME_LENGTH) {
        const qs_line *line = training_search(engine, &game, given->nodes);
        if (!line)
            break;
        int best = line->moves[0];
        int exploratory = line->proven ? QS_NO_POINT : exploratory_move(engine, &game, &random);
        int move = exploratory == QS_NO_POINT ? best : exploratory;
        played->moves[game.move_count] =
            (searched_move){(int16_t)move, (int16_t)best, (int16_t)line->score};
        qs_row_play(&game, move);
    }
    played->result = game.result;
    played->length = game.move_count;
}

typedef struct generator {
    const arguments *given;
    qs_engine *engine;
} generator;

static void make_game(void *context, int number, stored_game *stored)
{
    (void)number;
    const generator *self = context;
    searched_move moves[MAX_GAME_LENGTH];
    played_game game = {stored->seed, stored->rules, stored->size, .moves = moves};
    play_game(self->engine, self->given, &game);
    store_played(&game, stored);
}

int main(int argc, char **argv)
{
    arguments given = {.size = 15, .games = 1000, .nodes = 3000, .seed = 1, .part = {1, 1}};
    read_arguments(&given, argc, argv, usage);
    if (given.word_count != 1)
        refuse_usage(usage);
    return shard_fill(&self_play_shards, given.words[0], &given, make_game,
                      &(generator){&given, training_engine(&given)});
}
