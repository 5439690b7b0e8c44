/* The moves of a Go game that the solver shows to have lost or saved a group. */
#ifndef QS_REVIEW_READ_FATES_H
#define QS_REVIEW_READ_FATES_H

#include "review/reviewer.h"

/* Gives the steps their proven fate changes, with what is left of the budget. */
void qs_read_fate_changes(reviewer *self);

#endif
