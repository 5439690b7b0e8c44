/* Every tuned number of the search. train/tune.c varies them by this table.
 *
 * Depths are in sixteenths of a ply, margins in score units, and ranks in 1/64 of a logit. */
#ifndef QS_GOMOKU_TUNING_H
#define QS_GOMOKU_TUNING_H

/* X(name, value, a step that changes play noticeably) */
#define SEARCH_TUNING(X)                                                                           \
    /* The depth that a move uses up. */                                                           \
    X(quiet_cost, 16, 2)                                                                           \
    X(four_cost, 16, 3)                                                                            \
    X(defence_cost, 8, 3)                                                                          \
    /* Giving up on a position by its estimate: a margin, and more for each ply of depth. */       \
    X(futility_margin, 30, 20)                                                                     \
    X(futility_slope, 60, 12)                                                                      \
    X(futility_threatened, 30, 25)                                                                 \
    X(razor_margin, 120, 30)                                                                       \
    X(razor_slope, 80, 16)                                                                         \
    /* Leaving out late or poorly ranked moves. Move counts are in sixteenths. */                  \
    X(move_count, 48, 14)                                                                          \
    X(move_count_slope, 24, 6)                                                                     \
    X(rank_gap, 130, 30)                                                                           \
    X(rank_gap_slope, 30, 8)                                                                       \
    /* Searching them less deeply. */                                                              \
    X(reduction_scale, 64, 14)                                                                     \
    X(reduction_by_rank, 20, 6)                                                                    \
    X(reduction_at_cut, 12, 5)                                                                     \
    X(reduction_off_pv, 12, 5)                                                                     \
    X(reduction_of_threat, 6, 5)                                                                   \
    X(reduction_of_defence, 4, 5)                                                                  \
    X(reduction_unknown, 8, 5)                                                                     \
    /* Searching a move more deeply when it alone is good. */                                      \
    X(singular_depth, 96, 16)                                                                      \
    X(singular_margin, 8, 3)                                                                       \
    X(singular_extension, 16, 4)                                                                   \
    /* Move order. */                                                                              \
    X(history_gain, 24, 8)                                                                         \
    X(history_weight, 96, 24)                                                                      \
    X(killer_rank, 64, 24)                                                                         \
    X(counter_rank, 48, 24)                                                                        \
    X(aspiration_window, 30, 8)                                                                    \
    X(leaf_vcf_nodes, 60, 16)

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
