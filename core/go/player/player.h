/* The Go player: PUCT with the network, or RAVE with playouts without one. */
#ifndef QS_GO_PLAYER_PLAYER_H
#define QS_GO_PLAYER_PLAYER_H

#include "go/net/network.h"
#include "search/mcts/mcts.h"

enum { PLAYOUTS_PER_EVALUATION = 16 }; /* what one network evaluation counts for */

/* What the last search left in the engine's spare memory, for the next one to go on with. Whatever
 * else uses that memory must make them null. */
typedef struct kept_search {
    mcts_trees *trees;
    struct network_search *network_search;
} kept_search;

/* Takes a job with no game or state yet. A search by playouts still has the network, if there is
 * one, to count the game and to check a pass. `scratch` has the network's for each thread. */
qs_status qs_go_choose_move(search_job *job, const go_game *game, const qs_engine_options *options,
                            const kernels *chosen, go_network network, void *scratch,
                            bool uses_playouts, kept_search *kept);

/* How many more moves a side should expect to make. */
int qs_go_moves_left(const go_game *game);

#endif
