#include "search/mcts/ucb.h"

void qs_ucb_init(ucb_formula *ucb, const qs_player *player)
{
    int thousandths = player->exploration ? player->exploration
                      : player->rave      ? RAVE_EXPLORATION
                                          : UCT_EXPLORATION;
    ucb->c = fixed_ratio((uint64_t)thousandths, 1000);
    ucb->kept_bits = UINT32_MAX << (player->fraction_bits ? FIXED_BITS - player->fraction_bits : 0);
    qs_fixed_tables_init(&ucb->tables);
    ucb->parent_terms[0] = ucb->child_terms[0] = 0;
    for (uint32_t visits = 1; visits < TABLED_VISITS; visits++) {
        ucb->parent_terms[visits] = compute_parent_term(ucb, visits);
        ucb->child_terms[visits] = compute_child_term(ucb, visits);
    }
}
