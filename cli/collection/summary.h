/* Many reviews summed up by player and by opening, with the first mistakes that keep coming back.
 */
#ifndef QS_CLI_COLLECTION_SUMMARY_H
#define QS_CLI_COLLECTION_SUMMARY_H

#include <jansson.h>

#include "cli/options/options.h"

typedef struct review_summary {
    const options *opts;
    int games;
    json_t *players, *openings, *mistakes; /* objects of rows */
} review_summary;

review_summary summary_start(const options *opts);

/* Takes a review as review_json gives it. */
void summary_add(review_summary *self, const json_t *review);

/* The game's own line of text. */
void print_reviewed_game(const options *opts, const json_t *review);

/* As text, or with --json as one object. Frees the summary, even if it is not shown. */
void summary_finish(review_summary *self, bool is_shown, bool is_incomplete);

#endif
