#include "host/library/position.h"

#include "base/symmetry.h"
#include "rules/position_key.h"

keyed_position position_of(const qs_board *board)
{
    keyed_position self = {board->options, board->game.turn};
    for (int point = 0; point < POINT_LIMIT; point++)
        if (board->game.grid.stones[point] <= QS_WHITE)
            position_toggle(&self, point, board->game.grid.stones[point]);
    return self;
}

qs_board position_board(const keyed_position *self)
{
    qs_board board = {self->game};
    board_clear(&board);
    qs_row_set_stones(&board.game, self->stones);
    qs_row_set_turn(&board.game, self->turn);
    return board;
}

bool position_is_empty_at(const keyed_position *self, qs_point point)
{
    return point >= 0 && point_x(point) < self->game.width && point_y(point) < self->game.height &&
           !set_has(&self->stones[QS_BLACK], point) && !set_has(&self->stones[QS_WHITE], point);
}

static int symmetries_of(const keyed_position *self)
{
    return symmetry_count(self->game.width, self->game.height);
}

qs_point position_map(const keyed_position *self, int symmetry, qs_point point)
{
    return point < 0 ? point : symmetry_apply(symmetry, point, self->game.width, self->game.height);
}

void position_toggle(keyed_position *self, qs_point point, qs_colour colour)
{
    (set_has(&self->stones[colour], point) ? set_remove : set_add)(&self->stones[colour], point);
    for (int symmetry = 0; symmetry < symmetries_of(self); symmetry++)
        self->hashes[symmetry] ^= key_of_point(position_map(self, symmetry, point), colour);
}

void position_play(keyed_position *self, qs_point move)
{
    if (move != QS_PASS)
        position_toggle(self, move, self->turn);
    self->turn = opponent(self->turn);
}

void position_undo(keyed_position *self, qs_point move)
{
    self->turn = opponent(self->turn);
    if (move != QS_PASS)
        position_toggle(self, move, self->turn);
}

filed_key position_filed(const keyed_position *self)
{
    uint64_t settings = qs_key_of_settings(&self->game, self->turn);
    int least = 0;
    for (int symmetry = 1; symmetry < symmetries_of(self); symmetry++)
        if ((self->hashes[symmetry] ^ settings) < (self->hashes[least] ^ settings))
            least = symmetry;
    return (filed_key){(int64_t)(self->hashes[least] ^ settings), least};
}

qs_point position_stored_move(const keyed_position *self, qs_point move)
{
    int first = position_filed(self).symmetry;
    qs_point stored = position_map(self, first, move);
    for (int symmetry = first + 1; symmetry < symmetries_of(self); symmetry++)
        if (self->hashes[symmetry] == self->hashes[first])
            stored = min_int(stored, position_map(self, symmetry, move));
    return stored;
}

qs_point position_unmap(const keyed_position *self, qs_point stored)
{
    return position_map(self, symmetry_inverse(position_filed(self).symmetry), stored);
}
