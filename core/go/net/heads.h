/* What the output channels of a network for Go mean. All are for the side to move. */
#ifndef QS_GO_NET_HEADS_H
#define QS_GO_NET_HEADS_H

/* The `design` of a file of weights. */
enum { DESIGN_QUINSTONE, DESIGN_KATAGO };

/* Quinstone's design, at each point. HEAD_LEAD is added to the point's ownership. */
enum { HEAD_OWNERSHIP, HEAD_POLICY, HEAD_PASS_POLICY, HEAD_LEAD, HEAD_VARIANCE, HEAD_OUTPUTS };

/* What an output of 1 stands for; the ownership is a logit as it is. train/go/layout.py has the
 * same. */
enum { POLICY_DOUBLINGS = 4, LEADS_PER_POINT = 16 };

/* KataGo's design, at each point: the logits of some policies, of which the first is the usual one,
 * and the ownership before tanh. */
enum { KATAGO_POLICIES = 4, KATAGO_POLICY = 0, KATAGO_OWNERSHIP = KATAGO_POLICIES };

/* For the whole board. The scores are in points. */
enum {
    KATAGO_PASS,
    KATAGO_WIN = KATAGO_POLICIES, /* three logits */
    KATAGO_LOSS,
    KATAGO_NO_RESULT,
    KATAGO_SCORE_MEAN,
    KATAGO_SCORE_DEVIATION, /* before softplus, and in units of DEVIATION_POINTS */
    KATAGO_LEAD,
    KATAGO_MAX_SCORES = 6,
    DEVIATION_POINTS = 20,
};

#endif
