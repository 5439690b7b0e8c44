/* UCT (Kocsis and Szepesvari, 2006), with MCTS-Solver, which backs up proven results (Winands,
 * Bjornsson and Saito, 2008). */
#include "search/mcts/uct.h"

#include "base/assert.h"

/* The first child that the caller's formula rates highest. The solver rules out a proven loss,
 * and also a proven draw if one is given, to fall back on. */
static mcts_node *select_by_formula(const mcts_worker *worker, const mcts_node *node,
                                    mcts_node *draw)
{
    const qs_player *player = worker->job->player;
    mcts_node *child = children_of(&worker->tree, node), *best = NULL;
    int64_t highest = 0;
    for (const mcts_node *end = child + node->child_count; child < end; child++) {
        bool is_open =
            player->no_solver || !child->proven || (child->proven == QS_PROVEN_DRAW && !draw);
        if (!is_open)
            continue;
        int64_t urgency = player->selection(player->context, fixed_millionths(child->mean),
                                            child->visits, node->visits);
        if (!best || urgency > highest) {
            best = child;
            highest = urgency;
        }
    }
    return best ? best : draw;
}

/* Nothing is learnt from a proven draw, so its visit goes to the best sibling that is unproven. */
static mcts_node *select_unproven(const mcts_worker *worker, const mcts_node *node, mcts_node *draw)
{
    if (worker->job->player->selection)
        return select_by_formula(worker, node, draw);
    fixed parent_term = ucb_parent_term(worker->ucb, node->visits);
    mcts_node *child = children_of(&worker->tree, node), *best = draw;
    for (const mcts_node *end = child + node->child_count; child < end; child++)
        if (!child->proven &&
            (best == draw || ucb_of(child, parent_term) > ucb_of(best, parent_term)))
            best = child;
    return best;
}

/* Gives each free slot in a node's block an untried move: the first from a random place in the
 * list. So the moves are listed only as often as the block grows. */
static void draw_untried_moves(mcts_worker *worker, mcts_node *node, const qs_move *moves,
                               int count)
{
    mcts_node *block = children_of(&worker->tree, node);
    int filled = min_int(count, block_size(node->child_count + 1));
    bool *is_tried = worker->is_tried - QS_PASS;
    for (int i = 0; i < node->child_count; i++)
        is_tried[block[i].move] = true;
    for (int i = node->child_count; i < filled; i++) {
        int place = draw_below(&worker->random, count);
        for (int left = count; left && is_tried[moves[place]]; left--)
            place = place + 1 < count ? place + 1 : 0;
        is_tried[moves[place]] = true;
        /* Until it is a child, the flag marks the last move of all. */
        block[i] = (mcts_node){.move = (int16_t)moves[place], .has_all_children = i + 1 == count};
    }
    for (int i = 0; i < filled; i++)
        is_tried[block[i].move] = false;
}

/* Adds a child for an untried move. Null if the pool is full, or if a faulty game now lists fewer
 * moves than it did. */
static mcts_node *expand(mcts_worker *worker, mcts_node *node)
{
    const search_job *job = worker->job;
    if (is_block_full(node)) {
        bool is_root = node == worker->tree.nodes;
        int count = is_root ? job->move_count : job->game->moves(worker->state, worker->moves);
        if (count <= node->child_count || !qs_mcts_tree_grow_block(&worker->tree, node))
            return NULL;
        draw_untried_moves(worker, node, is_root ? job->moves : worker->moves, count);
    }
    QS_ASSERT(!node->has_all_children);
    mcts_node *child = children_of(&worker->tree, node) + node->child_count++;
    node->has_all_children = child->has_all_children;
    child->has_all_children = false;
    return child;
}

qs_result qs_mcts_listed_playout(mcts_worker *worker, int *length)
{
    const qs_game *game = worker->job->game;
    if (game->listed_playout)
        return game->listed_playout(worker->state, &worker->random, worker->playout, length);
    qs_result result = QS_PLAYING;
    for (*length = 0; result == QS_PLAYING && *length < MAX_PLAYOUT_LENGTH; ++*length) {
        int count = game->moves(worker->state, worker->moves);
        if (!count)
            break;
        worker->playout[*length] = worker->moves[draw_below(&worker->random, count)];
        game->play(worker->state, worker->playout[*length]);
        result = game->result(worker->state);
    }
    for (int i = *length - 1; i >= 0; i--)
        game->undo(worker->state, worker->playout[i]);
    return result;
}

