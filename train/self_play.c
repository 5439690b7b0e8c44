#include "train/self_play.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    SIZE = 15,
    TABLE_BYTES = 4 << 20,
    FEWEST_STONES = 2,
    MOST_STONES = 8,
    OPENING_NODES = 3000,
    EVEN_SCORE = 150,
    RANDOM_TRIES = 100,
};

gomoku_engine *training_engine(void)
{
    size_t size = qs_gomoku_size(1) + TABLE_BYTES;
    gomoku_engine *engine =
        qs_gomoku_init(&(arena){malloc(size), size}, &(qs_engine_options){.threads = 1});
    if (!engine) {
        fputs("out of memory\n", stderr);
        exit(1);
    }
    return engine;
}

const qs_line *training_search(gomoku_engine *engine, const row_game *game, int nodes)
{
    qs_request request = {.nodes = (uint64_t)nodes, .thrifty = true};
    if (qs_gomoku_search(engine, game, &request, (search_style){0}) != QS_OK)
        return NULL;
    return engine->out.report.lines[0];
}

int random_move(const row_game *game, uint64_t *random)
{
    for (int i = 0; i < RANDOM_TRIES; i++) {
        int stone = game->moves[random_below(random, game->move_count)];
        int dx = random_below(random, 5) - 2;
        int dy = random_below(random, 5) - 2;
        int point = stone + QS_POINT(dx, dy);
        if (grid_at(&game->grid, point) == QS_EMPTY &&
            (game->turn == QS_WHITE || qs_grid_foul(&game->grid, point) == QS_NO_FOUL))
            return point;
    }
    return QS_NO_POINT;
}

void random_opening(gomoku_engine *engine, qs_rules rules, uint64_t *random, row_game *game)
{
    do {
        qs_row_init(game, rules, SIZE, SIZE, 5);
        int x = 1 + random_below(random, SIZE - 2);
        int y = 1 + random_below(random, SIZE - 2);
        qs_row_play(game, QS_POINT(x, y));
        int stones = FEWEST_STONES + random_below(random, MOST_STONES - FEWEST_STONES + 1);
        while (game->move_count < stones)
            qs_row_play(game, random_move(game, random));
    } while (abs_int(training_search(engine, game, OPENING_NODES)->score) > EVEN_SCORE);
}

int number_argument(const char *text, int least, int most, const char *usage)
{
    char *end;
    long number = strtol(text, &end, 10);
    if (end == text || *end || number < least || number > most) {
        fprintf(stderr, "'%s' is not a number from %d to %d\n%s", text, least, most, usage);
        exit(2);
    }
    return (int)number;
}
