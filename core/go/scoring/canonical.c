#include "go/scoring/canonical.h"

#include "base/memory.h"
#include "base/random.h"
#include "base/regions.h"
#include "base/symmetry.h"

static int image_of(const go_game *game, int transform, int point)
{
    return point < 0 ? point
                     : symmetry_apply(transform % SYMMETRIES, point, game->board.width,
                                      game->board.height);
}

static int ko_point_of(int cell)
{
    return cell == NO_CELL ? QS_NO_POINT : point_of(cell);
}

static uint64_t key_of_stones(const go_game *game, const point_set stones[2], int transform)
{
    uint64_t key = 0;
    for (int colour = QS_BLACK; colour <= QS_WHITE; colour++)
        for (int y = 0; y < game->board.height; y++)
            for (uint32_t row = stones[colour].rows[y]; row; row &= row - 1)
                key += zobrist_key(image_of(game, transform, QS_POINT(lowest_bit(row), y)),
                                   colour ^ transform / SWAPS_COLOURS);
    return key;
}

static uint64_t key_of_play(const go_game *game, int transform)
{
    uint64_t key = hash_of((uint64_t)(game->turn ^ transform / SWAPS_COLOURS));
    for (int i = max_int(game->move_count - RECENT_MOVES, 0); i < game->move_count; i++)
        key = hash_of(key ^ (uint32_t)image_of(game, transform, game->moves[i].point));
    return key;
}

void qs_canonical_init(canonical_game *self, const go_game *game, bool has_ended)
{
    const go_board *board = &game->board;
    point_set stones[2];
    qs_go_board_stones(board, stones);
    *self =
        (canonical_game){max_int(board->width, board->height), min_int(board->width, board->height),
                         .rules = game->parts, .original = game};
    uint64_t least[2] = {UINT64_MAX, UINT64_MAX};
    for (int transform = 0; transform < TRANSFORMS; transform++) {
        if ((transform & TRANSPOSE ? board->height : board->width) != self->width)
            continue;
        uint64_t keys[2] = {key_of_stones(game, stones, transform),
                            has_ended ? 0 : key_of_play(game, transform)};
        int deciding = keys[0] == least[0];
        if (keys[deciding] < least[deciding]) {
            self->transforms = 0;
            copy_bytes(least, keys, sizeof keys);
        }
        self->transforms |= (uint32_t)(keys[0] == least[0] && keys[1] == least[1]) << transform;
    }
    for (int colour = QS_BLACK; colour <= QS_WHITE; colour++)
        self->stones[canonical_colour(self, colour)] = qs_canonical_points(self, &stones[colour]);
    self->ko_point = image_of(game, lowest_bit(self->transforms),
                              has_ended ? QS_NO_POINT : ko_point_of(board->ko_cell));
    self->ko_colour = canonical_colour(self, board->ko_colour);
}

point_set qs_canonical_points(const canonical_game *self, const point_set *original)
{
    point_set image = {0}, rest = *original;
    for (int point; (point = set_pop(&rest)) != QS_NO_POINT;)
        set_add(&image, image_of(self->original, lowest_bit(self->transforms), point));
    return image;
}

static int cell_image(const canonical_game *self, int cell)
{
    return cell == NO_CELL
               ? cell
               : cell_of(image_of(self->original, lowest_bit(self->transforms), point_of(cell)));
}

go_position qs_canonical_position(const canonical_game *self, go_board *board, bool has_ended)
{
    go_position position = qs_go_position(self->original);
    int sign = canonical_colour(self, QS_BLACK) == QS_BLACK ? 1 : -1;
    qs_go_board_init(board, self->width, self->height, self->stones);
    position.board = board;
    position.turn = has_ended ? QS_BLACK : canonical_colour(self, position.turn);
    position.komi *= sign;
    position.bonus = self->rules.counts_area ? 0 : -go_half_point_for(position.turn);
    if (has_ended) {
        position.banned = (point_set){0};
        qs_go_position_forget(&position, 2);
        return position;
    }
    board->ko_cell = cell_image(self, self->original->board.ko_cell);
    board->ko_colour = self->ko_colour;
    for (int ago = 0; ago < RECENT_MOVES; ago++)
        position.recent[ago] =
            image_of(self->original, lowest_bit(self->transforms), position.recent[ago]);
    for (go_change *each = position.changes; each < position.changes + EARLIER_BOARDS; each++)
        *each = (go_change){qs_canonical_points(self, &each->removed),
                            cell_image(self, each->ko_cell_before)};
    position.banned = qs_canonical_points(self, &position.banned);
    return position;
}

static int original_of(const canonical_game *self, int transform, int point)
{
    return symmetry_apply(symmetry_inverse(transform % SYMMETRIES), point, self->width,
                          self->height);
}

int qs_original_point(const canonical_game *self, int point)
{
    return point < 0 ? point : original_of(self, lowest_bit(self->transforms), point);
}

point_set qs_original_points(const canonical_game *self, const point_set *points)
{
    point_set common = qs_set_rectangle(self->original->board.width, self->original->board.height);
    for (uint32_t left = self->transforms; left; left &= left - 1) {
        point_set image = {0}, rest = *points;
        for (int point; (point = set_pop(&rest)) != QS_NO_POINT;)
            set_add(&image, original_of(self, lowest_bit(left), point));
        common = qs_set_and(&common, &image);
    }
    return common;
}

void qs_original_values(const canonical_game *self, int16_t values[POINT_LIMIT])
{
    int16_t sums[POINT_LIMIT] = {0};
    for (uint32_t left = self->transforms; left; left &= left - 1) {
        int transform = lowest_bit(left), sign = transform < SWAPS_COLOURS ? 1 : -1;
        for (int y = 0; y < self->height; y++) {
            for (int point = QS_POINT(0, y); point < QS_POINT(self->width, y); point++) {
                int16_t *sum = &sums[original_of(self, transform, point)];
                *sum = (int16_t)(*sum + sign * values[point]);
            }
        }
    }
    for (int point = 0; point < POINT_LIMIT; point++)
        values[point] = (int16_t)(sums[point] / max_int(popcount(self->transforms), 1));
}
