/* A freestyle position as the prover sees it. A cell is an empty point that still matters, and a
 * goal is the set of cells that a side lacks of some row. Whoever first owns a whole goal wins. */
#ifndef QS_MNK_GOALS_H
#define QS_MNK_GOALS_H

#include <stdbool.h>

#include "base/integer.h"

enum { MOST_CELLS = 64 };

typedef uint64_t cell_set;

static inline cell_set only_cell(int cell)
{
    return UINT64_C(1) << cell;
}

static inline int first_cell(cell_set cells)
{
    return lowest_bit64(cells);
}

static inline bool is_one_cell(cell_set cells)
{
    return !(cells & (cells - 1));
}

/* One side's goals. None holds another, which could never be the first to be completed. */
typedef struct goal_list {
    cell_set *goals;
    int count;
} goal_list;

void qs_goals_add(goal_list *list, cell_set goal);

/* The goals that are left when their own side, or the other, takes a cell. */
goal_list qs_goals_after_own(goal_list list, int cell, cell_set *room);
goal_list qs_goals_after_other(goal_list list, int cell, cell_set *room);

/* The cells that complete a goal at once. */
cell_set qs_goals_threats(goal_list list);

/* Adds cells to a zone until it holds one, or two, of every goal. */
cell_set qs_goals_cover(goal_list list, cell_set zone, bool twice);

/* A goal of n cells has a potential of 2^-n, the chance that tossing a coin for each completes it.
 */
enum { POTENTIAL_BITS = 20, POTENTIAL_ONE = 1 << POTENTIAL_BITS };

typedef struct goal_survey {
    cell_set cells;
    uint32_t potential;
    uint32_t potentials[MOST_CELLS]; /* of the goals through each cell */
    cell_set companions[MOST_CELLS]; /* the cells that all those goals share */
} goal_survey;

void qs_goals_survey(goal_list list, goal_survey *survey);

/* Two cells that lie in the very same goals can be paired: the defender answers either with the
 * other, and those goals are gone. Drops such goals, keeps the survey true, and returns the pairs.
 */
cell_set qs_goals_pair_off(goal_list *list, goal_survey *survey);

/* With the attacker to move, a potential below a half can be kept there (Erdos and Selfridge,
 * 1973). Returns the cells that this needs. */
cell_set qs_goals_potential_zone(goal_list list, goal_survey *survey);

#endif
