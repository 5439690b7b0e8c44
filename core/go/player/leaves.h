/* The Go network as PUCT's evaluator, behind a cache that all threads share. */
#ifndef QS_GO_PLAYER_LEAVES_H
#define QS_GO_PLAYER_LEAVES_H

#include "go/player/eval_cache.h"
#include "go/player/search_state.h"
#include "go/player/utility.h"
#include "search/lock.h"
#include "search/puct/puct.h"

/* Sums of the network's ownership over some leaves, row by row. */
typedef struct ownership_sums {
    int32_t leaves;
    int32_t points[];
} ownership_sums;

typedef struct leaf_worker {
    _Alignas(CACHE_LINE) go_workspace workspace;
    go_board board;
    uint64_t running_key; /* of the position that it has the network evaluate, or 0 */
} leaf_worker;

typedef struct leaf_evaluator {
    int width, height, threads;
    leaf_worker *workers;

    /* These stay as they are while the threads run. */
    const go_search_state *root;
    uint64_t seed;
    bool is_unturned;
    go_utility utility;
    uint64_t root_key;
    go_output root_output;

    spin_lock lock; /* for the rest, and each worker's running_key */
    eval_cache cache;
    uint64_t runs;
    bool has_line_sums;  /* there was memory for them */
    unsigned char *sums; /* one for all leaves, and then one for those below each first move */
} leaf_evaluator;

/* For the board and network of a state, whose scorer has the first of the threads' scratch. False
 * if the memory is too small. */
bool qs_go_leaves_make(leaf_evaluator *self, arena *memory, const go_search_state *state,
                       const qs_engine_options *options);

/* Evaluates the state that is to be the root, unless it was the last one. Unless `keeps_sums`,
 * ownership starts again from that. Returns its value, without a utility. */
puct_value qs_go_leaves_start(leaf_evaluator *self, const go_search_state *root,
                              const qs_request *request, bool keeps_sums);

/* The context is a leaf_evaluator. */
puct_evaluator qs_go_evaluate_leaves;

/* The mean over the leaves below a first move, or with QS_NO_POINT over all. A move without
 * any gets one, so only the main thread may call it. */
void qs_go_mean_ownership(leaf_evaluator *self, qs_move first, int16_t ownership[POINT_LIMIT]);

#endif
