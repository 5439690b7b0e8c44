/* Confidence intervals (95%), Elo, and the sequential probability ratio test (SPRT). */
#ifndef QS_SUPPORT_STATISTICS_H
#define QS_SUPPORT_STATISTICS_H

#include <stdint.h>

typedef struct estimate {
    double value, low, high;
} estimate;

/* Wilson's interval, which holds near 0 and 1. */
estimate proportion_estimate(double hits, double trials);

/* Of at least two samples, by their sum and the sum of their squares. */
estimate mean_estimate(double sum, double squares, double count);

/* The two games of an opening are correlated, so a pair is one sample, with five possible scores:
 * the pentanomial model. */
enum { PAIR_SCORES = 5 };

typedef struct pentanomial {
    double pairs[PAIR_SCORES]; /* by the first player's half points; a pair may weigh under 1 */
} pentanomial;

double count_pairs(const pentanomial *tally);

/* There must be a pair. Any of the three may be infinite. */
estimate elo_estimate(const pentanomial *tally);

/* The log-likelihood ratio of elo1 to elo0. Past SPRT_BOUND either way, one is accepted, and errors
 * of each kind have a chance of 5%. */
double sprt_llr(const pentanomial *tally, double elo0, double elo1);
#define SPRT_BOUND 2.9444389791664403 /* ln 19 */

#endif
