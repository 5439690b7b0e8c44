/* Monte Carlo tree search (Coulom, 2006), for any game. An iteration is one of these:
 *
 *     uct.c    UCT with random playouts, and MCTS-Solver
 *     rave.c   RAVE with the game's own playouts and priors
 *
 * PUCT, which has an evaluator in place of playouts, is in search/puct/.
 *
 * A playout is too quick for threads to share a tree, and no two are alike anyway. So we use root
 * parallelisation (Chaslot, Winands and van den Herik, 2008): each thread grows a tree of its own
 * from its own seed, and report.c adds up the visits of their first moves. Each tree is then only
 * as deep as one thread's. reuse.c has tree reuse. */
#ifndef QS_SEARCH_MCTS_MCTS_H
#define QS_SEARCH_MCTS_MCTS_H

#include "search/job.h"

typedef struct mcts_trees mcts_trees;

/* `*kept` is null, or the trees that the last search left in the same memory, untouched since. They
 * are used again if they hold the position. */
qs_status qs_mcts_search(search_job *job, const qs_engine_options *options, mcts_trees **kept);

/* A thread's copy of the state, as the search left it. */
const void *qs_mcts_state(const mcts_trees *trees, int thread);

#endif
