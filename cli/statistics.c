#include "cli/statistics.h"

#include <math.h>

#define Z 1.959963984540054

estimate share_estimate(double hits, double trials)
{
    double middle = (hits + Z * Z / 2) / (trials + Z * Z);
    double reach = Z * sqrt(hits * (trials - hits) / trials + Z * Z / 4) / (trials + Z * Z);
    return (estimate){hits / trials, hits > 0 ? middle - reach : 0, fmin(middle + reach, 1)};
}

estimate mean_estimate(double sum, double squares, double count)
{
    double mean = sum / count, variance = fmax(squares - sum * mean, 0) / (count - 1);
    double reach = Z * sqrt(variance / count);
    return (estimate){mean, mean - reach, mean + reach};
}

int count_pairs(const pair_tally *tally)
{
    int count = 0;
    for (int i = 0; i < PAIR_SCORES; i++)
        count += tally->pairs[i];
    return count;
}

static double mean_of(const pair_tally *tally)
{
    double sum = 0;
    for (int i = 0; i < PAIR_SCORES; i++)
        sum += tally->pairs[i] * i / 4.0;
    return sum / count_pairs(tally);
}

/* One more pair, spread over all five scores, keeps a few like results from looking certain. */
static double variance_of(const pair_tally *tally)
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

/* Wilson's interval, for as many coin tosses as would have the same variance. */
estimate elo_estimate(const pair_tally *tally)
{
    double mean = mean_of(tally), pairs = count_pairs(tally), spread = mean * (1 - mean);
    double tosses = spread > 0 ? pairs * spread / variance_of(tally) : pairs;
    estimate score = share_estimate(mean * tosses, tosses);
    return (estimate){elo_of(mean), elo_of(score.low), mean < 1 ? elo_of(score.high) : INFINITY};
}

/* The generalised test, by the normal approximation (Van den Bergh). */
double sprt_ratio(const pair_tally *tally, double elo0, double elo1)
{
    double low = score_of(elo0), high = score_of(elo1), pairs = count_pairs(tally);
    return pairs > 0
               ? pairs * (high - low) * (2 * mean_of(tally) - low - high) / (2 * variance_of(tally))
               : 0;
}
