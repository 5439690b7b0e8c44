/* The numbers of the search that SPSA tunes: train/gomoku/tune.c varies them by this table. A few
 * that were chosen by hand stand at the tops of pvs.c and root.c.
 *
 * Depths are in sixteenths of a ply, margins in score units, and policy logits by POLICY_SCALE. A
 * slope is what each ply of depth adds to the number above it. */
#ifndef QS_GOMOKU_SEARCH_TUNING_H
#define QS_GOMOKU_SEARCH_TUNING_H

#include <stdbool.h>

/* X(name, value with the tables, value with the network, a step that changes play noticeably) */
#define SEARCH_TUNING(X)                                                                           \
    /* Fractional plies: the depth that a move uses up. */                                         \
    X(quiet_cost, 19, 22, 2)                                                                       \
    X(four_cost, 10, 8, 3)                                                                         \
    X(defence_cost, 2, 5, 3)                                                                       \
    /* Reverse futility pruning, and razoring. */                                                  \
    X(futility_margin, 6, 30, 20)                                                                  \
    X(futility_slope, 37, 52, 12)                                                                  \
    X(futility_threatened, 89, 95, 25)                                                             \
    X(razor_margin, 141, 176, 30)                                                                  \
    X(razor_slope, 109, 130, 16)                                                                   \
    /* Late-move pruning, with counts in sixteenths; and policy pruning. */                        \
    X(lmp_count, 26, 20, 14)                                                                       \
    X(lmp_slope, 28, 18, 6)                                                                        \
    X(policy_margin, 103, 70, 30)                                                                  \
    X(policy_slope, 60, 56, 8)                                                                     \
    /* Late-move reductions, and internal iterative reduction. */                                  \
    X(lmr_scale, 52, 44, 14)                                                                       \
    X(lmr_policy, 24, 41, 6)                                                                       \
    X(lmr_cut_node, 2, 5, 5)                                                                       \
    X(lmr_non_pv, 13, 19, 5)                                                                       \
    X(lmr_threat, 11, 22, 5)                                                                       \
    X(lmr_defence, 2, 1, 5)                                                                        \
    X(iir_reduction, 8, 1, 5)                                                                      \
    /* Singular extensions. */                                                                     \
    X(singular_depth, 145, 144, 16)                                                                \
    X(singular_margin, 14, 11, 3)                                                                  \
    X(singular_extension, 24, 19, 4)                                                               \
    /* Move ordering. */                                                                           \
    X(history_gain, 47, 58, 8)                                                                     \
    X(history_weight, 132, 75, 24)                                                                 \
    X(killer_bonus, 56, 25, 24)                                                                    \
    X(countermove_bonus, 46, 50, 24)                                                               \
    /* The first aspiration window's margin, and the size of the quiescence search. */             \
    X(aspiration_window, 28, 25, 8)                                                                \
    X(leaf_vcf_nodes, 72, 78, 16)                                                                  \
    /* What reverse futility pruning adds to its margin, in percent of beta's size. */             \
    X(futility_growth, 0, 18, 8)                                                                   \
    /* Reductions after alpha has risen, and where the next ply keeps cutting off. */              \
    X(raised_alpha_reduction, 0, 12, 5)                                                            \
    X(lmr_cutoffs, 0, 6, 4)                                                                        \
    /* How much of the correction history counts, in percent. */                                   \
    X(correction_weight, 0, 100, 40)                                                               \
    /* How much of the network's risk counts in reverse futility pruning, in percent. */           \
    X(futility_risk, 0, 80, 30)

typedef struct search_tuning {
#define X(name, tables, network, step) int name;
    SEARCH_TUNING(X)
#undef X
} search_tuning;

static inline search_tuning default_tuning(bool has_network)
{
#define X(name, tables, network, step) (int[]){tables, network}[has_network],
    return (search_tuning){SEARCH_TUNING(X)};
#undef X
}

#endif
