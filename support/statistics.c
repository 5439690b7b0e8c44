#include "support/statistics.h"

#include <math.h>

#define Z 1.959963984540054

enum { BISECTIONS = 40 };

/* Wilson's score interval (Wilson, 1927). */
estimate proportion_estimate(double hits, double trials)
{
    double middle = (hits + Z * Z / 2) / (trials + Z * Z);
    double margin = Z * sqrt(hits * (trials - hits) / trials + Z * Z / 4) / (trials + Z * Z);
    return (estimate){hits / trials, hits > 0 ? middle - margin : 0, fmin(middle + margin, 1)};
}

estimate mean_estimate(double sum, double squares, double count)
{
    double mean = sum / count, variance = fmax(squares - sum * mean, 0) / (count - 1);
    double margin = Z * sqrt(variance / count);
    return (estimate){mean, mean - margin, mean + margin};
}

double count_pairs(const pentanomial *tally)
{
    double count = 0;
    for (int i = 0; i < PAIR_SCORES; i++)
        count += tally->pairs[i];
    return count;
}

static double mean_of(const pentanomial *tally)
{
    double sum = 0;
    for (int i = 0; i < PAIR_SCORES; i++)
        sum += tally->pairs[i] * i / 4.0;
    return sum / count_pairs(tally);
}

/* A prior of one pair, spread over all five scores, keeps the variance above zero. */
static double variance_of(const pentanomial *tally)
{
    double mean = mean_of(tally), sum = 0;
    for (int i = 0; i < PAIR_SCORES; i++)
        sum += (tally->pairs[i] + 1.0 / PAIR_SCORES) * (i / 4.0 - mean) * (i / 4.0 - mean);
    return sum / count_pairs(tally);
}

static double elo_of(double score)
{
    return score <= 0 ? -INFINITY : score >= 1 ? INFINITY : 400 * log10(score / (1 - score));
}

static double score_of(double elo)
{
    return 1 / (1 + pow(10, -elo / 400));
}

/* The Lagrange multiplier of empirical likelihood (Owen, 1988), by bisection. The likeliest
 * distribution with a given mean has the observed frequencies, each divided by 1 + multiplier *
 * (score - mean). Any probability left over lies at an extreme score, so identical results never
 * look certain. */
static double multiplier_for(const pentanomial *tally, double mean)
{
    double low = -1 / (1 - mean), high = 1 / mean;
    for (int step = 0; step < BISECTIONS; step++) {
        double middle = (low + high) / 2, slope = 0;
        for (int i = 0; i < PAIR_SCORES; i++)
            slope += tally->pairs[i] * (i / 4.0 - mean) / (1 + middle * (i / 4.0 - mean));
        *(slope > 0 ? &low : &high) = middle;
    }
    return (low + high) / 2;
}

/* The log-likelihood ratio of the scores seen to the likeliest that have a given mean. */
static double exact_llr(const pentanomial *tally, double mean)
{
    double multiplier = multiplier_for(tally, mean), sum = 0;
    for (int i = 0; i < PAIR_SCORES; i++)
        sum += tally->pairs[i] * log1p(multiplier * (i / 4.0 - mean));
    return fmax(sum, 0);
}

/* The mean, between that seen and a score of 0 or 1, at which Pearson's statistic reaches Z^2. */
static double bound_towards(const pentanomial *tally, double outer)
{
    double seen = mean_of(tally), inner = seen;
    for (int step = 0; step < BISECTIONS && inner != outer; step++) {
        double middle = (inner + outer) / 2;
        double statistic = count_pairs(tally) * multiplier_for(tally, middle) * (seen - middle);
        *(statistic < Z * Z ? &inner : &outer) = middle;
    }
    return outer;
}

/* The score interval, which is Wilson's for five outcomes. */
estimate elo_estimate(const pentanomial *tally)
{
    return (estimate){elo_of(mean_of(tally)), elo_of(bound_towards(tally, 0)),
                      elo_of(bound_towards(tally, 1))};
}

/* The generalised SPRT, by its normal approximation (Van den Bergh, "A practical introduction to
 * the GSPRT"). That overstates the evidence while the scores hardly vary, so it is capped by the
 * exact LLR of "elo1 or more" to "elo0 or less". */
double sprt_llr(const pentanomial *tally, double elo0, double elo1)
{
    double low = score_of(elo0), high = score_of(elo1), pairs = count_pairs(tally);
    if (pairs == 0)
        return 0;
    double llr =
        pairs * (high - low) * (2 * mean_of(tally) - low - high) / (2 * variance_of(tally));
    double exact = (mean_of(tally) > low ? exact_llr(tally, low) : 0) -
                   (mean_of(tally) < high ? exact_llr(tally, high) : 0);
    return llr * exact <= 0 ? 0 : fabs(llr) < fabs(exact) ? llr : exact;
}
