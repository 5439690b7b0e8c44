/* Deciding which stones are dead. Each function takes a board with none marked, unless it says
 * otherwise, and sets its dead stones and the ownership. */
#ifndef QS_GO_LIFE_DEAD_STONES_H
#define QS_GO_LIFE_DEAD_STONES_H

#include "go/life/ownership.h"

/* By the network's ownership and Benson's algorithm. */
void qs_dead_stones_by_network(ownership_map *ownership, marked_board *marked);

/* By playouts alone, and by all means. For both, qs_ownership_start must have been called. */
void qs_dead_stones_by_playouts(ownership_map *ownership, marked_board *marked);
void qs_dead_stones_find(ownership_map *ownership, marked_board *marked, bool bent_four_is_dead);

/* After any of those, for a game that ended with much of the board open. A weak chain is not dead
 * unless it is shut in. */
void qs_dead_stones_revive_unsurrounded(ownership_map *ownership, marked_board *marked);

/* Takes the marked stones as given. qs_ownership_start must have been called without them. */
void qs_dead_stones_accept(ownership_map *ownership, const marked_board *marked);

#endif
