/* One thread's Monte Carlo tree search. */
#ifndef QS_SEARCH_UCT_H
#define QS_SEARCH_UCT_H

#include "search/job.h"
#include "search/mcts_tree.h"

enum {
    DEEPEST_NODE = QS_SMALL ? 64 : 640,
    LONGEST_PLAYOUT = QS_SMALL ? 512 : 4096, /* without the game's own; a longer one is a draw */
    USUAL_EXPLORATION = 1414,
};

/* UCB: mean + c * sqrt(ln N) / sqrt(n), with each part cut to the fraction bits asked for. */
typedef struct ucb_formula {
    const fixed_tables *tables;
    fixed c;
    fixed kept_bits;
} ucb_formula;

static inline ucb_formula ucb_formula_of(const fixed_tables *tables, const qs_player *player)
{
    int thousandths = player->exploration ? player->exploration : USUAL_EXPLORATION;
    int dropped = player->fraction_bits ? FIXED_BITS - player->fraction_bits : 0;
    return (ucb_formula){tables, fixed_ratio((uint64_t)thousandths, 1000), UINT32_MAX << dropped};
}

/* c * sqrt(ln N), which all the children of a node share. */
static inline fixed ucb_weight(const ucb_formula *ucb, uint32_t parent_visits)
{
    fixed root = fixed_root(ucb->tables, fixed_log(ucb->tables, parent_visits));
    return fixed_times(ucb->c, root) & ucb->kept_bits;
}

static inline void ucb_refresh(const ucb_formula *ucb, mcts_node *node)
{
    node->mean = fixed_ratio(node->half_points, 2 * (uint64_t)node->visits) & ucb->kept_bits;
    node->spread = fixed_inverse_root(ucb->tables, node->visits) & ucb->kept_bits;
}

/* With twice the fraction bits. */
static inline uint64_t ucb_of(const mcts_node *node, fixed weight)
{
    return ((uint64_t)node->mean << FIXED_BITS) + (uint64_t)weight * node->spread;
}

typedef struct uct_worker {
    const search_job *job;
    void *state;
    qs_colour root_turn;
    ucb_formula ucb;
    mcts_tree tree;
    node_meter meter;
    qs_move *moves; /* room for a list */
    bool *is_tried; /* by move - QS_PASS; all false between uses */
    mcts_node *path[DEEPEST_NODE + 1];
    int16_t playout[LONGEST_PLAYOUT];
    qs_random random;
} uct_worker;

/* Selects, expands, plays out and backs up, once. */
void qs_uct_step(uct_worker *worker);

#endif
