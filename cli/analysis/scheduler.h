/* Decides which positions are searched when. One thread calls these functions; the searches run on
 * others, and send their own replies. */
#ifndef QS_CLI_ANALYSIS_SCHEDULER_H
#define QS_CLI_ANALYSIS_SCHEDULER_H

#include "cli/analysis/query.h"

typedef struct scheduler scheduler;

/* Dies if the options give no engine. They must outlive the scheduler. */
scheduler *scheduler_open(const options *opts, const analysis_settings *settings);

/* Waits until every position has had its last reply. */
void scheduler_close(scheduler *self);

/* Takes over the query. If very many are open, it waits for some to end. It returns false, and has
 * freed the query, if all of those are long ones, which may never end. */
bool scheduler_add(scheduler *self, query *added);

/* Ends the positions of the queries with an id, at the listed turns. Null stands for all. */
void scheduler_terminate(scheduler *self, const json_t *id, const json_t *turns);

/* Every search that starts from now on knows nothing of those before. */
void scheduler_clear_engines(scheduler *self);

#endif
