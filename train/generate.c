/* Plays games and prints one a line: the rules' number, the result's, and then each move as
 * "played", or "played:best:score" if it was searched, with points as QS_POINT numbers them. */
#include <stdio.h>

#include "train/self_play.h"

static const char usage[] = "usage: generate RULES GAMES NODES SEED >>GAMES.txt\n"
                            "RULES is 0 for freestyle, 2 for Renju.\n";

enum {
    LONGEST_GAME = 130,
    MOVES_PER_RANDOM_MOVE = 24, /* the search sees many bad moves, so the fit must too */
};

typedef struct judged_move {
    int best;
    int score;
} judged_move;

static void play_game(gomoku_engine *engine, qs_rules rules, int nodes, uint64_t *random)
{
    row_game game;
    random_opening(engine, rules, random, &game);
    int opening = game.move_count;
    judged_move judged[LONGEST_GAME];
    while (game.result == QS_PLAYING && game.move_count < LONGEST_GAME) {
        const qs_line *line = training_search(engine, &game, nodes);
        if (!line)
            break;
        judged[game.move_count] = (judged_move){line->moves[0], line->score};
        bool strays = !is_threatened(&engine->threads->worker.pos) && !line->proven &&
                      random_below(random, MOVES_PER_RANDOM_MOVE) == 0;
        if (!strays || qs_row_play(&game, random_move(&game, random)) != QS_OK)
            qs_row_play(&game, line->moves[0]);
    }
    printf("%d %d", rules, game.result);
    for (int i = 0; i < game.move_count; i++) {
        printf(" %d", game.moves[i]);
        if (i >= opening)
            printf(":%d:%d", judged[i].best, judged[i].score);
    }
    putchar('\n');
    fflush(stdout);
}

int main(int argc, char **argv)
{
    if (argc != 5) {
        fputs(usage, stderr);
        return 2;
    }
    qs_rules rules = number_argument(argv[1], QS_FREESTYLE, QS_CARO_EXACT, usage);
    int games = number_argument(argv[2], 1, INT32_MAX, usage);
    int nodes = number_argument(argv[3], 1, INT32_MAX, usage);
    uint64_t random = hash_of((uint64_t)number_argument(argv[4], 0, INT32_MAX, usage));
    gomoku_engine *engine = training_engine();
    for (int i = 0; i < games; i++)
        play_game(engine, rules, nodes, &random);
    return 0;
}
