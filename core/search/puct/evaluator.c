#include "search/puct/evaluator.h"

#include "base/memory.h"
#include "search/puct/puct.h"

#if QS_NETWORKS
/* The evaluator may write to its qs_leaf, so the search reads nothing there but the value. */
typedef struct shown_leaf {
    qs_leaf shown;
    void *state;
} shown_leaf;

typedef struct caller_batch {
    const search_job *job;
    shown_leaf *leaves;
    qs_leaf **in_play;
} caller_batch;

/* The job's state must be the leaf's. */
static void prepare_leaf(const search_job *job, puct_leaf *leaf, qs_colour turn, shown_leaf *out)
{
    qs_result result = job->game->result(job->state);
    if (result != QS_PLAYING) {
        leaf->is_final = true;
        leaf->value.utility = (fixed)(1 + result_for(result, turn)) * FIXED_ONE / 2;
        return;
    }
    if (leaf->ply)
        leaf->move_count = job->game->moves(job->state, leaf->moves);
    if (out->state)
        copy_bytes(out->state, job->state, job->game->state_size);
    zero_bytes(leaf->priors, (size_t)leaf->move_count * sizeof *leaf->priors);
    out->shown = (qs_leaf){out->state,  leaf->path,   leaf->ply,     leaf->move_count,
                           leaf->moves, leaf->priors, QS_MILLION / 2};
}

/* Scales priors to millionths that add up to one. False if one is negative. */
static bool normalise(int32_t *priors, int count)
{
    int64_t total = 0;
    int32_t signs = 0;
    for (int i = 0; i < count; i++) {
        total += priors[i];
        signs |= priors[i];
    }
    if (signs < 0)
        return false;
    enum { SCALE_BITS = 43 }; /* no prior exceeds the total, so a product stays below 2^63 */
    uint64_t scale = ((uint64_t)QS_MILLION << SCALE_BITS) / (uint64_t)(total ? total : count);
    for (int i = 0; i < count; i++)
        priors[i] = (int32_t)((uint64_t)(total ? priors[i] : 1) * scale >> SCALE_BITS);
    return true;
}

static qs_status ask_caller(void *context, int thread, puct_leaf *leaves, int count)
{
    (void)thread;
    caller_batch *batch = context;
    const search_job *job = batch->job;
    qs_colour root_turn = job->game->turn(job->state);
    int asked = 0;
    for (int i = 0; i < count; i++) {
        puct_leaf *leaf = &leaves[i];
        for (int ply = 0; ply < leaf->ply; ply++)
            job->game->play(job->state, leaf->path[ply]);
        prepare_leaf(job, leaf, root_turn ^ (leaf->ply & 1), &batch->leaves[i]);
        for (int ply = leaf->ply; ply--;)
            job->game->undo(job->state, leaf->path[ply]);
        if (!leaf->is_final)
            batch->in_play[asked++] = &batch->leaves[i].shown;
    }
    const qs_player *player = job->player;
    qs_status status =
        asked ? player->evaluator(player->evaluator_context, batch->in_play, asked) : QS_OK;
    for (int i = 0; i < count && status == QS_OK; i++) {
        puct_leaf *leaf = &leaves[i];
        if (leaf->is_final)
            continue;
        int32_t value = batch->leaves[i].shown.value;
        if (value < 0 || value > QS_MILLION || !leaf->move_count ||
            !normalise(leaf->priors, leaf->move_count))
            return QS_ERROR_ARGUMENT;
        leaf->value.utility = fixed_ratio((uint64_t)value, QS_MILLION);
    }
    return status;
}

qs_status qs_evaluator_search(search_job *job, const qs_engine_options *options)
{
    const qs_player *player = job->player;
    arena memory = job->memory;
    int size = max_int(player->batch_size, 1);
    caller_batch batch = {job, arena_take(&memory, (size_t)size * sizeof(shown_leaf))};
    batch.in_play = arena_take(&memory, (size_t)size * sizeof(qs_leaf *));
    puct_leaf *leaves = qs_puct_leaves_make(&memory, job->game, size);
    if (!batch.leaves || !batch.in_play || !leaves)
        return QS_ERROR_MEMORY;
    for (int i = 0; i < size; i++) {
        batch.leaves[i].state =
            player->paths_only ? NULL : arena_take(&memory, job->game->state_size);
        if (!player->paths_only && !batch.leaves[i].state)
            return QS_ERROR_MEMORY;
    }
    puct_tree *tree = qs_puct_tree_make(memory, true);
    if (!tree)
        return QS_ERROR_MEMORY;
    puct_tuning tuning = plain_tuning(player->exploration);
    return qs_puct_search(
        &(puct_search){job, tree, &tuning, options, 1, size, leaves, ask_caller, &batch});
}
#endif
