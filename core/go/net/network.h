/* A network for Go: the layers of net/resnet.h between input planes and output heads. There are two
 * designs of those.
 *
 * Quinstone's has the inputs of input_planes.h. Every output is per point, and the lead and its
 * variance are sums over the points. Komi and rules are no inputs: the win rate is worked out
 * afterwards, from the lead that Black needs.
 *
 * KataGo's (Wu, 2019) has the inputs of katago_inputs.h, and gives the win rate itself. */
#ifndef QS_GO_NET_NETWORK_H
#define QS_GO_NET_NETWORK_H

#include "base/fixed.h"
#include "go/net/heads.h"
#include "go/net/input_planes.h"

typedef resnet go_network;

/* After an error `network` is unchanged. */
qs_status qs_go_network_open(const network_file *file, go_network *network);

/* Whether its output depends on the komi, the rules and all of a position's history. */
static inline bool go_reads_komi(const go_network *network)
{
    return network->design == DESIGN_KATAGO;
}

/* The bytes that one thread evaluates in, on any board. It is 0 for no network. */
size_t qs_go_network_scratch(const go_network *network);

/* What the built-in network needs of that, and any of version 1. */
enum { USUAL_GO_SCRATCH = QS_NETWORKS ? 1344 << 10 : 0 };

enum { OUTPUT_POINTS = QS_NETWORKS ? POINT_LIMIT : 1 };
enum { POLICY_DOUBLING = 256 };   /* the logit that doubles a move's odds */
enum { DEVIATION_PERCENT = 181 }; /* a logistic distribution's standard deviation, by its scale */

/* Ownership, lead and win rate are Black's. */
typedef struct go_output {
    int16_t ownership[OUTPUT_POINTS]; /* up to QS_SURE; 0 off the board */
    int16_t policy_logits[OUTPUT_POINTS], pass_logit;
    int lead;       /* in hundredths of a point of area, without the position's komi */
    int lead_scale; /* of the lead's logistic distribution, in the same units; at least 1 */
    fixed win_rate; /* under the position's komi; a game with no result counts as half */
} go_output;

/* The memory that one thread evaluates in. */
typedef struct go_workspace {
    void *scratch; /* qs_go_network_scratch bytes, which its owner finds */
    go_output output;
} go_workspace;

/* Evaluates a position under one of the eight symmetries. The output is by the points of the
 * unturned board, and lasts until the next call. */
const go_output *qs_go_network_run(go_workspace *self, const go_network *network,
                                   const kernels *chosen, const go_position *position,
                                   int symmetry);

/* The softmax of the policy over some moves, which may include the pass, in millionths. */
void qs_go_policy(const go_output *output, const qs_move *moves, int count, int32_t *priors);

#endif
