#include "search/mcts/report.h"

#include "search/win_rate.h"

static int plies_to_end(const mcts_tree *tree, const mcts_node *node);

/* Orders the children of a node: the quickest win, or else the most visited move that is not lost,
 * or else the slowest loss. The mean breaks a tie in visits. */
static int64_t sort_key_of(qs_proof proven, int plies, uint64_t visits, fixed mean)
{
    const int64_t above_visits = INT64_C(1) << 62;
    return proven == QS_PROVEN_WIN    ? above_visits - plies
           : proven == QS_PROVEN_LOSS ? plies - above_visits
                                      : (int64_t)(visits << (FIXED_BITS - 2) | mean >> 3);
}

/* A proven draw passes its visits on to the other moves, so beside one visits say nothing, and the
 * means alone decide. */
static uint64_t ranking_visits(uint64_t visits, bool can_draw)
{
    return can_draw ? 0 : visits;
}

static bool has_draw(const mcts_tree *tree, const mcts_node *node)
{
    for (int i = 0; i < node->child_count; i++)
        if (children_of(tree, node)[i].proven == QS_PROVEN_DRAW)
            return true;
    return false;
}

static bool is_decided(qs_proof proven)
{
    return proven == QS_PROVEN_WIN || proven == QS_PROVEN_LOSS;
}

/* The node must have children. Gives the best one's plies too, if it is decided. */
static const mcts_node *best_child(const mcts_tree *tree, const mcts_node *node, int *best_plies)
{
    const mcts_node *children = children_of(tree, node), *best = children;
    int64_t highest = INT64_MIN;
    bool can_draw = has_draw(tree, node);
    for (const mcts_node *child = children; child < children + node->child_count; child++) {
        if (node->proven && (qs_proof)child->proven != proof_reversed(node->proven))
            continue;
        int plies = is_decided(child->proven) ? plies_to_end(tree, child) : 0;
        int64_t sort_key =
            sort_key_of(child->proven, plies, ranking_visits(child->visits, can_draw), child->mean);
        if (sort_key > highest) {
            highest = sort_key;
            best = child;
            *best_plies = plies;
        }
    }
    return best;
}

/* From the move into a decided node. */
static int plies_to_end(const mcts_tree *tree, const mcts_node *node)
{
    int plies = 0;
    if (node->child_count)
        best_child(tree, node, &plies);
    return plies + 1;
}

static int principal_variation(const mcts_tree *tree, const mcts_node *node, qs_move *moves)
{
    int length = 0, plies;
    for (moves[length++] = node->move; node->child_count && length < MAX_LINE_LENGTH;) {
        node = best_child(tree, node, &plies);
        if (!node->visits)
            break;
        moves[length++] = node->move;
    }
    return length;
}

static const mcts_node *root_child(const mcts_tree *tree, qs_move move)
{
    const mcts_node *children = children_of(tree, tree->nodes);
    for (int i = 0; i < tree->nodes->child_count; i++)
        if (children[i].move == move)
            return &children[i];
    return NULL;
}

/* The line comes from the tree that knows most about the move. */
static void offer_move(const search_job *job, mcts_worker *const *workers, int count, qs_move move,
                       bool can_draw)
{
    const mcts_tree *tree = NULL;
    const mcts_node *known = NULL;
    uint64_t visits = 0, reward = 0;
    int64_t leads = 0;
    for (int i = 0; i < count; i++) {
        const mcts_node *node = root_child(&workers[i]->tree, move);
        if (!node)
            continue;
        visits += node->visits;
        reward += node->reward;
        if (job->leaf_lead)
            leads += (int64_t)node->visits * (extra_of(&workers[i]->tree, node)->lead / LEAD_SCALE);
        if (!known || (!known->proven && (node->proven || node->visits > known->visits))) {
            known = node;
            tree = &workers[i]->tree;
        }
    }
    if (!visits)
        return;
    qs_move moves[MAX_LINE_LENGTH];
    fixed mean =
        known->proven == QS_PROVEN_DRAW ? FIXED_ONE / 2 : fixed_ratio(reward, WON * visits);
    qs_line line = {moves, .proven = known->proven, .visits = visits};
    line.plies = is_decided(line.proven) ? plies_to_end(tree, known) : 0;
    int64_t sort_key = sort_key_of(line.proven, line.plies, ranking_visits(visits, can_draw), mean);
    if (line_to_beat(job->best) && line_to_beat(job->best)->sort_key >= sort_key)
        return;
    line.depth = line.length = principal_variation(tree, known, moves);
    line.mean = fixed_millionths(mean);
    line.lead = (int32_t)(leads / (int64_t)visits);
    fixed sqrt_prior = tree->extras ? extra_of(tree, known)->sqrt_prior : 0;
    line.prior = fixed_millionths(fixed_multiply(sqrt_prior, sqrt_prior));
    line.score = line.proven ? proven_score(line.proven, line.plies)
                             : score_of_mean(&workers[0]->ucb->tables, mean);
    qs_best_lines_offer(job->best, &line, sort_key);
}

void qs_mcts_report(const search_job *job, mcts_worker *const *workers, int count)
{
    best_lines *best = job->best;
    bool is_solved = false, can_draw = false;
    best->report.tree_bytes = best->report.visits = 0;
    for (int i = 0; i < count; i++) {
        best->report.tree_bytes += workers[i]->tree.used * sizeof(mcts_node);
        best->report.visits += workers[i]->tree.nodes->visits;
        is_solved |= workers[i]->tree.nodes->proven != QS_UNPROVEN;
        can_draw |= has_draw(&workers[i]->tree, workers[i]->tree.nodes);
    }
    lines_clear(best);
    for (int i = 0; i < job->move_count; i++)
        offer_move(job, workers, count, job->moves[i], can_draw);
    /* The first line's proof speaks of the position, where another move may yet do better. */
    qs_line *first = &best->kept->line;
    if (!is_solved && first->proven && first->proven != QS_PROVEN_WIN) {
        first->score =
            first->proven == QS_PROVEN_LOSS ? score_of_mean(&workers[0]->ucb->tables, 0) : 0;
        first->proven = first->plies = 0;
    }
}

static void trace(const mcts_worker *worker, const mcts_node *node, int ply, fixed parent_term)
{
    fixed own_term = ucb_parent_term(worker->ucb, node->visits);
    for (int i = 0; i < node->child_count; i++)
        if (children_of(&worker->tree, node)[i].visits)
            trace(worker, children_of(&worker->tree, node) + i, ply + 1, own_term);
    int plies;
    qs_node traced = {
        .ply = ply,
        .move = node->move,
        .best = node->child_count ? best_child(&worker->tree, node, &plies)->move : QS_NO_POINT,
        .end = node->child_count ? QS_NODE_SEARCHED
               : node->proven    ? QS_NODE_GAME_OVER
                                 : QS_NODE_HORIZON,
        .proven = node->proven,
        .visits = node->visits,
        .mean = fixed_millionths(ply ? node->mean
                                     : fixed_ratio(node->reward, 2 * (uint64_t)node->visits)),
        .exploration = fixed_millionths(fixed_multiply(parent_term, node->exploration)),
    };
    worker->job->request->on_node(worker->job->request->context, &traced);
}

void qs_mcts_trace(const mcts_worker *worker)
{
    trace(worker, worker->tree.nodes, 0, 0);
}
