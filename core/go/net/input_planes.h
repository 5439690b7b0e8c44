/* The input planes of the Go network: a position as the side to move sees it, under one of the
 * eight symmetries of the board. */
#ifndef QS_GO_NET_INPUT_PLANES_H
#define QS_GO_NET_INPUT_PLANES_H

#include "go/net/position.h"
#include "kernels/kernels.h"
#include "net/partition.h"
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
    PLANES,
};
_Static_assert((int)PLANES == CHANNEL_BLOCK, "every plane has a use");

/* The partitions that the residual blocks pool over. */
enum {
    BY_CHAINS, /* and empty regions */
    BY_GROUPS, /* stones with the points that they dominate, and the rest */
    BY_BOARD,
    PARTITIONS,
};
_Static_assert((int)PARTITIONS == MAX_PARTITIONS, "every partition has a use");

/* A pixel is a point of the turned board. They are numbered row by row. */
typedef struct go_inputs {
    int width, height;
    uint16_t pixels[POINT_LIMIT]; /* where the symmetry puts each point */
    uint8_t planes[MAX_POINTS][PLANES];
    partition partitions[PARTITIONS];
    go_board scratch;
} go_inputs;

/* Fills in only the sizes and the pixels. */
void qs_go_inputs_map(go_inputs *inputs, const go_board *board, int symmetry);

void qs_go_inputs_fill(go_inputs *inputs, const kernels *chosen, const go_position *position,
                       int symmetry);

/* Writes the planes as a tensor by pixel. */
void qs_go_inputs_widen(const go_inputs *restrict inputs, int32_t *restrict tensor);

#endif
