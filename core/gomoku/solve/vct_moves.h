/* The game tree that the VCT solver searches: which attacks and defences it tries.
 *
 * A threat is a move after which the attacker would have a VCF if the defender passed (a null
 * move). The defender tries every move that might stop that VCF, so a proof is sound. */
#ifndef QS_GOMOKU_SOLVE_VCT_MOVES_H
#define QS_GOMOKU_SOLVE_VCT_MOVES_H

#include "gomoku/nnue/evaluator.h"
#include "gomoku/solve/vcf.h"

typedef enum vct_pass {
    LIKELY_PASS,   /* the attacker tries only likely points, and short VCFs */
    COMPLETE_PASS, /* it tries every point, so a failure shows that there is no VCT */
    QUIET_PASS,    /* it may also play moves that threaten nothing */
} vct_pass;

enum { NO_HORIZON = -1 };

typedef struct vct_tree {
    position *pos;
    vcf_solver *vcf;  /* on the same position */
    nnue_state *nnue; /* null where the tables guide the search */
    int attacker;
    vct_pass pass;
    int horizon;     /* only wins that leave at least so many empty points count */
    bool incomplete; /* whether the last search left out any sequence of threats */
    int excluded;    /* a first move that is left out, or QS_NO_POINT */
    int16_t moves[MAX_POINTS];
} vct_tree;

static inline bool is_attacking(const vct_tree *tree)
{
    return tree->pos->turn == tree->attacker;
}

static inline bool is_within_horizon(const vct_tree *tree, int plies)
{
    return tree->horizon == NO_HORIZON || tree->pos->empty_points - plies >= tree->horizon;
}

/* The plies of the attacker's VCF within the horizon, after a null move if need be; or 0. */
int qs_vct_attacker_vcf(vct_tree *tree);

/* Whether the defender, who must be to move, has a short VCF of its own. */
bool qs_vct_defender_has_vcf(vct_tree *tree);

/* These two list points in tree->moves, and return how many. Some may be forbidden. */
int qs_vct_attacks(vct_tree *tree);

/* Sets `plies` to how soon any move outside the list loses, or to 0 if there is no threat. */
int qs_vct_defences(vct_tree *tree, int *plies);

#endif
