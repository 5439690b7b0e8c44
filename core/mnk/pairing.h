/* Pairing strategies: the defender answers either cell of a pair with the other. */
#ifndef QS_MNK_PAIRING_H
#define QS_MNK_PAIRING_H

#include "mnk/goals.h"

/* Looks briefly for pairs, sharing no cell, such that every goal holds one. Returns their cells, or
 * 0 if it finds none. */
cell_set qs_find_pairing(goal_list list);

#endif
