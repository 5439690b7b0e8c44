/* Files of weights, for the commands that take records too: `info` and `convert`. */
#ifndef QS_CLI_IO_WEIGHTS_FILE_H
#define QS_CLI_IO_WEIGHTS_FILE_H

#include "cli/options/options.h"

/* Whether a regular file starts as weights do, in any of their formats. */
bool is_weights_file(const char *path);

/* Writes the weights of `source` as .qsn. Returns the exit status. */
int weights_file_convert(const options *opts, const char *source, const char *path);

#endif
