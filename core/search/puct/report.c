/* A plain search plays its most visited move. Otherwise the choice is by lower confidence bound
 * (LCB), as in Leela Zero: among the moves with a fair share of the visits, the one whose utility
 * is most surely high. That lets a move which was found late win before its visits catch up. */
#include "search/puct/report.h"

#include "search/win_rate.h"

#if QS_NETWORKS
/* The prior decides between equal visits, since one more evaluation says less than it does. */
static int64_t rank_by_visits(const puct_node *node)
{
    return (int64_t)node->visits << PRIOR_BITS | node->prior;
}

/* A few visits may agree by chance, so their variance is raised toward the most that it can be. */
static int64_t confidence_radius(const puct_tree *tree, const puct_tuning *tuning,
                                 const puct_node *node)
{
    int few = min_int((int)node->visits, 256);
    fixed variance = node->utility_variance + (fixed)(FIXED_ONE / 4 / (few * few * few + 1));
    fixed standard_error = fixed_multiply(fixed_sqrt(&tree->tables, variance),
                                          fixed_inverse_sqrt(&tree->tables, node->visits));
    return fixed_multiply(standard_error, tuning->lcb_deviations);
}

const puct_node *qs_puct_best_child(const puct_tree *tree, const puct_tuning *tuning,
                                    const puct_node *node)
{
    const puct_node *best = NULL;
    FOR_EACH_CHILD (child, tree, node)
        if (child->visits && (!best || rank_by_visits(child) > rank_by_visits(best)))
            best = child;
    if (!best || is_plain_tree(tree))
        return best;
    uint64_t least_visits = (uint64_t)best->visits * tuning->lcb_visit_share >> FIXED_BITS;
    int64_t highest = -(int64_t)best->utility - confidence_radius(tree, tuning, best);
    FOR_EACH_CHILD (child, tree, node) {
        if (child->visits <= least_visits || child->visits < 2)
            continue;
        int64_t bound = -(int64_t)child->utility - confidence_radius(tree, tuning, child);
        if (bound > highest) {
            highest = bound;
            best = child;
        }
    }
    return best;
}

/* The values of a node for its side to move, or with `flips` for the other. */
static qs_line line_of(const puct_tree *tree, const puct_node *node, bool flips, uint16_t prior)
{
    fixed mean = is_plain_tree(tree) ? node->utility : node->win_rate;
    mean = flips ? FIXED_ONE - mean : mean;
    qs_line line = {.score = score_of_mean(&tree->tables, mean),
                    .mean = fixed_millionths(mean),
                    .prior = unpack_prior(prior)};
    if (!is_plain_tree(tree)) {
        line.lead = flips ? -node->lead : node->lead;
        line.lead_deviation = (int32_t)qs_isqrt(node->lead_variance);
    }
    return line;
}

static void offer_child(const search_job *job, const puct_tree *tree, const puct_tuning *tuning,
                        const puct_node *child, int64_t sort_key)
{
    if (line_to_beat(job->best) && line_to_beat(job->best)->sort_key >= sort_key)
        return;
    qs_move moves[MAX_LINE_LENGTH];
    qs_line line = line_of(tree, child, true, child->prior);
    line.moves = moves;
    line.visits = child->visits;
    if (!is_plain_tree(tree))
        line.lcb =
            max_int(line.mean - fixed_millionths((fixed)confidence_radius(tree, tuning, child)), 0);
    for (; child && line.length < MAX_LINE_LENGTH; child = qs_puct_best_child(tree, tuning, child))
        moves[line.length++] = child->move;
    line.depth = line.length;
    qs_best_lines_offer(job->best, &line, sort_key);
}

void qs_puct_report(const search_job *job, const puct_tree *tree, const puct_tuning *tuning)
{
    const puct_node *root = tree->root, *best = qs_puct_best_child(tree, tuning, root);
    lines_clear(job->best);
    FOR_EACH_CHILD (child, tree, root)
        if (child->visits)
            offer_child(job, tree, tuning, child,
                        child == best ? INT64_MAX - 1 : rank_by_visits(child));
    qs_line whole = line_of(tree, root, false, 1);
    if (!best) {
        /* The first child, if there is one, is still being evaluated. */
        const puct_node *first = linked_node(tree, root->child);
        puct_move guess =
            first ? (puct_move){first->move, first->prior} : *likeliest_untried(tree, root);
        whole = line_of(tree, root, false, guess.prior);
        whole.moves = &(qs_move){guess.move};
        whole.length = 1;
        qs_best_lines_offer(job->best, &whole, 0);
    }
    qs_report *report = &job->best->report;
    report->visits = root->visits;
    report->win_rate = whole.mean;
    report->lead = whole.lead;
    report->lead_deviation = whole.lead_deviation;
    report->tree_bytes = (uint64_t)tree->live * sizeof(puct_cell);
}

static void trace_from(const search_job *job, const puct_tree *tree, const puct_tuning *tuning,
                       const puct_node *node, int ply)
{
    FOR_EACH_CHILD (child, tree, node)
        trace_from(job, tree, tuning, child, ply + 1);
    const puct_node *best = qs_puct_best_child(tree, tuning, node);
    qs_node traced = {
        .ply = ply,
        .move = node->move,
        .best = best ? best->move : QS_NO_POINT,
        .end = best             ? QS_NODE_SEARCHED
               : node->is_final ? QS_NODE_GAME_OVER
                                : QS_NODE_HORIZON,
        .visits = node->visits,
        .mean = fixed_millionths(FIXED_ONE - node->utility),
    };
    job->request->on_node(job->request->context, &traced);
}

void qs_puct_trace(const search_job *job, const puct_tree *tree, const puct_tuning *tuning)
{
    trace_from(job, tree, tuning, tree->root, 0);
}
#endif
