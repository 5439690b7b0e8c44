#include "search/mcts/reuse.h"

#include "base/assert.h"
#include "base/random.h"

enum { KEPT_NODES_PER_MS = 8192 }; /* copying so many takes about a fifth of a millisecond */

uint64_t qs_reuse_key(const search_job *job)
{
    const qs_player *player = job->player;
    const qs_game *game = job->game;
    const uint64_t settings[] = {
        game->rules_key,
        game->state_size,
        (uint64_t)game->move_limit,
        (uintptr_t)game->context,
        (uintptr_t)game->turn,
        (uintptr_t)game->result,
        (uintptr_t)game->moves,
        (uintptr_t)game->play,
        (uintptr_t)game->undo,
        (uintptr_t)game->hash,
        (uintptr_t)game->playout,
        (uintptr_t)game->listed_playout,
        (uintptr_t)game->priors,
        (uint64_t)player->exploration,
        (uint64_t)player->fraction_bits,
        (uint64_t)player->generator,
        player->random_source || player->selection,
        player->modulo,
        player->rave,
        player->no_solver,
    };
    uint64_t hash = 0;
    for (int i = 0; i < COUNT_OF(settings); i++)
        hash = hash_of(hash ^ settings[i]);
    return hash;
}

static void list_from(reusable_subtrees *subtrees, mcts_worker *worker, const mcts_node *node,
                      int plies)
{
    const qs_game *game = worker->job->game;
    const mcts_tree *tree = &worker->tree;
    QS_ASSERT(subtrees->count < MAX_SUBTREES);
    subtrees->roots[subtrees->count].hash = game->hash(worker->state);
    subtrees->roots[subtrees->count++].index = (uint32_t)(node - tree->nodes);
    for (int i = 0; plies && i < node->child_count; i++) {
        const mcts_node *child = children_of(tree, node) + i;
        if (!child->child_count || child->visits <= tree->nodes->visits / REUSE_DIVISOR)
            continue;
        game->play(worker->state, child->move);
        list_from(subtrees, worker, child, plies - 1);
        game->undo(worker->state, child->move);
    }
}

void qs_reuse_list(reusable_subtrees *subtrees, mcts_worker *worker)
{
    if (!worker->job->is_restricted)
        list_from(subtrees, worker, worker->tree.nodes, 2);
}

/* A game may be stricter about its first move than about later ones, as Go is with superko. */
static void bar_illegal_moves(mcts_tree *tree, const search_job *job)
{
    mcts_node *child = children_of(tree, tree->nodes), *end = child + tree->nodes->child_count;
    for (; child < end; child++) {
        int i = 0;
        while (i < job->move_count && job->moves[i] != child->move)
            i++;
        if (i == job->move_count)
            *child = (mcts_node){.move = child->move, .proven = QS_PROVEN_LOSS};
    }
}

/* A long search's tree must not use up a short search's time. */
static uint32_t most_kept_nodes(const search_job *job, int threads)
{
    int64_t nodes = job->budget->time.limit_ms * KEPT_NODES_PER_MS / threads;
    return job->budget->time.limit_ms && nodes < INT32_MAX ? (uint32_t)nodes + 1 : INT32_MAX;
}

void qs_reuse_subtree(reusable_subtrees *subtrees, mcts_worker *worker, int threads)
{
    const search_job *job = worker->job;
    uint64_t hash = job->game->hash(job->state);
    mcts_tree *tree = &worker->tree;
    int count = job->is_restricted ? 0 : subtrees->count;
    subtrees->count = 0;
    for (int i = 0; i < count; i++) {
        uint32_t index = subtrees->roots[i].index;
        if (subtrees->roots[i].hash == hash && tree->nodes[index].visits < MAX_VISITS / 2) {
            if (index)
                qs_mcts_tree_keep(tree, index, most_kept_nodes(job, threads));
            bar_illegal_moves(tree, job);
            return;
        }
    }
    qs_mcts_tree_clear(tree);
}
