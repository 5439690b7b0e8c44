/* How a node of a PUCT tree gets its values from its own evaluation and its children's. */
#ifndef QS_SEARCH_PUCT_VALUES_H
#define QS_SEARCH_PUCT_VALUES_H

#include "search/puct/tree.h"
#include "search/puct/tuning.h"

/* Gives a new node its evaluation. `pattern` is a hash of the local shape of its move, or 0. */
void qs_puct_set_value(puct_tree *tree, puct_node *node, puct_value value, uint64_t pattern);

/* Adds a visit that ended at a node to it and to those above, and takes back the virtual losses of
 * its claims. `utility` is what the visit found. */
void qs_puct_back_up(puct_tree *tree, const puct_tuning *tuning, puct_node *node, fixed utility);

/* The rest is not for plain trees. */

/* Brings the root's visits and values into line with the children that it has. */
void qs_puct_recount_root(puct_tree *tree, const puct_tuning *tuning);

/* The utility of an evaluation, so many plies below the root. */
typedef fixed puct_utility(const void *context, int ply, puct_value value);

/* Works out the whole tree's values again, after the utility has changed. */
void qs_puct_revalue(puct_tree *tree, const puct_tuning *tuning, puct_utility *utility,
                     const void *context);

/* Before a node loses its children: makes their values its own, and takes its error out of the
 * biases. */
void qs_puct_absorb_children(puct_node *node);
void qs_puct_forget_pattern(puct_tree *tree, puct_node *node);

#endif
