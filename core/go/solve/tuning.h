/* The solver's tuned numbers. */
#ifndef QS_GO_SOLVE_TUNING_H
#define QS_GO_SOLVE_TUNING_H

/* A new node's proof numbers are products of powers. A weight is an exponent, in sixteenths. */
enum {
    LEAST_GUESS = 96,    /* the base-2 logarithm of the least proof number, in sixteenths */
    SIZE_WEIGHT = 22,    /* of the size that the network expects of the proof */
    DOUBT_WEIGHT = 5,    /* of one over its chance that there is such a proof */
    SHARE_WEIGHT = 14,   /* of a move's prior, in the work to refute it before it is tried */
    UNTRIED_WEIGHT = 14, /* of one over that, in the work to win with it */
    PRIOR_WEIGHT = 6,    /* the same, once it is tried, and on top of that before */
    MOST_COST = 150,     /* no prior is less than 2^(-MOST_COST / 16) */
};

/* In sixteenths. */
enum {
    SUM_WEIGHT = 8, /* what all but the largest count for, in a sum of proof numbers */
    EPSILON =
        24, /* by how much a move may fall behind the next best, before the search leaves it */
};

/* A chain faces the open board if it has so many liberties in a space of so many points. */
enum { OPEN_SPACE = 20, OUTER_LIBERTIES = 2, SAFE_LIBERTIES = 3 };

/* The margins of regions: for the first reading with each side to move, and for checking a kill. */
enum { KILL_MARGIN = 1, LIFE_MARGIN = 2, PROOF_MARGIN = 3, TIGHT_PROOF_MARGIN = 1 };

#endif
