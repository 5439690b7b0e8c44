/* In a plain search a node's utility is the mean over its visits. Otherwise each visit has the
 * nodes on its path worked out afresh from their children, which allows two ideas of KataGo's
 * (Wu, 2019, and the notes on its later methods):
 *
 * Value weighting. Visits that went to explore a bad move say little about a position, so a child
 * that is worse than the most visited one counts for less than its visits.
 *
 * Subtree value bias. A network that misjudges a local exchange does so wherever in the tree it is
 * played. So nodes whose moves have the same pattern pool the errors that deeper search has found
 * in their evaluations, and each evaluation is corrected by a share of the mean. */
#include "search/puct/values.h"

#include "base/random.h"

#if QS_NETWORKS
enum {
    OWN_SHIFT = FIXED_BITS - OWN_BITS,
    WEIGHT_BITS = 8,        /* a visit weighs up to 2^8 */
    TOTAL_WEIGHT_BITS = 24, /* weights are scaled to fit, so that no sum overflows */
    MAX_LEAD = 1 << 17,
    BIAS_PROBES = 16,
};

static void set_own(puct_node *node, puct_value value)
{
    node->own_utility = value.utility;
    node->own_win_rate = (uint16_t)((value.win_rate + (1 << OWN_SHIFT) / 2) >> OWN_SHIFT);
    node->own_lead = clamp_int(value.lead, -MAX_LEAD, MAX_LEAD);
    node->own_deviation = (uint16_t)min_int(value.deviation, UINT16_MAX);
}

static fixed inverse_fourth_root(const puct_tree *tree, uint32_t visits)
{
    return fixed_sqrt(&tree->tables, fixed_inverse_sqrt(&tree->tables, visits));
}

/* Adds a node's error to its pattern's, or with a sign of -1 takes it out. An error weighs the
 * visits below the node to the power of 3/4. */
static void pool_error(puct_tree *tree, const puct_node *node, int sign)
{
    if (!node->pattern || node->visits < 2)
        return;
    uint32_t below = node->visits - 1;
    int64_t weight = sign * (int64_t)((uint64_t)below * inverse_fourth_root(tree, below) >>
                                      (FIXED_BITS - WEIGHT_BITS));
    tree->biases[node->pattern].errors += weight * node->error;
    tree->biases[node->pattern].weight += weight;
}

static fixed corrected_utility(const puct_tree *tree, const puct_tuning *tuning,
                               const puct_node *node)
{
    const value_bias *bias = &tree->biases[node->pattern];
    int64_t error = bias->weight ? bias->errors / bias->weight : 0;
    return (fixed)clamp_int(
        (int)node->own_utility + (int)(error * tuning->bias_share / (1 << OWN_BITS)), 0, FIXED_ONE);
}

/* Weighted sums of values and of their squares. */
typedef struct value_sums {
    int64_t weight, utility, utility_squares, win_rate, lead, lead_squares;
} value_sums;

static void add_value(value_sums *sums, int64_t weight, puct_value mean, fixed utility_variance,
                      uint32_t lead_variance)
{
    sums->weight += weight;
    sums->utility += weight * mean.utility;
    sums->utility_squares +=
        weight * (fixed_multiply(mean.utility, mean.utility) + utility_variance);
    sums->win_rate += weight * mean.win_rate;
    sums->lead += weight * mean.lead;
    sums->lead_squares += weight * ((int64_t)mean.lead * mean.lead + lead_variance);
}

/* A shortfall in utility is the surer, and costs the more, the more visits there are behind it. */
static int64_t weight_of(const puct_tree *tree, const puct_tuning *tuning, const puct_node *child,
                         const puct_node *most_visited)
{
    int64_t weight = (int64_t)child->visits << WEIGHT_BITS;
    if (child->utility <= most_visited->utility)
        return weight;
    fixed noise = inverse_fourth_root(tree, child->visits);
    fixed shortfall =
        fixed_multiply(child->utility - most_visited->utility, tuning->value_weighting);
    return weight * noise / (noise + shortfall);
}

static uint32_t variance_of(int64_t mean_square, int64_t square_of_mean)
{
    int64_t variance = mean_square - square_of_mean;
    return variance < 0 ? 0 : variance > UINT32_MAX ? UINT32_MAX : (uint32_t)variance;
}

