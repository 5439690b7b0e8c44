/* PUCT with the caller's own evaluator, which gets several leaves in one call. */
#ifndef QS_SEARCH_PUCT_EVALUATOR_H
#define QS_SEARCH_PUCT_EVALUATOR_H

#include "search/job.h"

/* On one thread, and with a new tree, since the evaluator may have learnt since the last search. */
qs_status qs_evaluator_search(search_job *job, const qs_engine_options *options);

#endif
