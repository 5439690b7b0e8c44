/* Prints balanced openings, as `quinstone match --openings` reads them. */
#include <quinstone/quinstone.h>

#include "support/fail.h"
#include "support/progress.h"
#include "train/gomoku/self_play.h"

static const char usage[] =
    "usage: openings [--rules freestyle] [--size 15] [--games 100] [--nodes 30k] [--seed 1]\n"
    "                [--weights FILE|none] [--shard I/N] >OPENINGS\n"
    "Shards 1 to N, joined by cat, equal one whole run.\n";

int main(int argc, char **argv)
{
    arguments given = {.size = 15, .games = 100, .nodes = 30000, .seed = 1, .part = {1, 1}};
    read_arguments(&given, argc, argv, usage);
    if (given.word_count)
        refuse_usage(usage);
    qs_engine *engine = training_engine(&given);
    int first = (int)shard_start(given.part, given.games),
        end = (int)shard_end(given.part, given.games);
    for (int number = first; number < end; number++) {
        progress_note((double)(number - first) / (end - first), "openings");
        /* Inverted, so that no self-play game starts the same. */
        uint64_t random = ~game_seed(&given, number);
        row_game game;
        random_opening(engine, &given, EVEN_LEAD, &random, &game);
        progress_hide();
        for (int i = 0; i < game.move_count; i++)
            printf("%c%d%c", 'a' + point_x(game.moves[i]), given.size - point_y(game.moves[i]),
                   i + 1 < game.move_count ? ' ' : '\n');
    }
    return finish_output();
}