static qs_result play_out(mcts_worker *worker)
{
    const qs_game *game = worker->job->game;
    int length;
    return game->playout ? game->playout(worker->state, &worker->random)
                         : qs_mcts_listed_playout(worker, &length);
}

/* A node is lost if any reply wins. Otherwise it is proven when every reply is. */
static qs_proof proof_from_children(const mcts_tree *tree, const mcts_node *node)
{
    bool all_proven = node->has_all_children, can_draw = false;
    const mcts_node *children = children_of(tree, node);
    for (int i = 0; i < node->child_count; i++) {
        if (children[i].proven == QS_PROVEN_WIN)
            return QS_PROVEN_LOSS;
        all_proven &= children[i].proven != QS_UNPROVEN;
        can_draw |= children[i].proven == QS_PROVEN_DRAW;
    }
    return !all_proven ? QS_UNPROVEN : can_draw ? QS_PROVEN_DRAW : QS_PROVEN_WIN;
}

/* A proven draw keeps its exploration term. A proven loss is not chosen again. */
static void back_up_proofs(mcts_worker *worker, int ply)
{
    for (mcts_node *node = worker->path[ply]; ply > 0 && node->proven; ply--) {
        if (node->proven == QS_PROVEN_LOSS)
            node->mean = node->exploration = 0;
        else
            node->mean = node->proven == QS_PROVEN_WIN ? FIXED_ONE : FIXED_ONE / 2;
        node = worker->path[ply - 1];
        node->proven = (unsigned)proof_from_children(&worker->tree, node) & 3;
    }
}

static void back_up(mcts_worker *worker, int ply, uint32_t reward)
{
    const qs_game *game = worker->job->game;
    for (;; ply--, reward = WON - reward) {
        mcts_node *node = worker->path[ply];
        reward = worker->keeps_draw[ply] ? DRAWN : reward;
        worker->keeps_draw[ply] = false;
        node->visits++;
        node->reward += reward;
        if (ply == 0)
            return;
        ucb_refresh(worker->ucb, node);
        game->undo(worker->state, node->move);
    }
}

void qs_uct_step(mcts_worker *worker)
{
    const qs_game *game = worker->job->game;
    mcts_node *node = worker->path[0] = worker->tree.nodes;
    int ply = 0;
    while (node->has_all_children && !node->proven) {
        mcts_node *chosen =
            worker->job->player->selection
                ? select_by_formula(worker, node, NULL)
                : select_by_ucb(&worker->tree, node, ucb_parent_term(worker->ucb, node->visits));
        if (chosen->proven == QS_PROVEN_DRAW && !worker->job->player->no_solver) {
            worker->keeps_draw[ply] = true;
            chosen = select_unproven(worker, node, chosen);
        }
        node = worker->path[++ply] = chosen;
        game->play(worker->state, node->move);
    }
    mcts_node *child = node->proven || ply == MAX_NODE_DEPTH ? NULL : expand(worker, node);
    if (child) {
        node = worker->path[++ply] = child;
        game->play(worker->state, node->move);
    }
    qs_colour mover = worker->root_turn ^ (~ply & 1);
    qs_result result = child ? game->result(worker->state) : QS_PLAYING;
    if (result != QS_PLAYING)
        node->proven = (unsigned)proof_of(result_for(result, mover)) & 3;

    static const uint8_t proven_rewards[] = {
        [QS_PROVEN_WIN] = WON, [QS_PROVEN_LOSS] = LOST, [QS_PROVEN_DRAW] = DRAWN};
    back_up(worker, ply,
            node->proven ? proven_rewards[node->proven]
                         : (uint32_t)(DRAWN + result_for(play_out(worker), mover)));
    if (node->proven && !worker->job->player->no_solver)
        back_up_proofs(worker, ply);
}
