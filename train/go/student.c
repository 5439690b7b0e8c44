#include "train/go/student.h"

#include <stdlib.h>

#include "base/random.h"
#include "base/symmetry.h"
#include "go/net/network.h"
#include "support/fail.h"
#include "support/weights.h"

static go_network network;
static go_workspace workspace;
static const kernels *fastest;

void student_load(const char *weights)
{
    if (weights_read_go(weights, &network) != QS_OK)
        die(BAD_INPUT, "the student must be a network for Go");
    workspace.scratch = allocated(malloc(qs_go_network_scratch(&network)));
    fastest = qs_kernels_fastest();
}

static const go_output *evaluate(const go_game *game)
{
    go_position position = qs_go_position(game);
    return qs_go_network_run(&workspace, &network, fastest, &position,
                             (int)(game->key % SYMMETRIES));
}

int student_lead(const go_game *game)
{
    return evaluate(game)->lead;
}

int student_move(const go_game *game, uint64_t *random)
{
    qs_move moves[MAX_POINTS + 1];
    int32_t priors[MAX_POINTS + 1];
    int count = qs_go_legal_moves(game, moves), index = 0;
    qs_go_policy(evaluate(game), moves, count, priors);
    for (int drawn = random_below(random, QS_MILLION); index < count - 1 && drawn >= priors[index];)
        drawn -= priors[index++];
    return moves[index];
}
