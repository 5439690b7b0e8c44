/* A position of a row game as the library files it: under qs_board_key, which is kept up to date
 * move by move. Whatever the library stores about points is in the orientation that has that key.
 */
#ifndef QS_HOST_LIBRARY_POSITION_H
#define QS_HOST_LIBRARY_POSITION_H

#include "rules/board.h"

typedef struct keyed_position {
    qs_board_options game;
    qs_colour turn;
    point_set stones[2];
    uint64_t hashes[SYMMETRIES]; /* of the stones alone */
} keyed_position;

keyed_position position_of(const qs_board *board);
qs_board position_board(const keyed_position *self);

bool position_is_empty_at(const keyed_position *self, qs_point point);
void position_toggle(keyed_position *self, qs_point point, qs_colour colour);

/* The move may be a pass. */
void position_play(keyed_position *self, qs_point move);
void position_undo(keyed_position *self, qs_point move);

typedef struct filed_key {
    int64_t key;
    int symmetry; /* that takes the position to the stored orientation */
} filed_key;

filed_key position_filed(const keyed_position *self);

/* A move as it is stored, which is the same for its mirror images; and any point the other way. */
qs_point position_stored_move(const keyed_position *self, qs_point move);
qs_point position_map(const keyed_position *self, int symmetry, qs_point point);
qs_point position_unmap(const keyed_position *self, qs_point stored);

#endif
