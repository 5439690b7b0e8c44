/* A figure as the flags ask for it: text or JSON, and slides. */
#ifndef QS_CLI_RENDER_FIGURE_H
#define QS_CLI_RENDER_FIGURE_H

#include <jansson.h>

#include "cli/options/options.h"
#include "support/figures/figures.h"

/* JSON has no infinity, so that becomes the text "inf" or "-inf". */
typedef struct json_writer {
    data_writer base;
    int depth;
    json_t *open[256]; /* the first is the whole object */
} json_writer;

json_writer json_writer_start(void);

/* Destroys the figure; or if it is null, prints the error. Returns the exit status. */
int show_figure(const options *opts, figure *made, const figure_error *error);

#endif
