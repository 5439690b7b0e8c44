/* The searches of a review of a row game. */
#ifndef QS_REVIEW_ROW_ANALYSIS_H
#define QS_REVIEW_ROW_ANALYSIS_H

#include "review/reviewer.h"

/* Searches the position after a move, which may leave it unsearched for lack of time. */
qs_status qs_row_first_look(reviewer *self, review_step *step, qs_request request);

/* The second look at a move, with one of some parts of the budget that is left. If the position
 * after it is proven, the one before gets one of `parts_once_proven`. */
qs_status qs_row_second_look(reviewer *self, review_step *step, int parts, int parts_once_proven);

#endif
