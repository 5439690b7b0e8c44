/* `review` of many games. */
#ifndef QS_CLI_COLLECTION_REVIEWS_H
#define QS_CLI_COLLECTION_REVIEWS_H

#include "cli/options/options.h"

/* Returns the exit status. */
int review_games(const options *opts);

#endif
