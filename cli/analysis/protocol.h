/* KataGo's JSON analysis protocol, on standard input and output. docs/analysis-engine.md describes
 * it. */
#ifndef QS_CLI_ANALYSIS_PROTOCOL_H
#define QS_CLI_ANALYSIS_PROTOCOL_H

#include "cli/options/options.h"

/* Returns the exit status, once the input has ended and all is answered. */
int analysis_serve(const options *opts);

#endif
