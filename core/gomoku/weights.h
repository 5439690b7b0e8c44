/* The fitted numbers behind evaluation and move order. train/fit.c writes weights.c. */
#ifndef QS_GOMOKU_WEIGHTS_H
#define QS_GOMOKU_WEIGHTS_H

#include "gomoku/shapes.h"

/* Renju's colours play different games. All other rules share one set. */
enum { WEIGHTS_PLAIN, WEIGHTS_RENJU_BLACK, WEIGHTS_RENJU_WHITE, WEIGHT_SETS };

/* What the shapes that one colour would make on a point say about it. */
enum {
    TERM_MOVING,  /* its value, when that colour is to move */
    TERM_WAITING, /* its value otherwise */
    TERM_ATTACK,  /* its rank as a move for that colour */
    TERM_DEFENCE, /* its rank as a move for the other */
    TERMS,
};

enum {
    VALUE_PER_SCORE = 8, /* a hundred small values add up, so they need finer steps than scores */
    RANK_PER_LOGIT = 8,
    LINKS = DIRECTIONS - 1,
    SHAPE_PAIRS = SHAPE_COUNT * (SHAPE_COUNT + 1) / 2,
    THREAT_GRADES = 7,
    NEARNESS_REACH = 5,
};

typedef struct weight_set {
    /* Sort a point's four shapes. Each term is a sum over the three pairs of neighbours. */
    int16_t links[TERMS][LINKS][SHAPE_PAIRS];
    /* A value, by the gravest threats that this colour, to move, and the other can make. */
    int16_t initiative[THREAT_GRADES][THREAT_GRADES];
    /* A rank, by the rows and columns from the last move and from the one before it. */
    int16_t nearness[2][NEARNESS_REACH + 1][NEARNESS_REACH + 1];
} weight_set;

extern const weight_set qs_weights[WEIGHT_SETS];

static inline int weight_set_of(qs_rules rules, int colour)
{
    return rules == QS_RENJU ? WEIGHTS_RENJU_BLACK + colour : WEIGHTS_PLAIN;
}

#endif
