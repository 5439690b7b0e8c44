/* UCB1 (Auer, Cesa-Bianchi and Fischer, 2002) in fixed point. A node with n of its parent's N
 * visits has the upper confidence bound mean + c * sqrt(ln N) / sqrt(n): its mean, plus the
 * parent's term times its own. Each of the three is cut to the fraction bits that the player asks
 * for. */
#ifndef QS_SEARCH_MCTS_UCB_H
#define QS_SEARCH_MCTS_UCB_H

#include "search/mcts/tree.h"

/* The default c, in thousandths. */
enum { UCT_EXPLORATION = 1414, RAVE_EXPLORATION = 700 };

enum { TABLED_VISITS = QS_SMALL ? 64 : 4096 };

typedef struct ucb_formula {
    fixed c;
    fixed kept_bits;
    fixed parent_terms[TABLED_VISITS], child_terms[TABLED_VISITS]; /* most nodes have few visits */
    fixed_tables tables;
} ucb_formula;

void qs_ucb_init(ucb_formula *ucb, const qs_player *player);

static inline fixed compute_parent_term(const ucb_formula *ucb, uint32_t visits)
{
    fixed root = fixed_sqrt(&ucb->tables, fixed_log(&ucb->tables, visits));
    return fixed_multiply(ucb->c, root) & ucb->kept_bits;
}

static inline fixed compute_child_term(const ucb_formula *ucb, uint32_t visits)
{
    return fixed_inverse_sqrt(&ucb->tables, visits) & ucb->kept_bits;
}

/* c * sqrt(ln N), which all the children of a node share. */
static inline fixed ucb_parent_term(const ucb_formula *ucb, uint32_t visits)
{
    return visits < TABLED_VISITS ? ucb->parent_terms[visits] : compute_parent_term(ucb, visits);
}

static inline fixed ucb_child_term(const ucb_formula *ucb, uint32_t visits)
{
    return visits < TABLED_VISITS ? ucb->child_terms[visits] : compute_child_term(ucb, visits);
}

static inline void ucb_refresh(const ucb_formula *ucb, mcts_node *node)
{
    uint32_t visits = node->visits;
    node->mean = fixed_ratio(node->reward, 2 * (uint64_t)visits) & ucb->kept_bits;
    node->exploration = ucb_child_term(ucb, visits);
}

enum { UCB_BITS = 32 + FIXED_BITS };

/* With UCB_BITS fraction bits. The mean is read as one word with the field below it, which is too
 * small to matter there. */
static inline uint64_t ucb_of(const mcts_node *node, fixed parent_term)
{
    uint64_t mean = (uint64_t)node->mean << 32 | node->exploration;
    return mean + ((uint64_t)parent_term << (UCB_BITS - 2 * FIXED_BITS)) * node->exploration;
}

/* The first child with the highest bound. */
static inline mcts_node *select_by_ucb(const mcts_tree *tree, const mcts_node *node,
                                       fixed parent_term)
{
    mcts_node *child = children_of(tree, node), *best = child;
    const mcts_node *end = child + node->child_count;
    uint64_t highest = 0;
#pragma GCC unroll 4
    for (; child < end; child++) {
        uint64_t ucb = ucb_of(child, parent_term);
        best = ucb > highest ? child : best;
        highest = ucb > highest ? ucb : highest;
    }
    return best;
}

#endif
