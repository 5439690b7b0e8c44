/* A flag or a player's option that could change nothing is a mistake, and is refused. Limits that
 * suit any search, such as --threads, --memory and --seed, are let through. */
#ifndef QS_CLI_RELEVANCE_H
#define QS_CLI_RELEVANCE_H

#include "cli/options.h"

/* Both return DONE, or BAD_USAGE after saying why. The first waits for no record, and so leaves out
 * what depends on a record's game; the second is for when that is known. */
int check_relevance(const options *given);
int check_relevance_to(const options *given, const qs_board_options *game);

#endif
