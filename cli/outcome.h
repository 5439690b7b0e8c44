/* What `analyze` and `solve` say of a position in which there is nothing to search. */
#ifndef QS_CLI_OUTCOME_H
#define QS_CLI_OUTCOME_H

#include "cli/options.h"

/* Gives the verdict behind a search's failure, or the error. Returns the exit status. */
int print_outcome(const options *given, const qs_board *board, qs_status status);

#endif
