/* The groups whose life or death changed in the course of a game of Go. */
#ifndef QS_REVIEW_FATES_H
#define QS_REVIEW_FATES_H

#include "review/review.h"

/* Gives each move its changes. It is called once, when the verdicts are final. */
void qs_find_fate_changes(game_review *review);

#endif
