/* From --opening-rule and a board's moves to the opening that they are in. */
#ifndef QS_CLI_SETUP_OPENING_H
#define QS_CLI_SETUP_OPENING_H

#include "cli/options/options.h"

/* It is over if the moves go beyond it, or if there is no rule. Dies if they break the rule;
 * `source` then starts the message. */
qs_opening setup_opening(const options *opts, qs_board *board, const char *source);

/* The colour that the player who acts next has now. */
static inline qs_colour acting_colour(const qs_opening *opening)
{
    return opening->player == opening->black_player ? QS_BLACK : QS_WHITE;
}

static inline bool opening_may(const qs_opening *opening, qs_action_kind kind)
{
    return opening->allowed >> kind & 1;
}

/* By its code or its name, in any letter case; or dies. */
const qs_named_opening *opening_named(const char *name);

#endif
