#include "lab/stats/stats.h"

#include <math.h>

enum { BISECTIONS = 60 };

static const double NEARLY_NONE = 0.001; /* stands in for a count of 0, which no hypothesis fits */

const double STATS_Z_95 = 1.959964;
const double SPRT_BOUND = 2.9444389791664403; /* ln(0.95 / 0.05) */

static double worth(const struct outcomes *outcomes, int kind)
{
    return (double)kind / (outcomes->kinds - 1);
}

static double elo_of(double score)
{
    return 400 * log10(score / (1 - score));
}

struct estimate stats_estimate(const struct outcomes *outcomes)
{
    double total = 0, sum = 0, spread = 0;
    for (int i = 0; i < outcomes->kinds; i++) {
        total += (double)outcomes->count[i];
        sum += (double)outcomes->count[i] * worth(outcomes, i);
    }
    const double mean = sum / total;
    for (int i = 0; i < outcomes->kinds; i++) {
        const double deviation = worth(outcomes, i) - mean;
        spread += (double)outcomes->count[i] * deviation * deviation;
    }
    const double error = sqrt(spread) / total;
    return (struct estimate){
        .score = mean,
        .score_error = STATS_Z_95 * error,
        .elo = elo_of(mean),
        .elo_low = elo_of(mean - STATS_Z_95 * error),
        .elo_high = elo_of(mean + STATS_Z_95 * error),
        .los = erfc((0.5 - mean) / error / sqrt(2)) / 2,
    };
}

/*
 * The likeliest distribution whose mean is the hypothesis's score s gives an outcome x its observed
 * share divided by 1 + t(x - s). Bisection finds the t that makes the mean come out. This is exact,
 * where the usual normal approximation is a hundred times too large on a lopsided match.
 */
static double log_likelihood(const struct outcomes *outcomes, double elo)
{
    const double score = 1 / (1 + pow(10, -elo / 400));
    double count[MOST_OUTCOMES], gap[MOST_OUTCOMES];
    for (int i = 0; i < outcomes->kinds; i++) {
        count[i] = outcomes->count[i] ? (double)outcomes->count[i] : NEARLY_NONE;
        gap[i] = worth(outcomes, i) - score;
    }
    double low = -1 / (1 - score), high = 1 / score, tilt = 0;
    for (int step = 0; step < BISECTIONS; step++) {
        double excess = 0;
        tilt = (low + high) / 2;
        for (int i = 0; i < outcomes->kinds; i++)
            excess += count[i] * gap[i] / (1 + tilt * gap[i]);
        *(excess > 0 ? &low : &high) = tilt;
    }
    double sum = 0;
    for (int i = 0; i < outcomes->kinds; i++)
        sum -= count[i] * log1p(tilt * gap[i]);
    return sum;
}

double stats_llr(const struct outcomes *outcomes, struct sprt sprt)
{
    return log_likelihood(outcomes, sprt.elo1) - log_likelihood(outcomes, sprt.elo0);
}

enum sprt_result stats_sprt_result(double llr)
{
    return llr > SPRT_BOUND ? SPRT_H1 : llr < -SPRT_BOUND ? SPRT_H0 : SPRT_INCONCLUSIVE;
}
