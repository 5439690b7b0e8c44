#include "train/gomoku/self_play.h"

#include "gomoku/search/player.h"

#include <quinstone/host.h>
#include <stdlib.h>

#include "engine/engine.h"
#include "support/fail.h"
#include "support/weights.h"

enum {
    TABLE_BYTES = 4 << 20,
    MIN_OPENING_STONES = 2,
    MAX_OPENING_STONES = 8,
    SCREENING_NODES = 300, /* most random openings are plainly uneven */
    SCREENING_MARGIN = 150,
    MAX_OPENING_REACH = 5,
    RANDOM_TRIES = 100,
};

qs_engine *training_engine(const arguments *given)
{
    qs_engine *engine;
    qs_status status = qs_engine_create(qs_engine_size(NULL) + TABLE_BYTES, NULL, &engine);
    if (status != QS_OK)
        exit(fail(BAD_INPUT, "%s", qs_status_text(status)));
    weights_give(engine, given->weights, false);
    return engine;
}

const qs_line *training_search(qs_engine *engine, const row_game *game, uint64_t nodes)
{
    qs_request request = {.nodes = nodes, .thrifty = true};
    if (qs_gomoku_search(engine->gomoku, game, &request, (search_style){.is_uncalibrated = true}) !=
        QS_OK)
        return NULL;
    return engine->gomoku->out.report.lines[0];
}

int random_move(const row_game *game, int reach, uint64_t *random)
{
    for (int i = 0; i < RANDOM_TRIES; i++) {
        int stone = game->moves[random_below(random, game->move_count)];
        int dx = random_below(random, 2 * reach + 1) - reach;
        int dy = random_below(random, 2 * reach + 1) - reach;
        int point = stone + QS_POINT(dx, dy);
        if (grid_at(&game->grid, point) == QS_EMPTY &&
            (game->turn == QS_WHITE || qs_grid_foul(&game->grid, point) == QS_NO_FOUL))
            return point;
    }
    return QS_NO_POINT;
}

static bool is_within(qs_engine *engine, const row_game *game, uint64_t nodes, int margin)
{
    const qs_line *line = training_search(engine, game, nodes);
    return line && abs_int(line->score) <= margin;
}

void random_opening(qs_engine *engine, const arguments *given, int max_lead, uint64_t *random,
                    row_game *game)
{
    qs_engine_clear(engine);
    do {
        qs_row_init(game, given->rules, given->size, given->size, 5);
        int x = 1 + random_below(random, given->size - 2);
        int y = 1 + random_below(random, given->size - 2);
        qs_row_play(game, QS_POINT(x, y));
        int stones =
            MIN_OPENING_STONES + random_below(random, MAX_OPENING_STONES - MIN_OPENING_STONES + 1);
        int reach = NEAR_REACH + random_below(random, MAX_OPENING_REACH - NEAR_REACH + 1);
        while (game->move_count < stones)
            qs_row_play(game, random_move(game, reach, random));
    } while (!is_within(engine, game, SCREENING_NODES, max_lead + SCREENING_MARGIN) ||
             !is_within(engine, game, given->nodes, max_lead));
}