/* The node's error must be out of the biases, and is put back. */
static void recompute(puct_tree *tree, const puct_tuning *tuning, puct_node *node)
{
    const puct_node *most_visited = linked_node(tree, node->child);
    uint32_t own_visits = node->visits;
    FOR_EACH_CHILD (child, tree, node) {
        most_visited = child->visits > most_visited->visits ? child : most_visited;
        own_visits -= child->visits;
    }
    QS_ASSERT(own_visits >= 1 && own_visits <= node->visits);

    int shift = max_int(highest_bit(node->visits) + 1 + WEIGHT_BITS - TOTAL_WEIGHT_BITS, 0);
    value_sums sums = {0};
    FOR_EACH_CHILD (child, tree, node)
        if (child->visits)
            add_value(
                &sums, weight_of(tree, tuning, child, most_visited) >> shift,
                (puct_value){FIXED_ONE - child->utility, FIXED_ONE - child->win_rate, -child->lead},
                child->utility_variance, child->lead_variance);
    if (sums.weight)
        node->error = (int16_t)clamp_int((int)(sums.utility / sums.weight - node->own_utility) /
                                             (1 << OWN_SHIFT),
                                         -INT16_MAX, INT16_MAX);
    pool_error(tree, node, 1);
    add_value(&sums, (int64_t)own_visits << WEIGHT_BITS >> shift,
              (puct_value){corrected_utility(tree, tuning, node),
                           (fixed)node->own_win_rate << OWN_SHIFT, node->own_lead},
              0, (uint32_t)node->own_deviation * node->own_deviation);

    node->utility = (fixed)(sums.utility / sums.weight);
    node->utility_variance = variance_of(sums.utility_squares / sums.weight,
                                         fixed_multiply(node->utility, node->utility));
    node->win_rate = (fixed)(sums.win_rate / sums.weight);
    node->lead = (int32_t)(sums.lead / sums.weight);
    node->lead_variance =
        variance_of(sums.lead_squares / sums.weight, (int64_t)node->lead * node->lead);
}

void qs_puct_recount_root(puct_tree *tree, const puct_tuning *tuning)
{
    puct_node *root = tree->root;
    qs_puct_forget_pattern(tree, root);
    root->visits = 1;
    FOR_EACH_CHILD (child, tree, root)
        root->visits += child->visits;
    recompute(tree, tuning, root);
}

static void revalue_from(puct_tree *tree, const puct_tuning *tuning, puct_node *node, int ply,
                         puct_utility *utility, const void *context)
{
    FOR_EACH_CHILD (child, tree, node)
        revalue_from(tree, tuning, child, ply + 1, utility, context);
    pool_error(tree, node, -1);
    node->own_utility = utility(context, ply,
                                (puct_value){0, (fixed)node->own_win_rate << OWN_SHIFT,
                                             node->own_lead, node->own_deviation});
    recompute(tree, tuning, node);
}

void qs_puct_revalue(puct_tree *tree, const puct_tuning *tuning, puct_utility *utility,
                     const void *context)
{
    if (tree->root->visits)
        revalue_from(tree, tuning, tree->root, 0, utility, context);
}

void qs_puct_absorb_children(puct_node *node)
{
    set_own(node, (puct_value){node->utility, node->win_rate, node->lead,
                               (int32_t)qs_isqrt(node->lead_variance)});
}

void qs_puct_forget_pattern(puct_tree *tree, puct_node *node)
{
    pool_error(tree, node, -1);
    tree->biases[node->pattern].nodes -= node->pattern != 0;
    node->pattern = 0;
}

/* By linear probing. Patterns share no entry, so the table's size matters only once it is crowded,
 * and then a new pattern gets none. */
static uint16_t join_pattern(puct_tree *tree, uint64_t pattern)
{
    uint32_t entries = tree->bias_count - 1, first = hash_below(pattern, entries), chosen = 0;
    for (uint32_t i = 0; i < BIAS_PROBES; i++) {
        uint32_t index = 1 + (first + i) % entries;
        const value_bias *bias = &tree->biases[index];
        if (bias->nodes ? bias->check == (uint32_t)pattern : !chosen)
            chosen = index;
    }
    if (chosen) {
        tree->biases[chosen].check = (uint32_t)pattern;
        tree->biases[chosen].nodes++;
    }
    return (uint16_t)chosen;
}

void qs_puct_set_value(puct_tree *tree, puct_node *node, puct_value value, uint64_t pattern)
{
    set_own(node, value);
    node->pattern = pattern ? join_pattern(tree, pattern) : 0;
}

static void add_visit(puct_tree *tree, const puct_tuning *tuning, puct_node *node, fixed utility)
{
    if (is_plain_tree(tree)) {
        node->utility_sum += utility;
        node->utility = (fixed)(node->utility_sum / ++node->visits);
    } else {
        pool_error(tree, node, -1);
        node->visits++;
        recompute(tree, tuning, node);
    }
}

void qs_puct_back_up(puct_tree *tree, const puct_tuning *tuning, puct_node *node, fixed utility)
{
    QS_ASSERT(utility <= FIXED_ONE);
    uint16_t claims = node->claims;
    node->claims = 0;
    for (; node; node = linked_node(tree, node->parent), utility = FIXED_ONE - utility) {
        QS_ASSERT(node->virtual_losses >= claims);
        node->virtual_losses -= claims;
        add_visit(tree, tuning, node, utility);
    }
}
#endif
