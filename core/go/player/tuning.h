/* The tuned numbers of the Go player. Those of RAVE, which serves any game, are in
 * search/mcts/rave.c. */
#ifndef QS_GO_PLAYER_TUNING_H
#define QS_GO_PLAYER_TUNING_H

/* search/puct/tuning.h explains these. They and the utility's start from KataGo's usual settings,
 * on a scale of utilities from 0 to 1. */
#define GO_PUCT_TUNING                                                                             \
    {                                                                                              \
        .c = FIXED_THOUSANDTHS(55), .fpu_reduction = FIXED_THOUSANDTHS(70),                        \
        .root_fpu_reduction = FIXED_THOUSANDTHS(35), .c_per_deviation = FIXED_THOUSANDTHS(2100),   \
        .usual_deviation = FIXED_THOUSANDTHS(140), .c_growth = FIXED_THOUSANDTHS(450),             \
        .value_weighting = FIXED_THOUSANDTHS(1200), .bias_share = FIXED_THOUSANDTHS(450),          \
        .lcb_deviations = FIXED_THOUSANDTHS(5000), .lcb_visit_share = FIXED_THOUSANDTHS(150),      \
    }

enum {
    /* The utility: the weights of its two terms for the lead, and how far they reach, as shares of
     * the board's side. The centre of the dynamic one is pulled a share of the way toward an even
     * game. It moves only by more than its reach over the divisor, since the whole tree must
     * follow. */
    STATIC_PERCENT = 7,
    DYNAMIC_PERCENT = 22,
    STATIC_REACH_PERCENT = 300,
    DYNAMIC_REACH_PERCENT = 115,
    CENTRE_PULL_PERCENT = 20,
    RECENTRE_DIVISOR = 8,

    PASS_LOGIT = -64, /* without a network: the pass's logit, less that of the likeliest move */

    /* Dynamic komi gives White extra points for each handicap stone. They fall to none by the time
     * that stones cover the given share of the board. */
    HANDICAP_STONE_POINTS = 8,
    HANDICAP_FADE_PERCENT = 55,

    /* A network that reads the komi is told instead that White searches more than Black: by so many
     * hundredths of a doubling for each of those points. It falls in steps, since each empties the
     * cache. */
    DOUBLING_PER_POINT = 6,
    DOUBLING_STEP = 25,
    MAX_HANDICAP_DOUBLING = 275,

    /* The player resigns below these win rates, once it has searched this many playouts. Playouts
     * are slow to give up hope, and a network is quick to. */
    RESIGN_PERCENT = 7,
    NETWORK_RESIGN_PERCENT = 3,
    MIN_TO_RESIGN = 500,

    /* The game is decided when either side's win rate is below this. */
    DECIDED_PERCENT = 15,

    /* The end may be near when less than DOUBTFUL_PERCENT of the board is empty points whose
     * ownership is weaker than OWNED_PER_MILLE. */
    OWNED_PER_MILLE = 500,
    DOUBTFUL_PERCENT = 15,
    SCORING_MS = 30,     /* with less time on the clock, the scorer is asked only about passes */
    PASSING_DIVISOR = 4, /* the search of the dame gets the main search's nodes over this */

    /* A dame or the pass replaces the best move, unless it loses this much win rate or, by the
     * network, this many points. After fewer playouts than MIN_TO_COMPARE, win rates are too
     * noisy to compare. */
    DAME_PERCENT = 5,
    DAME_POINTS = 2,
    MIN_TO_COMPARE = 100,

    /* Before a pass, two searches of at least this size look for a stone that gains these points.
     */
    PASS_CHECK_VISITS = 64,
    PASS_CHECK_PLAYOUTS = 200,
    PASS_CHECK_AREA_POINTS = 3,
    PASS_CHECK_TERRITORY_POINTS = 4,
};

#endif
