/* Depth-first proof-number search, df-pn (Nagai, 2002, "Df-pn algorithm for searching AND/OR trees
 * and its applications"), with the 1 + epsilon trick (Pawlewicz and Lew, 2007, "Improving
 * depth-first PN-search: 1 + epsilon trick"). New nodes get heuristic proof numbers, as in df-pn+.
 *
 * Attacks also have edge costs, which multiply along a line, as the odds against its moves do in
 * Levin tree search (Orseau and others, 2018). So a short win with one surprising move is found
 * before the countless long lines with several doubtful ones.
 *
 * Stones never leave the board, so the tree has no cycles. */
#ifndef QS_GOMOKU_SOLVE_DFPN_H
#define QS_GOMOKU_SOLVE_DFPN_H

#include "gomoku/solve/vct_moves.h"
#include "search/table.h"

/* For the side to move: phi estimates the work left to show that it reaches its goal, and delta
 * that it does not. For the attacker they are the proof and disproof numbers, and for the defender
 * the reverse. A solved node has one at 0 and the other infinite. */
typedef struct proof_numbers {
    int32_t phi, delta;
} proof_numbers;

typedef struct dfpn_node {
    proof_numbers numbers;
    int16_t point; /* the move that leads here */
    int16_t plies; /* of the attacker's win, once proven */
    bool visited;
    uint16_t edge_cost; /* in sixteenths: the parent counts its delta so many times */
} dfpn_node;

typedef struct vct_solver {
    vct_tree tree;
    node_meter *meter;
    const transposition_table *table;
    uint64_t last_node;           /* the search pauses when the meter reaches this */
    int last_success;             /* the move by which the last node reached its goal */
    int16_t killers[MAX_PLY + 1]; /* what beat one defence often beats the next */
    int children_used;
    dfpn_node children[QS_SMALL ? MAX_POINTS + 64 : 48 * MAX_POINTS]; /* of all open nodes */
} vct_solver;

/* Searches the present position until it is solved, the meter stops or last_node is reached. If the
 * attacker wins, returns the next move of the principal variation: its shortest win, or the
 * defender's longest loss. Otherwise, or where a quick win or a VCF ends the tree, QS_NO_POINT. */
int qs_dfpn_search(vct_solver *vct, dfpn_node *node);

/* For a node at the present position. */
static inline bool attacker_wins(const vct_solver *vct, const dfpn_node *node)
{
    return (is_attacking(&vct->tree) ? node->numbers.phi : node->numbers.delta) == 0;
}

#endif
