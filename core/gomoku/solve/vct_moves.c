#include "gomoku/solve/vct_moves.h"

enum { SHORT_VCF_NODES = 100 };

/* With `max_plies` at 0, of any length. */
static int attacker_vcf_within(vct_tree *tree, int max_plies)
{
    if (tree->pass == LIKELY_PASS) {
        int jumps = tree->nnue ? 1 : 0; /* a network's nodes cost more, and so may their VCFs */
        return qs_vcf_find_within(tree->vcf, tree->attacker, jumps, (1 + jumps) * SHORT_VCF_NODES,
                                  max_plies);
    }
    int plies = qs_vcf_solve_within(tree->vcf, tree->attacker, max_plies);
    tree->incomplete |= !plies && tree->vcf->incomplete;
    return plies;
}

int qs_vct_attacker_vcf(vct_tree *tree)
{
    if (tree->horizon == NO_HORIZON)
        return attacker_vcf_within(tree, 0);
    int left = tree->pos->empty_points - tree->horizon - !is_attacking(tree);
    return left >= 3 ? attacker_vcf_within(tree, left) : 0;
}

bool qs_vct_defender_has_vcf(vct_tree *tree)
{
    QS_ASSERT(!is_attacking(tree));
    return qs_vcf_find(tree->vcf, tree->pos->turn, 0, SHORT_VCF_NODES);
}

static bool may_threaten(const position *pos, int point)
{
    point_shapes shapes = shapes_at(pos, point, pos->turn);
    int twos = 0;
    for (int d = 0; d < DIRECTIONS; d++) {
        if (shape_along(shapes, d) >= SHAPE_CLOSED_THREE)
            return true;
        twos += shape_along(shapes, d) >= SHAPE_TWO;
    }
    return twos > 1;
}

int qs_vct_attacks(vct_tree *tree)
{
    const position *pos = tree->pos;
    if (is_threatened(pos))
        return qs_moves_forced(pos, tree->moves);
    /* A network's policy tells the likely threats better than their shapes do. */
    if (tree->pass == LIKELY_PASS && tree->nnue)
        return qs_moves_near(pos, tree->moves);
    int count = 0, empty = qs_moves_all(pos, tree->moves);
    for (int i = 0; i < empty; i++)
        if (tree->pass != LIKELY_PASS || may_threaten(pos, tree->moves[i]))
            tree->moves[count++] = tree->moves[i];
    return count;
}

/* Whether a move that threatens no VCF within the horizon may still win there. */
static bool allows_slow_move(vct_tree *tree)
{
    if (tree->pass != COMPLETE_PASS || tree->horizon == NO_HORIZON)
        return tree->pass == QUIET_PASS;
    return is_within_horizon(tree, 6) && attacker_vcf_within(tree, 0);
}

int qs_vct_defences(vct_tree *tree, int *plies)
{
    const position *pos = tree->pos;
    if (is_threatened(pos)) {
        *plies = position_threats(pos, tree->attacker) & MAKES_FIVE ? 2 : 4;
        *plies = is_within_horizon(tree, *plies) ? *plies : 0;
        return qs_moves_forced(pos, tree->moves);
    }
    *plies = qs_vct_attacker_vcf(tree);
    if (!*plies) {
        *plies = is_within_horizon(tree, 4) && allows_slow_move(tree) ? 2 : 0;
        return *plies ? qs_moves_all(pos, tree->moves) : 0;
    }
    ++*plies;
    point_set defences;
    qs_vcf_defences(tree->vcf, &defences);
    return set_list(&defences, pos->board.grid.height, tree->moves);
}
