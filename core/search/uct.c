/* UCT (Kocsis and Szepesvari, 2006), with proven results backed up (Winands, Bjornsson and Saito,
 * 2008). A result is 2, 1 or 0 half points for the side that moved into a node. */
#include "search/uct.h"

enum { LOST, DRAWN, WON };

static mcts_node *select_child(const uct_worker *worker, const mcts_node *node)
{
    fixed weight = ucb_weight(&worker->ucb, node->visits);
    mcts_node *child = children_of(&worker->tree, node), *best = child;
    uint64_t highest = 0;
    for (const mcts_node *end = child + node->child_count; child < end; child++) {
        uint64_t ucb = ucb_of(child, weight);
        best = ucb > highest ? child : best;
        highest = ucb > highest ? ucb : highest;
    }
    return best;
}

/* Leaves the moves that have no child yet in worker->moves, and returns how many. */
static int list_untried(uct_worker *worker, const mcts_node *node)
{
    const search_job *job = worker->job;
    bool is_root = node == worker->tree.nodes;
    const qs_move *moves = is_root ? job->moves : worker->moves;
    int count = is_root ? job->move_count : job->game->moves(worker->state, worker->moves);
    const mcts_node *children = children_of(&worker->tree, node);
    bool *is_tried = worker->is_tried - QS_PASS;
    for (int i = 0; i < node->child_count; i++)
        is_tried[children[i].move] = true;
    int untried = 0;
    for (int i = 0; i < count; i++) {
        qs_move move = worker->moves[untried] = moves[i];
        untried += !is_tried[move];
        is_tried[move] = false;
    }
    return untried;
}

/* Adds a child for an untried move. Null if the pool is full. */
static mcts_node *expand(uct_worker *worker, mcts_node *node)
{
    int untried = list_untried(worker, node);
    qs_move move = worker->moves[draw_below(&worker->random, untried)];
    mcts_node *child = qs_tree_add_child(&worker->tree, node, move);
    node->has_all_children = child && untried == 1;
    return child;
}

static qs_result play_out(uct_worker *worker)
{
    const qs_game *game = worker->job->game;
    if (game->playout)
        return game->playout(worker->state, &worker->random);
    qs_result result = QS_PLAYING;
    int length = 0;
    for (; result == QS_PLAYING && length < LONGEST_PLAYOUT; length++) {
        int count = game->moves(worker->state, worker->moves);
        worker->playout[length] = (int16_t)worker->moves[draw_below(&worker->random, count)];
        game->play(worker->state, worker->playout[length]);
        result = game->result(worker->state);
    }
    while (length--)
        game->undo(worker->state, worker->playout[length]);
    return result;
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
static void back_up_proofs(uct_worker *worker, int ply)
{
    for (mcts_node *node = worker->path[ply]; ply > 0 && node->proven; ply--) {
        if (node->proven == QS_PROVEN_LOSS)
            node->mean = node->spread = 0;
        else
            node->mean = node->proven == QS_PROVEN_WIN ? FIXED_ONE : FIXED_ONE / 2;
        node = worker->path[ply - 1];
        node->proven = (unsigned)proof_from_children(&worker->tree, node) & 3;
    }
}

static void back_up(uct_worker *worker, int ply, uint32_t half_points)
{
    const qs_game *game = worker->job->game;
    for (;; ply--, half_points = WON - half_points) {
        mcts_node *node = worker->path[ply];
        node->visits++;
        node->half_points += half_points;
        if (ply == 0)
            return;
        ucb_refresh(&worker->ucb, node);
        game->undo(worker->state, node->move);
    }
}

void qs_uct_step(uct_worker *worker)
{
    const qs_game *game = worker->job->game;
    mcts_node *node = worker->path[0] = worker->tree.nodes;
    int ply = 0;
    while (node->has_all_children && !node->proven) {
        node = worker->path[++ply] = select_child(worker, node);
        game->play(worker->state, node->move);
    }
    mcts_node *child = node->proven || ply == DEEPEST_NODE ? NULL : expand(worker, node);
    if (child) {
        node = worker->path[++ply] = child;
        game->play(worker->state, node->move);
    }
    qs_colour mover = worker->root_turn ^ (~ply & 1);
    qs_result result = child ? game->result(worker->state) : QS_PLAYING;
    if (result != QS_PLAYING)
        node->proven = (unsigned)proof_of(result_for(result, mover)) & 3;

    static const uint8_t proven_half_points[] = {
        [QS_PROVEN_WIN] = WON, [QS_PROVEN_LOSS] = LOST, [QS_PROVEN_DRAW] = DRAWN};
    back_up(worker, ply,
            node->proven ? proven_half_points[node->proven]
                         : (uint32_t)(DRAWN + result_for(play_out(worker), mover)));
    if (node->proven && !worker->job->player->no_solver)
        back_up_proofs(worker, ply);
}
