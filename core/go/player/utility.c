#include "go/player/utility.h"

#include "go/net/network.h"
#include "go/player/tuning.h"

#if QS_NETWORKS
void qs_go_utility_follow(go_utility *utility, int expected_lead)
{
    int reach = DYNAMIC_REACH_PERCENT * utility->side;
    int pull = (utility->even_lead - expected_lead) * CENTRE_PULL_PERCENT / 100;
    int centre = expected_lead + clamp_int(pull, -reach / 2, reach / 2);
    if (abs_int(centre - utility->centre) > reach / RECENTRE_DIVISOR)
        utility->centre = centre;
}

/* From 0 to 1, with long tails. A lead that is less sure moves it less. */
static fixed score_utility(int64_t margin, int64_t reach, int64_t deviation)
{
    int64_t length = qs_isqrt((uint64_t)(margin * margin + reach * reach + deviation * deviation));
    return fixed_ratio((uint64_t)(length + margin), 2 * (uint64_t)length);
}

fixed qs_go_utility(const void *context, int ply, puct_value value)
{
    const go_utility *utility = context;
    int sign = ply & 1 ? -1 : 1, margin = value.lead - sign * utility->even_lead;
    uint64_t win_rate = value.win_rate;
    if (utility->even_lead)
        win_rate = qs_fixed_logistic(margin, 100 * value.deviation / DEVIATION_PERCENT + 1);
    uint64_t static_term =
        score_utility(margin, STATIC_REACH_PERCENT * utility->side, value.deviation);
    uint64_t dynamic_term = score_utility(value.lead - sign * utility->centre,
                                          DYNAMIC_REACH_PERCENT * utility->side, value.deviation);
    return (fixed)(((100 - STATIC_PERCENT - DYNAMIC_PERCENT) * win_rate +
                    STATIC_PERCENT * static_term + DYNAMIC_PERCENT * dynamic_term) /
                   100);
}
#endif
