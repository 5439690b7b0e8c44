/* UCT (Kocsis and Szepesvari, 2006) in floating point, to compare the fixed-point search with. */
#ifndef QS_SUPPORT_STUDY_FLOAT_UCT_H
#define QS_SUPPORT_STUDY_FLOAT_UCT_H

#include <quinstone/player.h>

/* A move that wins at once, or else the most visited, after so many playouts. The game must be in
 * play, and have a playout. */
qs_move float_uct_move(const qs_game *game, void *state, uint64_t playouts, uint64_t seed);

#endif
