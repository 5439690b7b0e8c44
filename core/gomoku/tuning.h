/* Every tuned number of the search. train/tune.c varies them by this table.
 *
 * Depths are in sixteenths of a ply, margins in score units, and ranks in 1/64 of a logit. */
#ifndef QS_GOMOKU_TUNING_H
#define QS_GOMOKU_TUNING_H

/* X(name, value, a step that changes play noticeably) */
#define SEARCH_TUNING(X)                                                                           \
    /* The depth that a move uses up. */                                                           \
    X(quiet_cost, 19, 2)                                                                           \
    X(four_cost, 10, 3)                                                                            \
    X(defence_cost, 2, 3)                                                                          \
    /* Giving up on a position by its estimate: a margin, and more for each ply of depth. */       \
    X(futility_margin, 6, 20)                                                                      \
    X(futility_slope, 37, 12)                                                                      \
    X(futility_threatened, 89, 25)                                                                 \
    X(razor_margin, 141, 30)                                                                       \
    X(razor_slope, 109, 16)                                                                        \
    /* Leaving out late or poorly ranked moves. Move counts are in sixteenths. */                  \
    X(move_count, 26, 14)                                                                          \
    X(move_count_slope, 28, 6)                                                                     \
    X(rank_gap, 103, 30)                                                                           \
    X(rank_gap_slope, 60, 8)                                                                       \
    /* Searching them less deeply. */                                                              \
    X(reduction_scale, 52, 14)                                                                     \
    X(reduction_by_rank, 24, 6)                                                                    \
    X(reduction_at_cut, 2, 5)                                                                      \
    X(reduction_off_pv, 13, 5)                                                                     \
    X(reduction_of_threat, 11, 5)                                                                  \
    X(reduction_of_defence, 2, 5)                                                                  \
    X(reduction_unknown, 8, 5)                                                                     \
    /* Searching a move more deeply when it alone is good. */                                      \
    X(singular_depth, 145, 16)                                                                     \
    X(singular_margin, 14, 3)                                                                      \
    X(singular_extension, 24, 4)                                                                   \
    /* Move order. */                                                                              \
    X(history_gain, 47, 8)                                                                         \
    X(history_weight, 132, 24)                                                                     \
    X(killer_rank, 56, 24)                                                                         \
    X(counter_rank, 46, 24)                                                                        \
    /* Others. */                                                                                  \
    X(aspiration_window, 28, 8)                                                                    \
    X(leaf_vcf_nodes, 72, 16)

typedef struct search_tuning {
#define X(name, value, step) int name;
    SEARCH_TUNING(X)
#undef X
} search_tuning;

static inline search_tuning default_tuning(void)
{
#define X(name, value, step) value,
    return (search_tuning){SEARCH_TUNING(X)};
#undef X
}

#endif
