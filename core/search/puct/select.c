/* PUCT (Rosin, 2011), in AlphaZero's form (Silver and others, 2017). A move with n of its parent's
 * N visits is chosen by its utility plus c * prior * sqrt(N) / (1 + n). As in KataGo, c may follow
 * the deviation of the parent's utility: where all moves are worth nearly the same, as in a decided
 * game, the priors would otherwise drown out the differences.
 *
 * First-play urgency (FPU) is the utility given to a move with no visit. As in Leela Zero, it is
 * the parent's less a reduction, which grows with the square root of the priors already tried.
 *
 * Virtual loss (Chaslot, Winands and van den Herik, 2008): until it is backed up, a descent counts
 * as a lost visit to every node on its path, which steers the next ones elsewhere. So does a
 * collision, until the node that it met is backed up. A lone descent never sees a virtual loss. */
#include "search/puct/select.h"

#include "base/random.h"

#if QS_NETWORKS
#define MAX_BOUND (INT64_C(1) << 32) /* times any number of visits, it fits 64 bits */

/* The factor of the exploration term that all a node's children share. */
static uint64_t parent_term(const puct_tree *tree, const puct_tuning *tuning, const puct_node *node)
{
    const fixed_tables *tables = &tree->tables;
    uint32_t visits = node->visits + node->virtual_losses;
    fixed c = tuning->c;
    if (!is_plain_tree(tree)) {
        uint64_t usual = fixed_multiply(tuning->usual_deviation, tuning->usual_deviation);
        uint64_t variance =
            (2 * usual + (uint64_t)node->visits * node->utility_variance) / (node->visits + 1);
        c += fixed_multiply(tuning->c_per_deviation, fixed_sqrt(tables, (fixed)variance));
        fixed growth =
            fixed_log(tables, visits + C_GROWTH_VISITS) - fixed_log(tables, C_GROWTH_VISITS);
        c += fixed_multiply(c, fixed_multiply(tuning->c_growth, growth));
    }
    uint64_t sqrt_visits = (uint64_t)visits * fixed_inverse_sqrt(tables, visits);
    return (sqrt_visits >> 8) * c >> (FIXED_BITS - 8);
}

/* While the likely moves are still untried, the node's own evaluation says more about them than
 * its mean does, which a single bad move may have pulled down. */
static int64_t first_play_urgency(const puct_tree *tree, const puct_tuning *tuning,
                                  const puct_node *node, uint32_t tried_priors)
{
    fixed tried = (fixed)min_int((int)tried_priors, 1 << PRIOR_BITS) << (FIXED_BITS - PRIOR_BITS);
    int64_t utility = node->utility;
    if (!is_plain_tree(tree))
        utility += ((int64_t)node->own_utility - utility) *
                   (FIXED_ONE - fixed_multiply(tried, tried)) / FIXED_ONE;
    return utility -
           fixed_multiply(fixed_sqrt(&tree->tables, tried),
                          node->parent ? tuning->fpu_reduction : tuning->root_fpu_reduction);
}

/* Root noise, as KataGo's for analysis, gives a move a random bonus half the time. */
static int64_t noise_bonus(fixed noise, uint64_t *random)
{
    enum { STEPS = 1024, MOST_PERCENT = 60 };
    if (!noise)
        return 0;
    return (int64_t)noise * max_int(random_below(random, 2 * STEPS) - STEPS, 0) * MOST_PERCENT /
           (100 * STEPS);
}

/* It also raises a prior to the power of 1 / (1 + 4 * noise), which lifts the unlikely moves. */
static uint64_t noisy_prior(const puct_tree *tree, fixed noise, uint16_t prior)
{
    if (!noise)
        return prior;
    fixed surprise = fixed_log(&tree->tables, 1 << PRIOR_BITS) - fixed_log(&tree->tables, prior);
    /* The logistic function of -x is e^-x / (1 + e^-x). */
    fixed share = qs_fixed_logistic(-(int)(surprise >> 8), (int)((FIXED_ONE + 4 * noise) >> 8));
    return fixed_ratio(share, FIXED_ONE - share) >> (FIXED_BITS - PRIOR_BITS);
}

/* The child to go on to, which may be new. Null if the node needs evaluating, for more moves. */
static puct_node *select_child(puct_tree *tree, const puct_tuning *tuning, puct_node *node,
                               uint64_t *random)
{
    uint64_t shared = parent_term(tree, tuning, node);
    fixed noise = node->parent ? 0 : tuning->root_noise;
    puct_node *best = NULL, *last = NULL;
    int64_t highest = -FIXED_ONE;
    uint32_t tried_priors = 0;
    FOR_EACH_CHILD (child, tree, node) {
        int64_t visits = child->visits + child->virtual_losses;
        int64_t utility = FIXED_ONE - child->utility;
        if (child->virtual_losses)
            utility = utility * child->visits / visits;
        utility += noise_bonus(noise, random);
        /* Only a child that takes the lead costs a division. */
        int64_t exploration =
            (int64_t)(shared * noisy_prior(tree, noise, child->prior) >> PRIOR_BITS);
        if (exploration >= (highest + 1 - utility) * (1 + visits)) {
            highest = utility + exploration / (1 + visits);
            highest = highest < MAX_BOUND ? highest : MAX_BOUND;
            best = child;
        }
        tried_priors += child->prior;
        last = child;
    }
    if (last && (node->untried ? !free_cells(tree) : node->has_all_moves))
        return best;
    if (last) {
        /* A move that is not listed is no likelier than the last one tried. */
        uint16_t prior = node->untried ? likeliest_untried(tree, node)->prior : last->prior;
        int64_t urgency =
            first_play_urgency(tree, tuning, node, tried_priors) + noise_bonus(noise, random);
        if (urgency + (int64_t)(shared * noisy_prior(tree, noise, prior) >> PRIOR_BITS) <= highest)
            return best;
    }
    return node->untried && free_cells(tree) ? qs_puct_tree_add_child(tree, node, last) : NULL;
}

puct_node *qs_puct_descend(puct_tree *tree, const puct_tuning *tuning, uint64_t *random,
                           qs_move path[MAX_PUCT_DEPTH], int *ply)
{
    qs_puct_tree_make_room(tree, 1);
    puct_node *node = tree->root, *child;
    *ply = 0;
    while (node->visits && !node->claims && !node->is_final && *ply < MAX_PUCT_DEPTH &&
           (child = select_child(tree, tuning, node, random))) {
        node = child;
        path[(*ply)++] = node->move;
    }
    /* A collision need not be counted, and is not once the counts are high. */
    if (node->claims && (node->claims == UINT8_MAX || tree->root->virtual_losses > INT16_MAX))
        return NULL;
    for (puct_node *above = node; above; above = linked_node(tree, above->parent))
        above->virtual_losses++;
    return node->claims++ ? NULL : node;
}
#endif
