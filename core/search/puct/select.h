/* The descent from the root of a PUCT tree to the node that is to be evaluated next. */
#ifndef QS_SEARCH_PUCT_SELECT_H
#define QS_SEARCH_PUCT_SELECT_H

#include "search/puct/tree.h"
#include "search/puct/tuning.h"

enum { MAX_PUCT_DEPTH = QS_SMALL ? 64 : 640 };

/* Claims a node, lists the moves that lead to it, and gives it and those above a virtual loss. Null
 * if the descent collided with a node that was claimed already. */
puct_node *qs_puct_descend(puct_tree *tree, const puct_tuning *tuning, uint64_t *random,
                           qs_move path[MAX_PUCT_DEPTH], int *ply);

#endif
