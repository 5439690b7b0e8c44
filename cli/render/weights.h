/* What `quinstone info` says of a file of weights. */
#ifndef QS_CLI_RENDER_WEIGHTS_H
#define QS_CLI_RENDER_WEIGHTS_H

#include "support/weights.h"

void print_weights(const char *path, const weights_summary *summary);
void print_weights_json(const char *path, const weights_summary *summary);

#endif
