/* The search of one turn of a query, which can pause and go on. */
#ifndef QS_CLI_ANALYSIS_SEARCH_H
#define QS_CLI_ANALYSIS_SEARCH_H

#include "cli/analysis/query.h"

typedef struct position_search {
    const query *query;
    int turn;
    qs_board *board;
    const qs_report *report; /* null until it has run */
    qs_status status;
    bool has_no_move;
    int64_t spent_ms;     /* its time limit does not count the pauses */
    double next_report_s; /* by the clock */
} position_search;

position_search search_begin(const query *asked, int turn);

/* Searches to the query's limits and returns true, or until `should_pause` and returns false. The
 * engine must be the same each time, and do nothing else until the search is ended. */
bool search_run(position_search *self, qs_engine *engine, bool (*should_pause)(void *context),
                void *context);

/* Sends the last reply, with whatever has been found. */
void search_end(position_search *self);

#endif
