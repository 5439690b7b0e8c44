/* Deletes the analysis after a position, by Yixin-Board's filters. Games stay. It needs a
 * transaction that writes. */
#ifndef QS_HOST_LIBRARY_PRUNING_H
#define QS_HOST_LIBRARY_PRUNING_H

#include "host/library/view.h"

/* A move that matches is deleted with all that follows it. */
typedef struct prune_filter {
    unsigned results;  /* a bit for each qs_proof of the move */
    bool is_recursive; /* the moves after one that does not match are tested too */
    bool lacks_length; /* only wins and losses of unknown length match */
    int most_plies;    /* or else only those within so many, unless this is 0 */
} prune_filter;

/* Such as "nonwl", "wlrecursive", or "" for every move. One that needs a length gets 1 for it. */
bool prune_filter_named(const char *name, prune_filter *filter);

/* Returns how many positions it has deleted. */
int library_prune(library *self, keyed_position *at, prune_filter filter);

#endif
