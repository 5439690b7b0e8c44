/* PUCT: Monte Carlo tree search in which an evaluator gives values and priors, in place of
 * playouts. It serves the Go player's networks and the caller's own evaluator alike.
 *
 *     tree.c       the nodes, tree reuse, and the pruning of a full tree
 *     select.c     the descent: the PUCT rule, first-play urgency and virtual loss
 *     values.c     the backup: value weighting and subtree value bias
 *     report.c     the choice by lower confidence bound, and the lines
 *     puct.c       batches and threads
 *     evaluator.c  the caller's evaluator
 *
 * All threads share the one tree. Each claims a batch of leaves under a lock, evaluates them
 * without it, and backs them up under it again. An evaluation takes hundreds of times as long as
 * the other two steps, so the lock is nearly always free. No proof is backed up. */
#ifndef QS_SEARCH_PUCT_PUCT_H
#define QS_SEARCH_PUCT_PUCT_H

#include "search/job.h"
#include "search/puct/select.h"

typedef struct puct_leaf {
    puct_node *node;
    int ply;
    bool needs_all_moves; /* it is the root, or has tried all that it was given before */

    /* The evaluator fills in the rest. At the root it finds the job's moves listed. */
    puct_value value;
    uint64_t pattern; /* a hash of the local shape of the last move, for subtree value bias; or 0 */
    bool is_final;    /* the game is over, so there are no moves */
    bool is_partial;  /* only the likeliest moves are listed */
    int move_count;
    qs_move *moves;
    int32_t *priors; /* in millionths */

    qs_move path[MAX_PUCT_DEPTH];
} puct_leaf;

/* Runs on several threads at once, which are numbered from 0. Any status but QS_OK ends the search,
 * and leaves the tree of no further use. */
typedef qs_status puct_evaluator(void *context, int thread, puct_leaf *leaves, int count);

typedef struct puct_search {
    const search_job *job;
    puct_tree *tree; /* its root must be the job's position; a plain one must be empty */
    const puct_tuning *tuning;
    const qs_engine_options *options;
    int threads, batch_size;
    puct_leaf *leaves; /* a batch for each thread */
    puct_evaluator *evaluate;
    void *context;
} puct_search;

/* Null if the memory is too small. */
puct_leaf *qs_puct_leaves_make(arena *memory, const qs_game *game, int count);

/* Expands a leaf that has been evaluated, and backs its value up. */
void qs_puct_finish_leaf(puct_tree *tree, const puct_tuning *tuning, const puct_leaf *leaf);

/* The root is always evaluated, and counts as no node. */
qs_status qs_puct_search(const puct_search *search);

#endif
