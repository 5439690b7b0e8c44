/* The end of a game: when the Go player fills the dame (neutral points), and when it passes. */
#ifndef QS_GO_PLAYER_PASSING_H
#define QS_GO_PLAYER_PASSING_H

#include "go/player/searches.h"

/* After the main search. Near the end of a game it may put another line first. */
void qs_go_decide_passing(go_player *self);

#endif
