/* The searches of a review of Go. Any of them may be left undone for lack of time. */
#ifndef QS_REVIEW_GO_ANALYSIS_H
#define QS_REVIEW_GO_ANALYSIS_H

#include "review/reviewer.h"

/* Searches the position after a move. The result takes the place of that of a shorter search. */
qs_status qs_go_first_look(reviewer *self, review_step *step, qs_request request);

/* Searches the positions after and before a move, with one of some parts of the budget that is
 * left. */
qs_status qs_go_second_look(reviewer *self, review_step *step, int parts);

#endif
