/* The input planes of the Go network: a position as the side to move sees it, under one of the
 * eight symmetries of the board. */
#ifndef QS_GO_NET_INPUT_PLANES_H
#define QS_GO_NET_INPUT_PLANES_H

#include "go/net/position.h"
#include "net/resnet.h"

enum { COUNTED_LIBERTIES = 4 };

/* Of a pair of planes, the first is for the side to move. The weights depend on this order. */
enum {
    PLANE_BOARD,
    PLANE_STONE,
    PLANE_LIBERTIES = PLANE_STONE + 2, /* two for each count */
    PLANE_LADDERED = PLANE_LIBERTIES + 2 * COUNTED_LIBERTIES,
    PLANE_LADDER_START = PLANE_LADDERED + 2, /* where to play to catch such a chain */
    PLANE_SAFE = PLANE_LADDER_START + 2,     /* by Benson's algorithm */
    PLANE_TERRITORY = PLANE_SAFE + 2,        /* by Bouzy's */
    PLANE_SELF_ATARI = PLANE_TERRITORY + 2,
    PLANE_EYE = PLANE_SELF_ATARI + 2,
    PLANE_KO = PLANE_EYE + 2,
    PLANE_RECENT,
    PLANE_PASSES = PLANE_RECENT + PLAIN_RECENT_MOVES, /* the last move passed; the last two did */
    PLANE_EDGES = PLANE_PASSES + 2, /* nearness to the nearer edge, and to the other */
    PLANE_CHAIN_SIZE = PLANE_EDGES + 2,
};
_Static_assert(PLANE_CHAIN_SIZE + 1 == PLANES, "every plane has a use");

/* The partitions that the residual blocks pool over. */
enum {
    BY_CHAINS, /* and empty regions */
    BY_GROUPS, /* stones with the points that they dominate, and the rest */
    BY_BOARD,
};
_Static_assert(BY_BOARD + 1 == PARTITIONS, "every partition has a use");

typedef struct go_inputs {
    resnet_input net;
    uint16_t pixels[POINT_LIMIT]; /* where the symmetry puts each point */
    go_board scratch;
} go_inputs;

void qs_go_inputs_fill(go_inputs *inputs, const kernels *chosen, const go_position *position,
                       int symmetry);

#endif
