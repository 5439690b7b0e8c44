/* A search's results as KataGo's JSON. */
#ifndef QS_CLI_ANALYSIS_REPLY_H
#define QS_CLI_ANALYSIS_REPLY_H

#include "cli/analysis/query.h"

void send_results(const query *asked, int turn, const qs_board *board, const qs_report *report,
                  bool is_during_search);

/* For a position that was ended before it was searched. */
void send_no_results(const query *asked, int turn);

#endif
