/* The best lines of a PUCT tree, and its trace. */
#ifndef QS_SEARCH_PUCT_REPORT_H
#define QS_SEARCH_PUCT_REPORT_H

#include "search/job.h"
#include "search/puct/tree.h"
#include "search/puct/tuning.h"

/* The move to play at a node. Null if no child has a visit. */
const puct_node *qs_puct_best_child(const puct_tree *tree, const puct_tuning *tuning,
                                    const puct_node *node);

/* Fills the job's lines: that move first, and the rest by their visits. Leads are for the side to
 * move at the root. */
void qs_puct_report(const search_job *job, const puct_tree *tree, const puct_tuning *tuning);

/* Passes every node to the request's on_node. */
void qs_puct_trace(const search_job *job, const puct_tree *tree, const puct_tuning *tuning);

#endif
