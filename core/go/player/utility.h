/* What the Go search maximises. As in KataGo (Wu, 2019), it is mostly the win rate, with two terms
 * that reward the lead, so that points still count when the game is decided. The static one is
 * nearly flat. The dynamic one is steepest around the lead that the root expects. */
#ifndef QS_GO_PLAYER_UTILITY_H
#define QS_GO_PLAYER_UTILITY_H

#include "search/puct/values.h"

/* Leads are in hundredths, with komi, for the side to move at the root. */
typedef struct go_utility {
    int side;      /* of the board, or the mean of two */
    int even_lead; /* that counts as an even game: 0, unless there is a dynamic komi */
    int centre;    /* of the dynamic term */
} go_utility;

/* Moves the centre toward the lead that is expected, unless it is near enough. */
void qs_go_utility_follow(go_utility *utility, int expected_lead);

/* The context is a go_utility. */
puct_utility qs_go_utility;

#endif
