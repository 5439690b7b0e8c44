/* The tuned numbers of Go's playouts and player. */
#ifndef QS_GO_TUNING_H
#define QS_GO_TUNING_H

enum {
    /* How often a playout looks for each kind of move, in 256ths. */
    RESCUE_CHANCE = 240,
    CAPTURE_CHANCE = 235,
    VITAL_CHANCE = 240,
    DEFENCE_CHANCE = 220,
    ATTACK_CHANCE = 120,
    THROW_IN_CHANCE = 100,
    FOLLOW_UP_CHANCE = 160,
    BETTER_SHAPE_CHANCE = 250,   /* of two points drawn, for a move anywhere */
    PLAYOUT_MOVES_PER_POINT = 3, /* a playout caught in a cycle ends after so many */

    /* A playout answers by shape more often, and more surely, than people do. */
    NO_REPLY_ODDS = 16,
    REPLY_EVEN_LOGIT = -27,
    REPLY_SHARPNESS_PERCENT = 145,

    PASS_LOGIT = -64, /* below the likeliest move's */

    /* The search acts as if White had so many more points for each handicap stone, falling to none
     * when this share of the board has been played. */
    HANDICAP_STONE_POINTS = 8,
    HANDICAP_FADE_PERCENT = 55,

    /* Winning chances, in percent. */
    HOPELESS_PERCENT = 7,
    FOREGONE_PERCENT = 15, /* or that far from certain: any move will do, as far as MCTS can tell */
    TIDY_MOVE_PERCENT =
        5, /* what a move outside the territories may cost, and still be preferred */
};

#endif
