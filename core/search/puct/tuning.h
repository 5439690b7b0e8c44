/* The constants of a PUCT search. Utilities run from 0 to 1. */
#ifndef QS_SEARCH_PUCT_TUNING_H
#define QS_SEARCH_PUCT_TUNING_H

#include "base/fixed.h"

#define FIXED_THOUSANDTHS(n) ((fixed)((uint64_t)(n)*FIXED_ONE / 1000))

typedef struct puct_tuning {
    fixed c; /* the weight of exploration */
    fixed fpu_reduction, root_fpu_reduction;

    /* A plain search, which is AlphaZero's, has no use for the rest. */

    fixed c_per_deviation; /* added to c, times the standard deviation of a node's utility */
    fixed usual_deviation; /* stands for that while a node has few visits */
    fixed c_growth;        /* c grows by this share of ln(1 + visits / C_GROWTH_VISITS) */
    fixed root_noise;      /* flattens the root's priors, and adds a random bonus to its moves */
    fixed value_weighting; /* how fast a child's say in its parent's value falls as it gets worse */
    fixed bias_share;      /* of its pattern's mean error, by which an evaluation is corrected */
    fixed lcb_deviations;  /* how many standard errors a lower confidence bound is below its mean */
    fixed lcb_visit_share; /* of the most visits, which a move needs to be chosen by that bound */
} puct_tuning;

enum { C_GROWTH_VISITS = 500 };

/* For a plain search. `c` is in thousandths, and 0 means AlphaZero's. */
static inline puct_tuning plain_tuning(int c)
{
    enum { USUAL_C = 1250, FPU_REDUCTION = 125 };
    return (puct_tuning){FIXED_THOUSANDTHS(c ? c : USUAL_C), FIXED_THOUSANDTHS(FPU_REDUCTION),
                         FIXED_THOUSANDTHS(FPU_REDUCTION)};
}

#endif
