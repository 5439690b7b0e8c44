/* The Gomocup protocol, which cli/gomocup/ speaks. */
#include "cli/commands/commands.h"
#include "cli/gomocup/brain.h"
#include "cli/setup/setup.h"
#include "support/weights.h"

static int run_gomocup(const options *opts)
{
    if (!opts->weights)
        return gomocup_serve(NULL);
    /* The brain creates its engine at the first move, but bad weights should be reported at once.
     */
    qs_engine_destroy(setup_engine(opts, opts->weights));
    return gomocup_serve(weights_read(opts->weights, false));
}

const command gomocup_command = {
    .name = "gomocup",
    .summary = "speak the Gomocup and Yixin-Board protocols",
    .details = "The same as pbrain-quinstone. Settings come by INFO lines.",
    .groups = WEIGHTS_FLAGS,
    .run = run_gomocup,
};
