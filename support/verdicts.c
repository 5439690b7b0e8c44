#include "support/verdicts.h"

#include <stdio.h>
#include <stdlib.h>

result_text result_text_of(int32_t lead)
{
    result_text result = {"0"};
    if (lead)
        snprintf(result.text, sizeof result.text, "%c+%.10g", lead > 0 ? 'B' : 'W',
                 abs(lead) / 100.0);
    return result;
}

const char *result_kind(const qs_score *score)
{
    return score->finished && !score->influence ? "Result" : "Estimate";
}

const char *group_status(const qs_group *group)
{
    return group->marks & QS_MARK_DEAD ? "dead" : group->marks & QS_MARK_SEKI ? "seki" : "alive";
}

const char *proof_name(qs_proof proof)
{
    static const char *const names[] = {NULL, "win", "loss", "draw"};
    return names[proof];
}

const char *method_name(qs_method method)
{
    static const char *const names[] = {"auto", "playouts", "zobrist", "bouzy", "bouzy-edges"};
    return names[method];
}

const char *generator_name(qs_generator generator)
{
    static const char *const names[] = {"xoshiro256", "pcg32",      "splitmix64",
                                        "mt19937",    "xorshift32", "minstd",
                                        "randu",      "lcg-low",    "short"};
    return names[generator];
}
