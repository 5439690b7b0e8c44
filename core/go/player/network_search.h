/* The Go player's search with a network: PUCT, and all that it keeps from one search to the next.
 */
#ifndef QS_GO_PLAYER_NETWORK_SEARCH_H
#define QS_GO_PLAYER_NETWORK_SEARCH_H

#include "go/player/search_state.h"

typedef struct network_search network_search;

/* Lays one out in the job's memory. `kept` is null, or what the last call made, untouched since. It
 * is used again if it suits the board. Null if the memory is too small. */
network_search *qs_network_search_make(search_job *job, const qs_engine_options *options,
                                       network_search *kept);

/* Takes room for what one request reports, after the job has taken its own. The tree gets the rest,
 * and leaves the job's memory as it is for a search by playouts. */
qs_status qs_network_search_prepare(network_search *self, search_job *job);

/* After a search by playouts has used the tree's memory. */
void qs_network_search_drop_tree(network_search *self);

/* Searches the job's go_search_state, and gives its lines their leads for Black. The main search of
 * a request goes on with the kept tree, and reports on the position too. Any other starts afresh.
 */
qs_status qs_network_search_run(network_search *self, search_job *job, bool is_main);

/* The network's runs since the request was prepared. */
uint64_t qs_network_search_runs(network_search *self);

/* Gives each point's prior, and returns the pass's. A move that is illegal gets -1, and so does the
 * suicide of a lone stone, which no network has learnt. */
int32_t qs_go_network_policy(const go_output *output, const go_game *game,
                             int32_t policy[QS_POINT_LIMIT]);

#endif
