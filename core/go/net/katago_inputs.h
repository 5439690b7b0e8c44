/* The input features of KataGo's networks, in their version 7 (Wu, "Accelerating Self-Play Learning
 * in Go", 2019, has an earlier one). Those of the encore stay zero, as our games never reach it. */
#ifndef QS_GO_NET_KATAGO_INPUTS_H
#define QS_GO_NET_KATAGO_INPUTS_H

#include "go/net/position.h"

/* Where there are two, the first is the mover's. */
enum {
    SPATIAL_BOARD,
    SPATIAL_STONE,
    SPATIAL_LIBERTIES = SPATIAL_STONE + 2, /* one, two and three */
    SPATIAL_KO = SPATIAL_LIBERTIES + 3,
    SPATIAL_RECENT = SPATIAL_KO + 3,                  /* the last move first */
    SPATIAL_LADDERED = SPATIAL_RECENT + RECENT_MOVES, /* now, and on the boards before */
    SPATIAL_LADDER_START = SPATIAL_LADDERED + 1 + EARLIER_BOARDS,
    SPATIAL_AREA,
    SPATIAL_FEATURES = SPATIAL_AREA + 4,
};

enum {
    GLOBAL_PASSED, /* the last move first */
    GLOBAL_KOMI = GLOBAL_PASSED + RECENT_MOVES,
    GLOBAL_SUPERKO,
    GLOBAL_POSITIONAL,
    GLOBAL_SUICIDE,
    GLOBAL_TERRITORY,
    GLOBAL_SEKI_TAX,
    GLOBAL_GROUP_TAX,
    GLOBAL_PASS_ENDS = GLOBAL_GROUP_TAX + 3,
    GLOBAL_HAS_ADVANTAGE,
    GLOBAL_ADVANTAGE, /* half the mover's playout doubling advantage */
    GLOBAL_BUTTON,
    GLOBAL_KOMI_PARITY,
    GLOBAL_FEATURES,
};

enum { GLOBAL_ONE = 1 << 16 };

typedef struct katago_inputs {
    point_set spatial[SPATIAL_FEATURES]; /* on the unturned board */
    int32_t global[GLOBAL_FEATURES];     /* Q16; the komi stays below 33, and the rest below 2 */
} katago_inputs;

void qs_katago_inputs_fill(katago_inputs *inputs, const go_position *position);

#endif
