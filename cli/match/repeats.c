#include "cli/match/repeats.h"

#include <stdlib.h>

#include "base/points.h"
#include "base/random.h"

bool repeats_init(repeats *self, int end)
{
    size_t games = (size_t)end;
    *self = (repeats){.scores = calloc(games / 2, sizeof *self->scores),
                      .keys = calloc(games, sizeof *self->keys),
                      .firsts = calloc(2 * games, sizeof *self->firsts),
                      .slots = 2 * games};
    return self->scores && self->keys && self->firsts;
}

void repeats_free(repeats *self)
{
    free(self->scores);
    free(self->keys);
    free(self->firsts);
}

/* The symmetry's bits mirror the columns, mirror the rows, and exchange the two. */
static int image_of(qs_point point, int symmetry)
{
    int x = symmetry & 1 ? QS_MAX_SIZE - 1 - point_x(point) : point_x(point),
        y = symmetry & 2 ? QS_MAX_SIZE - 1 - point_y(point) : point_y(point);
    return symmetry & 4 ? QS_POINT(y, x) : QS_POINT(x, y);
}

static uint64_t key_of_image(const qs_board *board, int opening_plies, int symmetry)
{
    int count = qs_board_move_count(board), origin = POINT_LIMIT;
    for (int ply = 0; ply < count; ply++)
        if (qs_board_move(board, ply) != QS_PASS)
            origin = min_int(origin, image_of(qs_board_move(board, ply), symmetry));
    uint64_t key = 0;
    for (int ply = 0; ply < count; ply++) {
        qs_point point = qs_board_move(board, ply);
        uint64_t turn = (uint64_t)(ply < opening_plies ? ply % 2 : ply);
        if (point != QS_PASS)
            key += hash_of(hash_of(1 + turn) + (uint64_t)(image_of(point, symmetry) - origin));
    }
    return key;
}

void repeats_add_game(repeats *self, int index, const qs_board *end, int opening_plies)
{
    uint64_t least = UINT64_MAX;
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        uint64_t key = key_of_image(end, opening_plies, symmetry);
        least = key < least ? key : least;
    }
    self->keys[index] = hash_of(least + (uint64_t)(index % 2)); /* with the players' colours */
}

static void discount(repeats *self, int pair)
{
    if (!self->scores[pair])
        return;
    self->counted.pairs[self->scores[pair] - 1]--;
    self->repeated.pairs[self->scores[pair] - 1]++;
    self->scores[pair] = 0;
}

static int32_t *slot_of(const repeats *self, uint64_t key)
{
    size_t slot = (size_t)(key % self->slots);
    while (self->firsts[slot] && self->keys[self->firsts[slot] - 1] != key)
        slot = (slot + 1) % self->slots;
    return &self->firsts[slot];
}

void repeats_add_pair(repeats *self, int pair, int half_points)
{
    self->scores[pair] = (int8_t)(half_points + 1);
    self->counted.pairs[half_points]++;
    for (int game = 2 * pair; game < 2 * pair + 2; game++) {
        int32_t *first = slot_of(self, self->keys[game]);
        int twin = *first ? *first - 1 : game;
        if (twin != game)
            discount(self, max_int(twin, game) / 2);
        *first = min_int(twin, game) + 1;
    }
}
