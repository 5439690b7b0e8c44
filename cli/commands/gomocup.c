/* The Gomocup protocol, which cli/gomocup/ speaks. */
#include "cli/commands/commands.h"
#include "cli/library/yixin_board.h"
#include "cli/setup/setup.h"
#include "support/weights.h"

static int run_gomocup(const options *opts)
{
    if (!opts->weights)
        return serve_with_library(opts, NULL);
    /* The brain creates its engine at the first move, but bad weights should be reported at once.
     */
    qs_engine_destroy(setup_engine(opts, opts->weights));
    return serve_with_library(opts, weights_read(opts->weights, false));
}

const command gomocup_command = {
    .name = "gomocup",
    .summary = "speak the Gomocup and Yixin-Board protocols",
    .details = "The same as pbrain-quinstone, and Yixin-Board's database commands too. Settings "
               "come by INFO lines.",
    .groups = WEIGHTS_FLAGS | LIBRARY_FLAGS,
    .run = run_gomocup,
};
