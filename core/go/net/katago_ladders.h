/* Ladders as KataGo's input features define them. A chain is laddered if a series of ataris takes
 * it however it runs, or captures a neighbour. It wins every ko but a double ko. */
#ifndef QS_GO_NET_KATAGO_LADDERS_H
#define QS_GO_NET_KATAGO_LADDERS_H

#include "rules/go_board.h"

/* Less than a go_board: the search plays few moves, and must take them back. */
typedef struct ladder_board {
    int height, ko_cell;
    uint8_t stones[CELL_LIMIT];
} ladder_board;

typedef struct ladder_report {
    point_set laddered;  /* chains in atari whose owner moves first, or with two liberties if not */
    point_set starts[2]; /* the ataris that catch the latter, by the chain's colour */
} ladder_report;

ladder_report qs_katago_ladders(const ladder_board *board);

#endif
