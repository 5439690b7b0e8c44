/* Yixin-Board's database commands, served from a library. */
#ifndef QS_CLI_LIBRARY_YIXIN_BOARD_H
#define QS_CLI_LIBRARY_YIXIN_BOARD_H

#include "cli/options/options.h"

/* As gomocup_serve, with --library, or with the one that the board names later. */
int serve_with_library(const options *opts, const qs_network *weights);

#endif
