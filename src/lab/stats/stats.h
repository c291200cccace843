/*
 * What a match's counts say about strength. Outcomes run from worst to best and are worth 0 to 1 in
 * even steps: three of them for games, five for pairs, and more for pairs of bouts. A figure with
 * no finite value comes out as infinity or NAN.
 */
#ifndef LAB_STATS_STATS_H
#define LAB_STATS_STATS_H

#include <stdint.h>

enum { MOST_OUTCOMES = 401 };

struct outcomes {
    int kinds;
    int64_t count[MOST_OUTCOMES];
};

struct estimate {
    double score, score_error; /* the mean, and half the width of its 95% interval */
    double elo, elo_low, elo_high;
    double los; /* the likelihood that the true score is above a half */
};

/* Standard errors to each side of the mean, in a 95% interval. */
extern const double STATS_Z_95;

struct estimate stats_estimate(const struct outcomes *outcomes);

/* A sequential probability ratio test of "the difference is elo0" against "it is elo1". */
struct sprt {
    double elo0, elo1;
};

enum sprt_result { SPRT_INCONCLUSIVE, SPRT_H0, SPRT_H1 };

/* The log-likelihood ratio at which the test ends, either way, with 5% of errors of each kind. */
extern const double SPRT_BOUND;

double stats_llr(const struct outcomes *outcomes, struct sprt sprt);
enum sprt_result stats_sprt_result(double llr);

#endif
