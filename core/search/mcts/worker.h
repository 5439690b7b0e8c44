/* One thread of a Monte Carlo tree search: its tree, its copy of the state, and its scratch space.
 */
#ifndef QS_SEARCH_MCTS_WORKER_H
#define QS_SEARCH_MCTS_WORKER_H

#include "search/job.h"
#include "search/mcts/ucb.h"

enum {
    MAX_NODE_DEPTH = QS_SMALL ? 64 : 640,
    MAX_PLAYOUT_LENGTH = QS_MAX_PLAYOUT, /* without the game's own; a longer one is a draw */
};

/* The reward of a playout, for the side that moved into a node. */
enum { LOST, DRAWN, WON };

typedef struct mcts_worker {
    const search_job *job;
    void *state;
    qs_colour root_turn;
    const ucb_formula *ucb;
    mcts_tree tree;
    node_meter meter;
    qs_move *moves;       /* room for a list */
    bool *is_tried;       /* for UCT, by move - QS_PASS; all false between uses */
    uint16_t *amaf_plies; /* for RAVE, in the same way */
    mcts_node *path[MAX_NODE_DEPTH + 1];
    bool keeps_draw[MAX_NODE_DEPTH + 1]; /* the node gets a draw, whatever is found below it */
    union {
        qs_move playout[MAX_PLAYOUT_LENGTH + 1];
        int32_t priors[QS_MAX_MOVE_LIMIT + 1];
    };
    qs_random random;
} mcts_worker;

static inline int32_t leaf_lead(const mcts_worker *worker)
{
    return worker->job->leaf_lead ? worker->job->leaf_lead(worker->state) : 0;
}

/* Adds a leaf's lead to a node's mean, once the node's visits include that leaf. */
static inline void back_up_lead(mcts_worker *worker, const mcts_node *node, int32_t lead)
{
    mcts_extra *extra = extra_of(&worker->tree, node);
    extra->lead += (lead * LEAD_SCALE - extra->lead) / (int32_t)node->visits;
}

#endif
